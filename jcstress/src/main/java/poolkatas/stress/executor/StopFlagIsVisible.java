package poolkatas.stress.executor;

import static java.util.concurrent.TimeUnit.DAYS;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Mode;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.Signal;
import org.openjdk.jcstress.annotations.State;
import poolkatas.stress.kit.CountedTask;
import poolkatas.stress.kit.Twin;
import poolkatas.stress.kit.Watchdog;

@Description("A pool's worker has run out of tasks, and another thread calls shutdown().")
@Outcome(id = "TERMINATED", expect = ACCEPTABLE, desc = "The worker saw the shutdown and left.")
@Outcome(
        expect = FORBIDDEN,
        desc = "It never did. Either nobody woke it, or it spins on a plain stop flag that the compiled"
                + " loop read only once.")
public abstract class StopFlagIsVisible extends PoolSample {

    StopFlagIsVisible(Pool.Maker maker) {
        super(maker);
        // A termination test makes its samples one at a time, and its signal may come before its actor does anything.
        pool().execute(new CountedTask());
    }

    void waiter() {
        Watchdog.mustFinish(() -> pool().waiter().awaitTermination(1, DAYS));
    }

    void closer() {
        loudly(pool()::shutdown);
    }

    @JCStressTest(Mode.Termination)
    @Twin(kata = "01-first-pool", mistake = "plain-field-shared-stop-flag-stress")
    @State
    public static class OnFixedPool extends StopFlagIsVisible {
        public OnFixedPool() {
            super(Pool::fixed);
        }

        @Actor
        @Override
        public void waiter() {
            super.waiter();
        }

        @Signal
        @Override
        public void closer() {
            super.closer();
        }
    }
}
