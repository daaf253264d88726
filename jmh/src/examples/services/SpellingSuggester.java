import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Finds the known word closest to a mistyped search term by scanning a dictionary held in memory. It never waits, so
 * only the number of cores limits it, and longer terms cost proportionally more.
 */
public class SpellingSuggester implements Callable<String> {
    private static final int DICTIONARY_WORDS = 12_000;
    private static final long DICTIONARY_SEED = 17;
    private static final int MIN_WORD_LENGTH = 4;
    private static final int MAX_WORD_LENGTH = 14;

    private final String[] dictionary = new String[DICTIONARY_WORDS];

    public SpellingSuggester() {
        Random random = new Random(DICTIONARY_SEED);
        for (int i = 0; i < dictionary.length; i++) {
            dictionary[i] = randomWord(random);
        }
    }

    @Override
    public String call() {
        String term = randomWord(ThreadLocalRandom.current());
        int[] row = new int[term.length() + 1];
        String closest = term;
        int closestDistance = Integer.MAX_VALUE;
        for (String word : dictionary) {
            int distance = editDistance(word, term, row);
            if (distance < closestDistance) {
                closest = word;
                closestDistance = distance;
            }
        }
        return closest;
    }

    private static int editDistance(String word, String term, int[] row) {
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 0; i < word.length(); i++) {
            int diagonal = row[0];
            row[0] = i + 1;
            for (int j = 1; j < row.length; j++) {
                int substitution = diagonal + (word.charAt(i) == term.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(substitution, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[term.length()];
    }

    private static String randomWord(Random random) {
        char[] letters = new char[random.nextInt(MIN_WORD_LENGTH, MAX_WORD_LENGTH + 1)];
        for (int i = 0; i < letters.length; i++) {
            letters[i] = (char) random.nextInt('a', 'z' + 1);
        }
        return new String(letters);
    }
}
