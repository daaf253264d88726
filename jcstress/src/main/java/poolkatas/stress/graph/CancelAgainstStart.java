package poolkatas.stress.graph;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.List;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import poolkatas.graph.Node;
import poolkatas.stress.kit.CountedTask;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("A worker begins the graph's only node while another thread cancels the run.")
@Outcome(id = "ran once, value", expect = ACCEPTABLE, desc = "The step began first, and kept its outcome.")
@Outcome(id = "never ran, Cancelled", expect = ACCEPTABLE, desc = "The cancel came first.")
@Outcome(
        id = "ran once, Cancelled",
        expect = FORBIDDEN,
        desc = "Both claimed the node. The caller is told that a step which ran did not.")
@Outcome(expect = FORBIDDEN, desc = "The node was settled twice or not at all, and the run lost count.")
@Twin(kata = "16-task-graph", mistake = "future-outcome-overwritten")
@State
public class CancelAgainstStart extends Sample {

    private final CountedTask step = new CountedTask();
    private final PlayedRun run = new PlayedRun(List.of(new Node<>("A", List.of(), inputs -> {
        step.run();
        return "value";
    })));
    private final Runnable task = run.nextTask();

    @Actor
    public void worker() {
        lineUp();
        task.run();
    }

    @Actor
    public void canceller() {
        lineUp();
        run.cancel();
    }

    @Arbiter
    public void afterwards(LL_Result result) {
        result.r1 = step.fate();
        result.r2 = run.outcomeOf("A");
    }
}
