package poolkatas.coach.skeleton;

import com.github.javaparser.Position;
import com.github.javaparser.ast.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to a text, placed by the parser's positions. What no change covers stays as its author formatted it. */
final class Edits {

    private record Edit(int start, int end, String replacement) {}

    private final String text;
    private final List<Integer> lineStarts = new ArrayList<>(List.of(0));
    private final List<Edit> edits = new ArrayList<>();

    Edits(String text) {
        this.text = text;
        for (int i = text.indexOf('\n'); i >= 0; i = text.indexOf('\n', i + 1)) {
            lineStarts.add(i + 1);
        }
    }

    int start(Node node) {
        return offset(node.getBegin().orElseThrow());
    }

    int end(Node node) {
        return offset(node.getEnd().orElseThrow()) + 1;
    }

    private int offset(Position position) {
        return lineStarts.get(position.line - 1) + position.column - 1;
    }

    String textOf(Node node) {
        return text.substring(start(node), end(node));
    }

    /** Where the comment lines directly above the node begin, or the node itself if there are none. */
    int startWithComments(Node node) {
        int line = node.getBegin().orElseThrow().line - 1;
        int start = start(node);
        while (line > 0 && isComment(text.substring(lineStarts.get(line - 1), lineStarts.get(line)))) {
            start = lineStarts.get(--line);
        }
        return start;
    }

    private static boolean isComment(String line) {
        return line.strip().matches("(//|/\\*|\\*).*");
    }

    /** The end of the node's last line, so that a comment beside it is included. */
    int endOfLine(Node node) {
        int newline = text.indexOf('\n', end(node));
        return newline < 0 ? text.length() : newline;
    }

    /** Shields a stretch from the changes that lie inside it. */
    void keep(int start, int end) {
        edits.add(new Edit(start, end, text.substring(start, end)));
    }

    void replace(Node node, String replacement) {
        edits.add(new Edit(start(node), end(node), replacement));
    }

    /** Removes the node, and its lines too if it has them to itself. */
    void remove(Node node) {
        int start = start(node);
        int end = end(node);
        int lineStart = text.lastIndexOf('\n', start) + 1;
        boolean firstOnLine = text.substring(lineStart, start).isBlank();
        boolean lastOnLine = text.substring(end, endOfLine(node)).isBlank();
        if (firstOnLine && lastOnLine) {
            edits.add(new Edit(lineStart, Math.min(endOfLine(node) + 1, text.length()), ""));
        } else {
            edits.add(new Edit(start, text.startsWith(" ", end) ? end + 1 : end, ""));
        }
    }

    /** Of two changes that overlap, the outer one wins. */
    String apply() {
        edits.sort(Comparator.comparingInt(Edit::start).thenComparing(Edit::end, Comparator.reverseOrder()));
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (Edit edit : edits) {
            if (edit.start() >= done) {
                result.append(text, done, edit.start()).append(edit.replacement());
                done = edit.end();
            }
        }
        return result.append(text, done, text.length()).toString();
    }
}
