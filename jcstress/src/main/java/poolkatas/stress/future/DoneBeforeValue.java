package poolkatas.stress.future;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import poolkatas.future.TaskFuture;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("One thread runs the task. Another calls get() the moment that isDone() is true.")
@Outcome(id = "value", expect = ACCEPTABLE, desc = "The value was there by the time the future said done.")
@Outcome(expect = FORBIDDEN, desc = "The future said done first and stored its value second.")
@Twin(kata = "11-future", mistake = "future-done-before-value")
@State
public class DoneBeforeValue extends Sample {

    private final TaskFuture<String> future = new TaskFuture<>(() -> "value");

    @Actor
    public void runner() {
        lineUp();
        future.run();
    }

    @Actor
    public void poller(L_Result result) {
        lineUp();
        spinUntil(future::isDone);
        result.r1 = Futures.getUnwatched(future);
    }
}
