package poolkatas.course;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One change to one file. It is placed by its text, not by line numbers, so edits elsewhere leave it valid. */
public record Hunk(String file, List<String> before, List<String> after) {

    static Hunk parse(String file, String text) {
        List<String> before = new ArrayList<>();
        List<String> after = new ArrayList<>();
        for (String line : text.stripTrailing().lines().toList()) {
            // Editors strip the lone space that marks an empty context line.
            char mark = line.isEmpty() ? ' ' : line.charAt(0);
            if (" +-".indexOf(mark) < 0) {
                throw new IllegalArgumentException("A patch line starts with a space, + or -, but found: " + line);
            }
            String code = line.isEmpty() ? "" : line.substring(1);
            if (mark != '+') {
                before.add(code.strip());
            }
            if (mark != '-') {
                after.add(code);
            }
        }
        return new Hunk(file, before, after);
    }

    String applyTo(String source) {
        List<String> lines = new ArrayList<>(source.lines().toList());
        List<String> unindented = lines.stream().map(String::strip).toList();
        int start = Collections.indexOfSubList(unindented, before);
        if (start < 0 || start != Collections.lastIndexOfSubList(unindented, before)) {
            throw new IllegalArgumentException("%s has %s that reads:%n%s"
                    .formatted(file, start < 0 ? "no place" : "more than one place", String.join("\n", before)));
        }
        lines.subList(start, start + before.size()).clear();
        lines.addAll(start, after);
        return String.join("\n", lines) + "\n";
    }
}
