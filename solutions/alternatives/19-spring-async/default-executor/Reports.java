package poolkatas.spring;

import java.util.concurrent.CompletableFuture;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

/** Asynchronous as a whole, and returns its failures where the reference throws them. */
@Service
@Async("reportExecutor")
public class Reports {

    private final Warehouse warehouse;

    public Reports(Warehouse warehouse) {
        this.warehouse = warehouse;
    }

    public CompletableFuture<String> build(String topic) {
        return CompletableFuture.completedFuture(topic).thenApply(warehouse::query);
    }
}
