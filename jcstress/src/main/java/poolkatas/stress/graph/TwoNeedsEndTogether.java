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
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("C needs A and B, which end on two threads at the same moment.")
@Outcome(
        id = "C handed over 1 time, ab",
        expect = ACCEPTABLE,
        desc = "The later of the two started C, with both results.")
@Outcome(
        id = "C handed over 2 times, .*",
        expect = FORBIDDEN,
        desc = "Both saw that C had nothing left to wait for, and both started it.")
@Outcome(
        id = ".*, unfinished",
        expect = FORBIDDEN,
        desc = "The two counted down at once, and one count was lost. The run never completes.")
@Outcome(expect = FORBIDDEN, desc = "C was started before the result of one of its needs had been stored.")
@Twin(kata = "16-task-graph", mistake = "graph-join-fires-twice")
@State
public class TwoNeedsEndTogether extends GraphSample {

    private final PlayedRun run = new PlayedRun(List.of(
            liningUp("A", "a"),
            liningUp("B", "b"),
            new Node<>("C", List.of("A", "B"), inputs -> String.join("", inputs))));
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
        int times = run.playTheRest();
        result.r1 = "C handed over " + times + (times == 1 ? " time" : " times");
        result.r2 = run.outcomeOf("C");
    }
}
