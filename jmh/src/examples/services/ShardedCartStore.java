import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Waits for a session check, then adds an item to a cart on one of several shards, each serving a few writes at once.
 * Traffic is skewed, so the hottest shard limits it while the others still have room.
 */
public class ShardedCartStore implements Callable<Long> {
    private static final int SHARDS = 6;
    private static final int WRITERS_PER_SHARD = 3;
    private static final int HOT_SHARD = 0;
    private static final double HOT_SHARD_SHARE = 0.4;
    private static final int SESSION_CHECK_MILLIS = 3;
    private static final int MIN_WRITE_MILLIS = 4;
    private static final int MAX_WRITE_MILLIS = 10;

    private final Semaphore[] writeSlots = new Semaphore[SHARDS];
    private final AtomicLongArray itemsAdded = new AtomicLongArray(SHARDS);

    public ShardedCartStore() {
        for (int shard = 0; shard < SHARDS; shard++) {
            writeSlots[shard] = new Semaphore(WRITERS_PER_SHARD, true);
        }
    }

    @Override
    public Long call() throws InterruptedException {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        Thread.sleep(SESSION_CHECK_MILLIS);
        int shard = random.nextDouble() < HOT_SHARD_SHARE ? HOT_SHARD : random.nextInt(HOT_SHARD + 1, SHARDS);
        writeSlots[shard].acquire();
        try {
            Thread.sleep(random.nextInt(MIN_WRITE_MILLIS, MAX_WRITE_MILLIS + 1));
            return itemsAdded.incrementAndGet(shard);
        } finally {
            writeSlots[shard].release();
        }
    }
}
