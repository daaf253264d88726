package poolkatas.spring;

import java.util.concurrent.CompletableFuture;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

/** Builds reports in the background, on {@code reportExecutor}. */
@Service
public class Reports {

    private final Warehouse warehouse;

    public Reports(Warehouse warehouse) {
        this.warehouse = warehouse;
    }

    /** Returns at once. The future gets what the warehouse answers or throws, and nobody else is told. */
    @Async("reportExecutor")
    public CompletableFuture<String> build(String topic) {
        // This already runs on the pool. The future is only an envelope: the caller holds another, from the proxy.
        return CompletableFuture.completedFuture(warehouse.query(topic));
    }
}
