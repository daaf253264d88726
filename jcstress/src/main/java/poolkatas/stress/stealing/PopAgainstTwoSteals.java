package poolkatas.stress.stealing;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.List;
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
@Description("The owner pops once and a thief steals twice, from a deque that holds A and B.")
@Outcome(id = "popped B, stole A null", expect = ACCEPTABLE, desc = "Each took from its own end.")
@Outcome(id = "popped null, stole A B", expect = ACCEPTABLE, desc = "The thief got both.")
@Outcome(
        id = "popped B, stole A B",
        expect = FORBIDDEN,
        desc = "The owner's claim on B was not yet visible when it looked at the thief's end. Even x86"
                + " lets a read overtake a plain write.")
@Outcome(expect = FORBIDDEN, desc = "An item was lost, or came from the wrong end.")
@Twin(kata = "15-work-stealing", mistake = "plain-field-shared")
@State
public class PopAgainstTwoSteals extends Sample {

    private final WorkDeque<String> deque = new WorkDeque<>();

    @Actor
    public void owner(LL_Result result) {
        lineUpAfter(() -> List.of("A", "B").forEach(deque::push));
        result.r1 = "popped " + deque.pop();
    }

    @Actor
    public void thief(LL_Result result) {
        lineUp();
        String first = deque.steal();
        String second = deque.steal();
        result.r2 = "stole " + first + " " + second;
    }
}
