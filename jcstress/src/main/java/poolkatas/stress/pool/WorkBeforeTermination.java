package poolkatas.stress.pool;

import static java.util.concurrent.TimeUnit.DAYS;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import poolkatas.stress.kit.Jitter;
import poolkatas.stress.kit.JitteryQueue;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;
import poolkatas.stress.kit.Watchdog;

@JCStressTest
@Description("A task and then terminated() each write a plain field. Another thread awaits termination and reads both.")
@Outcome(
        id = "task seen, hook seen",
        expect = ACCEPTABLE,
        desc = "All that the pool did happened before awaitTermination returned.")
@Outcome(
        id = "task missed, .*",
        expect = FORBIDDEN,
        desc = "The pool counted as terminated while its last task was still running.")
@Outcome(id = "task seen, hook missed", expect = FORBIDDEN, desc = "Waiters were let go before terminated() had run.")
@Outcome(expect = FORBIDDEN, desc = "The pool ended, but the waiter was not told.")
@Twin(kata = "10-lifecycle", mistake = "queue-empty-means-done")
@State
public class WorkBeforeTermination extends Sample {

    private String task = "task missed";
    private String hook = "hook missed";
    private final PlayedPool pool = new PlayedPool(1, 1, new JitteryQueue()) {
        @Override
        protected void terminated() {
            Jitter.pause();
            hook = "hook seen";
        }
    };

    public WorkBeforeTermination() {
        pool.execute(() -> {
            lineUp();
            task = "task seen";
        });
    }

    @Actor
    public void worker() {
        pool.workers.playOne();
    }

    @Actor
    public void closerThenWaiter(L_Result result) {
        lineUp();
        pool.shutdown();
        Jitter.pause();
        result.r1 = Watchdog.outcomeOf(() -> pool.awaitTermination(1, DAYS) ? task + ", " + hook : "gave up");
    }
}
