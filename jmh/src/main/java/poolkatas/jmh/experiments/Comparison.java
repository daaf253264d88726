package poolkatas.jmh.experiments;

import java.util.ArrayList;
import java.util.List;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.measure.Trial;

/** The plan of an experiment in which contenders meet in several cases, such as four queues on two kinds of task. */
final class Comparison {

    private record Cell(String group, String contender, Trial trial) {}

    private final String groupHeading;
    private final String contenderHeading;
    private final List<Cell> cells = new ArrayList<>();

    Comparison(String groupHeading, String contenderHeading) {
        this.groupHeading = groupHeading;
        this.contenderHeading = contenderHeading;
    }

    void add(String group, String contender, Trial trial) {
        cells.add(new Cell(group, contender, trial));
    }

    int size() {
        return cells.size();
    }

    Results run(Lab lab) {
        return new Results(
                groupHeading,
                contenderHeading,
                cells.stream()
                        .map(cell -> new Results.Row(cell.group(), cell.contender(), lab.measure(cell.trial())))
                        .toList());
    }

    /** Runs a comparison that is the whole experiment. */
    Results runAlone(Lab lab) {
        lab.expect(size());
        return run(lab);
    }
}
