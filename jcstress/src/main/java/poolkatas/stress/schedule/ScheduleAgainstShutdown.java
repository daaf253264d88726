package poolkatas.stress.schedule;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("One thread schedules an hourly job while another shuts the scheduler down.")
@Outcome(id = "rejected, terminated", expect = ACCEPTABLE, desc = "The submitter saw the shutdown.")
@Outcome(id = "cancelled, terminated", expect = ACCEPTABLE, desc = "The shutdown saw the job.")
@Outcome(
        id = ".*, still queued",
        expect = FORBIDDEN,
        desc = "The job went in after the shutdown had swept the queue. The pool would linger for an hour.")
@Outcome(expect = FORBIDDEN, desc = "The job's future will never be done, or the pool did not end.")
@Twin(kata = "14-scheduler", mistake = "shutdown-no-recheck")
@State
public class ScheduleAgainstShutdown extends Sample {

    private final PlayedScheduler pool = new PlayedScheduler();
    private @Nullable Future<?> job;

    @Actor
    public void submitter() {
        lineUp();
        try {
            job = pool.scheduleAtFixedRate(() -> {}, 1, 1, TimeUnit.HOURS);
        } catch (RejectedExecutionException e) {
            job = null;
        }
    }

    @Actor
    public void closer() {
        lineUp();
        pool.shutdown();
    }

    @Arbiter
    public void afterwards(LL_Result result) {
        result.r2 = pool.finish();
        result.r1 = job == null ? "rejected" : job.isCancelled() ? "cancelled" : "pending";
    }
}
