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
@Description("A worker takes a task while shutdown() interrupts it, provided that it is idle.")
@Outcome(
        id = "undisturbed",
        expect = ACCEPTABLE,
        desc = "The worker was busy and was spared, or it cleared the interrupt before the task.")
@Outcome(
        id = "interrupted",
        expect = FORBIDDEN,
        desc = "The worker looked idle, began its task, and only then was interrupted.")
@Outcome(expect = FORBIDDEN, desc = "The worker took the task and did not run it.")
@Twin(kata = "06-worker-loop", mistake = "idle-flag-race")
@State
public class WakeUpAgainstTaskStart extends Sample {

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
    public void closer() {
        lineUp();
        window.strike(worker::interruptIfIdle);
    }
}
