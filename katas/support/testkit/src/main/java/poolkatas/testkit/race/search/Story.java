package poolkatas.testkit.race.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import poolkatas.testkit.race.runtime.Event;

/** Lays out a run's events with a column for each thread, in terms of the learner's own lines. */
final class Story {

    private static final int COLUMN = 16;

    private record Row(String thread, Event.Kind kind, String text) {
        boolean repeats(Row other) {
            return thread.equals(other.thread) && text.equals(other.text);
        }
    }

    private final CodeUnderTest code;
    private final List<Row> rows = new ArrayList<>();

    Story(CodeUnderTest code, List<Event> events) {
        this.code = code;
        events.forEach(this::add);
    }

    private void add(Event event) {
        switch (event.kind()) {
            case STEP -> addPlace(event, Event.Kind.STEP);
            case NOTE -> add(new Row(event.thread(), Event.Kind.NOTE, "  " + event.text()));
            case PAUSE ->
                addTwist(
                        event,
                        "paused "
                                + code.calleeOfLearner(event.stack())
                                        .map("inside "::concat)
                                        .orElse(event.text()));
            case TWIST -> addTwist(event, event.text());
        }
    }

    private void addTwist(Event event, String text) {
        addPlace(event, Event.Kind.TWIST);
        add(new Row(event.thread(), Event.Kind.TWIST, "  >> " + text));
    }

    private void addPlace(Event event, Event.Kind kind) {
        // An actor is best known by the call that it made. A worker's outermost call is always its loop.
        String place = code.place(event.stack(), !event.thread().startsWith("worker-"));
        boolean sameTurn = !rows.isEmpty() && rows.getLast().thread().equals(event.thread());
        // One row is enough to say that a thread has its turn in the reference.
        if (!place.isEmpty() && (kind == Event.Kind.TWIST || !sameTurn || code.passesLearner(event.stack()))) {
            add(new Row(event.thread(), kind, place));
        }
    }

    private void add(Row row) {
        int last = rows.size() - 1;
        if (last < 0 || !rows.get(last).repeats(row)) {
            rows.add(row);
        } else if (row.kind() == Event.Kind.TWIST) {
            rows.set(last, row);
        }
    }

    /** At most that many rows under the heading, leaving out the least telling. Empty if nothing happened. */
    String table(int mostRows) {
        List<Integer> shown = IntStream.range(0, rows.size())
                .boxed()
                .sorted(Comparator.comparingInt(this::dullness))
                .limit(mostRows)
                .sorted()
                .toList();
        List<String> threads =
                shown.stream().map(index -> rows.get(index).thread()).distinct().toList();
        int width = Math.max(
                COLUMN,
                threads.stream().mapToInt(name -> name.length() + 2).max().orElse(0));
        StringBuilder table = new StringBuilder();
        threads.forEach(name -> table.append(name).append(" ".repeat(width - name.length())));
        for (int index : shown) {
            Row row = rows.get(index);
            table.append('\n')
                    .append(("|" + " ".repeat(width - 1)).repeat(threads.indexOf(row.thread())))
                    .append(row.text());
        }
        if (shown.size() < rows.size()) {
            table.append("\n(").append(rows.size() - shown.size()).append(" more steps are shown by the replay)");
        }
        return table.toString().replaceFirst(" +\n", "\n").indent(2).stripTrailing();
    }

    // The story is in the twists, in what the twisted thread did just before and after, and in the changes of turn.
    private int dullness(int index) {
        Row row = rows.get(index);
        int dullness = Integer.MAX_VALUE;
        for (int direction : new int[] {-1, 1}) {
            dullness = Math.min(dullness, 2 * stepsToTwist(index, direction));
            dullness = Math.min(dullness, 4 + 2 * stepsToOtherThread(index, direction));
        }
        return row.kind() == Event.Kind.NOTE ? Math.min(dullness, 5) : dullness;
    }

    private int stepsToTwist(int index, int direction) {
        int steps = 0;
        for (int i = index; i >= 0 && i < rows.size(); i += direction) {
            if (rows.get(i).thread().equals(rows.get(index).thread())) {
                if (rows.get(i).kind() == Event.Kind.TWIST) {
                    return steps;
                }
                steps++;
            }
        }
        return rows.size();
    }

    private int stepsToOtherThread(int index, int direction) {
        int i = index;
        while (i >= 0
                && i < rows.size()
                && rows.get(i).thread().equals(rows.get(index).thread())) {
            i += direction;
        }
        return Math.abs(i - index);
    }
}
