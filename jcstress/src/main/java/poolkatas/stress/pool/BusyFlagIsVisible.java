package poolkatas.stress.pool;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.Semaphore;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Mode;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.Signal;
import org.openjdk.jcstress.annotations.State;
import poolkatas.pool.LoneWorker;
import poolkatas.stress.kit.RealThreads;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Spinner;
import poolkatas.stress.kit.Twin;

@JCStressTest(Mode.Termination)
@Description("One thread spins for as long as isBusy() is true, and the worker's task ends.")
@Outcome(id = "TERMINATED", expect = ACCEPTABLE, desc = "The spinning thread saw the worker become idle.")
@Outcome(expect = FORBIDDEN, desc = "It never did. The flag is a plain field, so the compiled loop read it only once.")
@Twin(kata = "06-worker-loop", mistake = "plain-field-shared")
@State
public class BusyFlagIsVisible extends Sample {

    private final Semaphore started = new Semaphore(0);
    private final Semaphore mayFinish = new Semaphore(0);
    private final Semaphore mayLeave = new Semaphore(0);
    private final LoneWorker worker = new LoneWorker(this::task, mayLeave::acquireUninterruptibly);

    @Actor
    public void watcher() {
        new RealThreads().newThread(worker::run).start();
        started.acquireUninterruptibly();
        Spinner.mustSee(() -> !worker.isBusy());
        mayLeave.release();
    }

    @Signal
    public void endTask() {
        mayFinish.release();
    }

    private void task() {
        started.release();
        mayFinish.acquireUninterruptibly();
    }
}
