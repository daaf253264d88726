package poolkatas.stress.executor;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.Semaphore;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import poolkatas.stress.kit.Jitter;
import poolkatas.stress.kit.Twin;
import poolkatas.stress.kit.Watchdog;

@Description("One task after another is submitted, each just as the pool's only worker goes to sleep after the last.")
@Outcome(id = "all ran", expect = ACCEPTABLE, desc = "Each time, the worker found the task or was woken for it.")
@Outcome(
        expect = FORBIDDEN,
        desc = "A task came between the worker's last look and its sleep. Nobody woke it, and the task waits.")
public abstract class ExecuteAgainstIdleWorker extends PoolSample {

    // Many tries for each thread that has to be started.
    private static final int TASKS = 32;
    private static final long LONGEST_SPIN_NANOS = MICROSECONDS.toNanos(200);

    private final Semaphore ran = new Semaphore(0);

    ExecuteAgainstIdleWorker(Pool.Maker maker) {
        super(maker);
    }

    // The other side of the race is the worker, which needs the second core.
    void submitter(L_Result result) {
        Pool pool = pool();
        result.r1 = Watchdog.outcomeOf(() -> {
            for (int task = 0; task < TASKS; task++) {
                pool.execute(ran::release);
                awaitRun();
                Jitter.longPause();
            }
            return "all ran";
        });
        pool.shutdown();
    }

    // Spins first. By the time that we had been woken, the worker would long be asleep.
    private void awaitRun() throws InterruptedException {
        long start = System.nanoTime();
        spinUntil(() -> ran.availablePermits() > 0 || System.nanoTime() - start > LONGEST_SPIN_NANOS);
        ran.acquire();
    }

    @JCStressTest
    @Twin(kata = "21-fast-pool", mistake = "wait-without-predicate")
    @State
    public static class OnFastPool extends ExecuteAgainstIdleWorker {
        public OnFastPool() {
            super(Pool::fast);
        }

        @Actor
        @Override
        public void submitter(L_Result result) {
            super.submitter(result);
        }
    }
}
