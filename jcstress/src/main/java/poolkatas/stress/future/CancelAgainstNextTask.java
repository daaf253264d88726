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
import poolkatas.stress.kit.InterruptWindow;
import poolkatas.stress.kit.Jitter;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("A worker runs the task, clears its interrupt flag and goes on, while another thread calls cancel(true).")
@Outcome(id = "no interrupt", expect = ACCEPTABLE, desc = "The cancel came before the run or after it.")
@Outcome(
        id = "interrupt during run",
        expect = ACCEPTABLE,
        desc = "The interrupt arrived before run() returned, so the worker could clear it.")
@Outcome(
        expect = FORBIDDEN,
        desc = "run() returned while the interrupt was on its way, and it hit the worker's next task.")
@Twin(kata = "11-future", mistake = "future-late-cancel-interrupt")
@State
public class CancelAgainstNextTask extends Sample {

    private final InterruptWindow window = new InterruptWindow();
    private final TaskFuture<String> future = new TaskFuture<>(Jitter::pause, "value");

    @Actor
    public void worker(L_Result result) {
        lineUpAfter(window::open);
        future.run();
        String inTime = Thread.interrupted() ? "interrupt during run" : "no interrupt";
        result.r1 = window.wasHit() ? "interrupt after run" : inTime;
    }

    @Actor
    public void canceller() {
        lineUp();
        window.strike(runner -> future.cancel(true));
    }
}
