package poolkatas.stress.future;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Mode;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.Signal;
import org.openjdk.jcstress.annotations.State;
import poolkatas.future.TaskFuture;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Spinner;
import poolkatas.stress.kit.Twin;

@JCStressTest(Mode.Termination)
@Description("One thread spins until isDone() is true, and another runs the task.")
@Outcome(id = "TERMINATED", expect = ACCEPTABLE, desc = "The spinning thread saw the future complete.")
@Outcome(expect = FORBIDDEN, desc = "It never did. The state is a plain field, so the compiled loop read it only once.")
@Twin(kata = "11-future", mistake = "plain-field-shared")
@State
public class DoneFlagIsVisible extends Sample {

    private final TaskFuture<String> future = new TaskFuture<>(() -> "value");

    @Actor
    public void poller() {
        Spinner.mustSee(future::isDone);
    }

    @Signal
    public void runner() {
        loudly(future);
    }
}
