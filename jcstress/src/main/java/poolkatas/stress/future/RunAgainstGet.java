package poolkatas.stress.future;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import poolkatas.future.TaskFuture;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("One thread runs a task that writes a plain field, while another waits in get() and then reads it.")
@Outcome(id = "value, write seen", expect = ACCEPTABLE, desc = "All that the task did happened before get() returned.")
@Outcome(
        id = "stuck, .*",
        expect = FORBIDDEN,
        desc = "The future completed between the waiter's look and its sleep, and the wake-up was lost.")
@Outcome(
        id = "value, write missed",
        expect = FORBIDDEN,
        desc = "The value got across, but what the task did before it did not.")
@Outcome(expect = FORBIDDEN, desc = "get() returned before the value was there.")
@Twin(kata = "11-future", mistake = "predicate-outside-lock")
@State
public class RunAgainstGet extends Sample {

    private String write = "write missed";
    private final TaskFuture<String> future = new TaskFuture<>(() -> write = "write seen", "value");

    @Actor
    public void runner() {
        lineUp();
        future.run();
    }

    @Actor
    public void waiter(LL_Result result) {
        lineUp();
        result.r1 = Futures.get(future);
        result.r2 = write;
    }
}
