package poolkatas.stress.stealing;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import poolkatas.stealing.WorkDeque;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("The owner pops and a thief steals, from a deque that holds only A.")
@Outcome(
        id = {"popped A, stole null", "popped null, stole A"},
        expect = ACCEPTABLE,
        desc = "Exactly one of them got it.")
@Outcome(
        id = "popped A, stole A",
        expect = FORBIDDEN,
        desc = "Both ends are the same item, and both took it. The task would run twice.")
@Outcome(expect = FORBIDDEN, desc = "Each backed off for the other, and the task is lost.")
@Twin(kata = "15-work-stealing", mistake = "last-element-taken-twice")
@State
public class PopAgainstSteal extends Sample {

    private final WorkDeque<String> deque = new WorkDeque<>();

    @Actor
    public void owner(LL_Result result) {
        lineUpAfter(() -> deque.push("A"));
        result.r1 = "popped " + deque.pop();
    }

    @Actor
    public void thief(LL_Result result) {
        lineUp();
        result.r2 = "stole " + deque.steal();
    }
}
