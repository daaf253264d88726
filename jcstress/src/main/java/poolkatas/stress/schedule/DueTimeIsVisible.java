package poolkatas.stress.schedule;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Mode;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.Signal;
import org.openjdk.jcstress.annotations.State;
import poolkatas.schedule.ScheduledPool;
import poolkatas.stress.kit.PlayedThreads;
import poolkatas.stress.kit.QuickAbortPolicy;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Spinner;
import poolkatas.stress.kit.Twin;
import poolkatas.stress.kit.Watchdog;

@JCStressTest(Mode.Termination)
@Description("One thread spins for as long as an hourly job is due, and another runs the job.")
@Outcome(id = "TERMINATED", expect = ACCEPTABLE, desc = "The spinning thread saw the due time move on.")
@Outcome(
        expect = FORBIDDEN,
        desc = "It never did. The due time is a plain field, so the compiled loop read it only once.")
@Twin(kata = "14-scheduler", mistake = "plain-field-shared")
@State
public class DueTimeIsVisible extends Sample {

    // The clock stands still. A call to the real one would make the compiled loop read memory again.
    private final ScheduledPool pool = new ScheduledPool(1, new PlayedThreads(), new QuickAbortPolicy(), () -> 0);
    private final ScheduledFuture<?> job = pool.scheduleAtFixedRate(() -> {}, 0, 1, TimeUnit.HOURS);

    @Actor
    public void watcher() {
        Spinner.mustSee(() -> job.getDelay(NANOSECONDS) > 0);
    }

    @Signal
    public void worker() {
        Watchdog.mustFinish(() -> pool.getQueue().take().run());
    }
}
