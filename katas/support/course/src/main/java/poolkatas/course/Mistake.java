package poolkatas.course;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A known way to get a kata wrong: a small patch on the reference, and the test that must catch it.
 *
 * @param test the test, as {@code Class#method}
 * @param nudge what a learner who fails that test is asked
 */
public record Mistake(String id, String description, String test, String nudge, List<Hunk> hunks) {

    static final String EXTENSION = ".patch";

    public static Mistake read(Path file) {
        String name = file.getFileName().toString();
        return parse(name.substring(0, name.length() - EXTENSION.length()), Course.read(file));
    }

    static Mistake parse(String id, String text) {
        String[] sections = text.split("(?m)^--- ", -1);
        List<Hunk> hunks = new ArrayList<>();
        for (int i = 1; i < sections.length; i++) {
            String[] parts = sections[i].split("(?m)^@@.*\\R", -1);
            for (int j = 1; j < parts.length; j++) {
                hunks.add(Hunk.parse(parts[0].strip(), parts[j]));
            }
        }
        if (hunks.isEmpty()) {
            throw new IllegalArgumentException("Mistake " + id + " changes nothing");
        }
        String head = sections[0];
        return new Mistake(id, header(id, head, "Mistake"), header(id, head, "Test"), header(id, head, "Nudge"), hunks);
    }

    private static String header(String id, String head, String name) {
        return head.lines()
                .filter(line -> line.startsWith(name + ":"))
                .map(line -> line.substring(name.length() + 1).strip())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("Mistake " + id + " has no '" + name + ":' line"));
    }

    /**
     * Returns the text of each patched file, by its path under a source root. The reference is not changed.
     *
     * @throws IllegalArgumentException if a hunk does not match exactly one place
     */
    public Map<String, String> applyTo(Course course) {
        Map<String, String> patched = new LinkedHashMap<>();
        for (Hunk hunk : hunks) {
            String source = patched.computeIfAbsent(hunk.file(), file -> Course.read(course.referenceSource(file)));
            patched.put(hunk.file(), hunk.applyTo(source));
        }
        return patched;
    }
}
