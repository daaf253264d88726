package poolkatas.stress.graph;

import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import poolkatas.graph.GraphRun;
import poolkatas.graph.Node;
import poolkatas.graph.Outcome;
import poolkatas.graph.TaskGraph;

/** A run of a graph on an executor that only collects its tasks, for actors to take and run. */
final class PlayedRun {

    private final Queue<Runnable> handedOver = new ConcurrentLinkedQueue<>();
    private final GraphRun<String, String> run;

    PlayedRun(List<Node<String, String>> nodes) {
        run = GraphRun.start(new TaskGraph<>(nodes), handedOver::add);
    }

    /** Takes a task that the run has already handed over. */
    Runnable nextTask() {
        return handedOver.remove();
    }

    void cancel() {
        run.cancel();
    }

    /** Runs the tasks that are left, and says how many there were. */
    int playTheRest() {
        int played = 0;
        for (Runnable task = handedOver.poll(); task != null; task = handedOver.poll()) {
            task.run();
            played++;
        }
        return played;
    }

    /** The node's value, the name of its other outcome, or "unfinished" if the run has not completed. */
    String outcomeOf(String name) {
        Map<String, Outcome<String>> outcomes = run.outcomes().getNow(Map.of());
        Outcome<String> outcome = outcomes.get(name);
        if (outcome == null) {
            return outcomes.isEmpty() ? "unfinished" : "no outcome";
        }
        return outcome instanceof Outcome.Succeeded<String> success
                ? success.value()
                : outcome.getClass().getSimpleName();
    }
}
