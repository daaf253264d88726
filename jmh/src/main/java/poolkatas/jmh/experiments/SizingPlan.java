package poolkatas.jmh.experiments;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import poolkatas.jmh.work.Workload;
import poolkatas.sizing.Sizing;
import poolkatas.sizing.TaskProfile;

/** The pool sizes worth measuring for a workload: every guess, and enough around them to see the curve. */
record SizingPlan(Workload workload, TaskProfile task, int cores) {

    static final String FORMULA = "formula";

    /** Each thread of an IO-bound pool costs two sockets and a thread in the server. */
    private static final int MOST_THREADS = 1024;

    /** The rules of thumb and the predictions, by name. */
    Map<String, Integer> guesses() {
        Map<String, Integer> guesses = new LinkedHashMap<>();
        for (Rule rule : Rule.values()) {
            guesses.put(rule.label(), rule.threads(cores));
        }
        guesses.put(FORMULA, formula());
        workload.connections()
                .ifPresent(limit -> guesses.put("by connections", Sizing.threadsForConnections(task, limit)));
        return guesses;
    }

    NavigableSet<Integer> sizes() {
        NavigableSet<Integer> sizes = new TreeSet<>(guesses().values());
        sizes.addAll(List.of(1, (formula() + 1) / 2, Math.min(MOST_THREADS, 2 * formula()), 8 * cores));
        return sizes;
    }

    private int formula() {
        return Math.min(MOST_THREADS, Sizing.threadsForCores(task, cores, 1));
    }
}
