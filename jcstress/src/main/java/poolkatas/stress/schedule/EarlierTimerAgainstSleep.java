package poolkatas.stress.schedule;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;
import poolkatas.stress.kit.Watchdog;

@JCStressTest
@Description("The only worker goes to sleep for a timer an hour away, just as one that is due now is scheduled.")
@Outcome(id = "took the new timer", expect = ACCEPTABLE, desc = "The worker found it, or was woken for it.")
@Outcome(
        id = "stuck",
        expect = FORBIDDEN,
        desc = "The worker's alarm stayed set for the later timer, so the new one would fire an hour late.")
@Outcome(expect = FORBIDDEN, desc = "The worker took a timer that was not due.")
@Twin(kata = "14-scheduler", mistake = "earlier-task-no-wakeup")
@State
public class EarlierTimerAgainstSleep extends Sample {

    private final PlayedScheduler pool = new PlayedScheduler();
    private final Future<?> later = pool.schedule(() -> {}, 1, TimeUnit.HOURS);

    @Actor
    @SuppressWarnings("UndefinedEquals") // A timer is equal only to itself, which is the question here.
    public void worker(L_Result result) {
        lineUp();
        result.r1 = Watchdog.outcomeOf(
                () -> later.equals(pool.getQueue().take()) ? "took the later timer" : "took the new timer");
    }

    @Actor
    public void submitter() {
        lineUp();
        pool.execute(() -> {});
    }
}
