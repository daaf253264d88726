package poolkatas.spring;

import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Service;

/** Builds reports in the background, on {@code reportExecutor}. */
@Service
public class Reports {

    private final Warehouse warehouse;

    public Reports(Warehouse warehouse) {
        this.warehouse = warehouse;
    }

    /** Returns at once. The future gets what the warehouse answers or throws, and nobody else is told. */
    public CompletableFuture<String> build(String topic) {
        throw new UnsupportedOperationException("TODO: write Reports.build");
    }
}
