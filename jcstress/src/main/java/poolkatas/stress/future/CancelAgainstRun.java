package poolkatas.stress.future;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;
import poolkatas.future.TaskFuture;
import poolkatas.stress.kit.CountedTask;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("One thread runs the task while another cancels it. The outcome is what cancel() and then get() say.")
@Outcome(id = "true, cancelled, done() ran once", expect = ACCEPTABLE, desc = "The cancel won.")
@Outcome(id = "false, value, done() ran once", expect = ACCEPTABLE, desc = "The value won.")
@Outcome(expect = FORBIDDEN, desc = "Both completed the future, and the second overwrote the first.")
@Twin(kata = "11-future", mistake = "future-outcome-overwritten-check-then-set")
@State
public class CancelAgainstRun extends Sample {

    private final CountedTask hook = new CountedTask();
    private final TaskFuture<String> future = new TaskFuture<>(() -> "value") {
        @Override
        protected void done() {
            hook.run();
        }
    };

    @Actor
    public void runner() {
        lineUp();
        future.run();
    }

    @Actor
    public void canceller(LLL_Result result) {
        lineUp();
        result.r1 = future.cancel(false);
    }

    @Arbiter
    public void afterwards(LLL_Result result) {
        result.r2 = Futures.get(future);
        result.r3 = "done() " + hook.fate();
    }
}
