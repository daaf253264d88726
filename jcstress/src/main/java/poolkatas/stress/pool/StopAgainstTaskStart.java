package poolkatas.stress.pool;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import poolkatas.pool.LoneWorker;
import poolkatas.stress.kit.InterruptWindow;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("A worker takes a task while shutdownNow() interrupts it.")
@Outcome(
        id = "interrupted",
        expect = ACCEPTABLE,
        desc = "The task began with the flag set, or was interrupted as it ran.")
@Outcome(
        id = "undisturbed",
        expect = FORBIDDEN,
        desc = "The worker cleared the flag for its new task, and the stop's interrupt went with it.")
@Outcome(expect = FORBIDDEN, desc = "The worker took the task and did not run it.")
@Twin(kata = "06-worker-loop", mistake = "clear-erases-stop-interrupt")
@State
public class StopAgainstTaskStart extends Sample {

    private final InterruptWindow window = new InterruptWindow();
    private String taskWas = "not run";
    private final LoneWorker worker = new LoneWorker(() -> taskWas = window.wasHit() ? "interrupted" : "undisturbed");

    @Actor
    public void worker(L_Result result) {
        lineUpAfter(window::open);
        worker.run();
        result.r1 = taskWas;
    }

    @Actor
    public void stopper() {
        lineUp();
        window.strike(worker::stop);
    }
}
