package poolkatas.overflow;

import java.util.Objects;

/** Text that every database gives back as it got it. PostgreSQL refuses NUL, and UTF-8 has no lone surrogates. */
final class StorableText {

    private static final int REPLACEMENT = 0xFFFD;

    private StorableText() {}

    static void check(String name, String text, int maxLength) {
        if (Objects.requireNonNull(text, name).length() > maxLength) {
            throw new IllegalArgumentException(
                    "A job's %s may have %d characters, but has %d".formatted(name, maxLength, text.length()));
        }
        if (!text.codePoints().allMatch(StorableText::isStorable)) {
            throw new IllegalArgumentException("A job's " + name
                    + " holds a NUL or half of a surrogate pair. Encode binary data as text, with Base64 for one.");
        }
    }

    /** As much of the text as fits, with a replacement for each character that cannot be stored. */
    static String fit(String text, int maxLength) {
        int[] kept = text.substring(0, Math.min(text.length(), maxLength))
                .codePoints()
                .map(point -> isStorable(point) ? point : REPLACEMENT)
                .toArray();
        return new String(kept, 0, kept.length);
    }

    private static boolean isStorable(int codePoint) {
        return codePoint != 0 && Character.getType(codePoint) != Character.SURROGATE;
    }
}
