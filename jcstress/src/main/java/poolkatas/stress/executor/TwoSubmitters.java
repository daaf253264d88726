package poolkatas.stress.executor;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;
import poolkatas.stress.kit.CountedTask;
import poolkatas.stress.kit.Twin;

@Description("Two threads each give a task to a new pool of one thread.")
@Outcome(id = "ran once, ran once, 1 started", expect = ACCEPTABLE, desc = "One thread ran both.")
@Outcome(
        id = ".*, 2 started",
        expect = FORBIDDEN,
        desc = "Both submitters saw a pool with no thread, and each started one.")
@Outcome(
        expect = FORBIDDEN,
        desc = "The submitters trampled on each other: a task was lost or doubled, or the pool could not end.")
public abstract class TwoSubmitters extends PoolSample {

    private final CountedTask one = new CountedTask();
    private final CountedTask other = new CountedTask();
    private final AtomicInteger submitted = new AtomicInteger();

    TwoSubmitters(Pool.Maker maker) {
        super(maker);
    }

    void first(LLL_Result result) {
        submit(one, result);
    }

    void second(LLL_Result result) {
        submit(other, result);
    }

    // The later actor ends the pool. Left to an arbiter, a whole batch of samples would keep their threads.
    private void submit(CountedTask task, LLL_Result result) {
        Pool pool = lineUpAtPool();
        pool.execute(task);
        if (submitted.incrementAndGet() == 2) {
            pool.shutdown();
            String end = pool.awaitTermination();
            result.r1 = one.fate();
            result.r2 = other.fate();
            result.r3 = end.equals("terminated") ? threads.started() + " started" : end;
        }
    }

    @JCStressTest
    @Twin(kata = "01-first-pool", mistake = "unsynchronized-admission")
    @State
    public static class OnFixedPool extends TwoSubmitters {
        public OnFixedPool() {
            super(Pool::fixed);
        }

        @Actor
        @Override
        public void first(LLL_Result result) {
            super.first(result);
        }

        @Actor
        @Override
        public void second(LLL_Result result) {
            super.second(result);
        }
    }

    @JCStressTest
    @Twin(kata = "13-own-pool", mistake = "unsynchronized-admission")
    @State
    public static class OnOwnPool extends TwoSubmitters {
        public OnOwnPool() {
            super(Pool::own);
        }

        @Actor
        @Override
        public void first(LLL_Result result) {
            super.first(result);
        }

        @Actor
        @Override
        public void second(LLL_Result result) {
            super.second(result);
        }
    }
}
