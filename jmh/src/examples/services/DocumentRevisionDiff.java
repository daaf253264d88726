import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;

/**
 * Counts the words that differ between two revisions of a wiki page. Most pages are short and a few are long, so
 * durations vary widely. Nothing waits and nothing is shared: the cores limit throughput.
 */
public final class DocumentRevisionDiff implements Callable<Integer> {
    private static final int VOCABULARY_SIZE = 5_000;
    private static final double LONG_PAGE_SHARE = 0.12;
    private static final double EDITED_WORD_SHARE = 0.08;

    public DocumentRevisionDiff() {}

    @Override
    public Integer call() {
        RandomGenerator random = ThreadLocalRandom.current();
        boolean longPage = random.nextDouble() < LONG_PAGE_SHARE;
        int wordCount = longPage ? random.nextInt(1_600, 2_400) : random.nextInt(600, 1_000);
        int[] original = random.ints(wordCount, 0, VOCABULARY_SIZE).toArray();
        return editDistance(original, revise(original, random));
    }

    private static int[] revise(int[] original, RandomGenerator random) {
        int[] revised = original.clone();
        for (int i = 0; i < revised.length; i++) {
            if (random.nextDouble() < EDITED_WORD_SHARE) {
                revised[i] = random.nextInt(VOCABULARY_SIZE);
            }
        }
        return revised;
    }

    private static int editDistance(int[] original, int[] revised) {
        // Two rows suffice because only the distance is wanted, not the list of edits.
        int[] previous = new int[revised.length + 1];
        int[] current = new int[revised.length + 1];
        for (int column = 0; column < previous.length; column++) {
            previous[column] = column;
        }
        for (int word : original) {
            current[0] = previous[0] + 1;
            for (int column = 1; column < current.length; column++) {
                int replace = previous[column - 1] + (word == revised[column - 1] ? 0 : 1);
                int insertOrDelete = Math.min(previous[column], current[column - 1]) + 1;
                current[column] = Math.min(replace, insertOrDelete);
            }
            int[] finished = current;
            current = previous;
            previous = finished;
        }
        return previous[revised.length];
    }
}
