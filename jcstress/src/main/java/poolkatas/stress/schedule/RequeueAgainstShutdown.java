package poolkatas.stress.schedule;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;
import poolkatas.stress.kit.Watchdog;

@JCStressTest
@Description("An hourly job ends a run and goes back into the queue while the scheduler is shut down.")
@Outcome(
        id = "cancelled, terminated",
        expect = ACCEPTABLE,
        desc = "The job saw the shutdown, or the shutdown saw the job.")
@Outcome(
        id = ".*, still queued",
        expect = FORBIDDEN,
        desc = "The job went back after the shutdown had swept the queue. The pool would linger for an hour.")
@Outcome(expect = FORBIDDEN, desc = "The job's future will never be done, or the pool did not end.")
@Twin(kata = "14-scheduler", mistake = "periodic-requeue-after-stop")
@State
public class RequeueAgainstShutdown extends Sample {

    private final PlayedScheduler pool = new PlayedScheduler();
    private final Future<?> job = pool.scheduleAtFixedRate(this::lineUp, 0, 1, TimeUnit.HOURS);

    // Only one turn of a worker's loop. A whole worker would go on to wait for the hour, if the job were left behind.
    @Actor
    public void worker() {
        Watchdog.mustFinish(() -> pool.getQueue().take().run());
    }

    @Actor
    public void closer() {
        lineUp();
        pool.shutdown();
    }

    @Arbiter
    public void afterwards(LL_Result result) {
        result.r2 = pool.finish();
        result.r1 = job.isCancelled() ? "cancelled" : "pending";
    }
}
