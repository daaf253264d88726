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
@Description("Two threads steal from a deque that holds A and B.")
@Outcome(
        id = {"A, B", "B, A"},
        expect = ACCEPTABLE,
        desc = "Each got one.")
@Outcome(id = "A, A", expect = FORBIDDEN, desc = "Both took the oldest item. The task would run twice.")
@Outcome(expect = FORBIDDEN, desc = "A thief lost the race for A, and reported an empty deque though B was there.")
@Twin(kata = "15-work-stealing", mistake = "cas-not-retried")
@State
public class TwoThieves extends Sample {

    private final WorkDeque<String> deque = new WorkDeque<>();

    public TwoThieves() {
        List.of("A", "B").forEach(deque::push);
    }

    @Actor
    public void first(LL_Result result) {
        lineUp();
        result.r1 = deque.steal();
    }

    @Actor
    public void second(LL_Result result) {
        lineUp();
        result.r2 = deque.steal();
    }
}
