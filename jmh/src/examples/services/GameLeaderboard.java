import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Loads a player's profile remotely, sometimes records a new score, and works out the player's rank. A writer keeps the
 * read-write lock until a replica has confirmed the score, so that lock limits throughput.
 */
public class GameLeaderboard implements Callable<Integer> {
    private static final int PLAYERS = 50_000;
    private static final int MAX_SCORE = 1_000_000;
    private static final int NEW_SCORE_PERCENT = 20;
    private static final int PROFILE_LOAD_MILLIS = 3;
    private static final int REPLICA_CONFIRM_MILLIS = 4;

    private final int[] scores = new int[PLAYERS];
    private final ReadWriteLock lock = new ReentrantReadWriteLock();

    public GameLeaderboard() {
        Arrays.setAll(scores, player -> ThreadLocalRandom.current().nextInt(MAX_SCORE));
    }

    @Override
    public Integer call() throws InterruptedException {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        int player = random.nextInt(PLAYERS);
        Thread.sleep(PROFILE_LOAD_MILLIS);
        if (random.nextInt(100) < NEW_SCORE_PERCENT) {
            recordScore(player, random.nextInt(MAX_SCORE));
        }
        return rankOf(player);
    }

    private void recordScore(int player, int score) throws InterruptedException {
        lock.writeLock().lock();
        try {
            // Waiting inside the lock keeps the replica's order of scores the same as ours.
            Thread.sleep(REPLICA_CONFIRM_MILLIS);
            scores[player] = score;
        } finally {
            lock.writeLock().unlock();
        }
    }

    private int rankOf(int player) {
        lock.readLock().lock();
        try {
            int ownScore = scores[player];
            return 1
                    + (int) Arrays.stream(scores)
                            .filter(score -> score > ownScore)
                            .count();
        } finally {
            lock.readLock().unlock();
        }
    }
}
