import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Loads a customer's comment and has it translated by a model that works on one batch at a time. More threads make for
 * fuller batches, until every batch has reached the largest size the model accepts.
 */
public class CommentTranslator implements Callable<String> {
    private static final int MIN_LOAD_MILLIS = 4;
    private static final int MAX_LOAD_MILLIS = 12;
    private static final int MAX_BATCH_SIZE = 14;
    private static final int BATCH_MILLIS = 10;
    private static final int QUEUE_CAPACITY = 256;
    private static final int STORED_COMMENTS = 100_000;

    private record Request(String text, CompletableFuture<String> translation) {}

    private final BlockingQueue<Request> waiting = new ArrayBlockingQueue<>(QUEUE_CAPACITY);

    public CommentTranslator() {
        Thread model = new Thread(this::translateBatches, "translation-model");
        model.setDaemon(true);
        model.start();
    }

    @Override
    public String call() throws InterruptedException, ExecutionException {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        Thread.sleep(random.nextInt(MIN_LOAD_MILLIS, MAX_LOAD_MILLIS + 1));
        Request request = new Request("comment " + random.nextInt(STORED_COMMENTS), new CompletableFuture<>());
        waiting.put(request);
        return request.translation().get();
    }

    private void translateBatches() {
        List<Request> batch = new ArrayList<>(MAX_BATCH_SIZE);
        try {
            while (true) {
                batch.add(waiting.take());
                waiting.drainTo(batch, MAX_BATCH_SIZE - 1);
                // The model works on a whole batch in parallel, so a full one takes no longer than a single text.
                Thread.sleep(BATCH_MILLIS);
                for (Request request : batch) {
                    request.translation().complete("[en] " + request.text());
                }
                batch.clear();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
