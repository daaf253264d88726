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
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("A graph's only two nodes end on two threads at the same moment.")
@Outcome(id = "a, b", expect = ACCEPTABLE, desc = "The later of the two completed the run, with both outcomes.")
@Outcome(
        id = "unfinished, unfinished",
        expect = FORBIDDEN,
        desc = "The two counted at once, and one count was lost. The run never completes.")
@Outcome(expect = FORBIDDEN, desc = "The run completed before one of the outcomes had been stored.")
@Twin(kata = "16-task-graph", mistake = "plain-field-shared")
@State
public class LastNodesEndTogether extends GraphSample {

    private final PlayedRun run = new PlayedRun(List.of(liningUp("A", "a"), liningUp("B", "b")));
    private final Runnable one = run.nextTask();
    private final Runnable other = run.nextTask();

    @Actor
    public void first() {
        one.run();
    }

    @Actor
    public void second() {
        other.run();
    }

    @Arbiter
    public void afterwards(LL_Result result) {
        result.r1 = run.outcomeOf("A");
        result.r2 = run.outcomeOf("B");
    }
}
