package poolkatas.stress.executor;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Mode;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.Signal;
import org.openjdk.jcstress.annotations.State;
import poolkatas.capstone.OwnPool;
import poolkatas.stress.kit.RealThreads;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Spinner;
import poolkatas.stress.kit.Twin;

@JCStressTest(Mode.Termination)
@Description("One thread spins until isShutdown() is true, and another calls shutdown().")
@Outcome(id = "TERMINATED", expect = ACCEPTABLE, desc = "The spinning thread saw the shutdown.")
@Outcome(
        expect = FORBIDDEN,
        desc = "It never did. The state is a plain field read without the lock, so the compiled loop"
                + " read it only once.")
@Twin(kata = "13-own-pool", mistake = "plain-field-shared")
@State
public class ShutdownIsVisible extends Sample {

    private final ExecutorService pool = new OwnPool(1, 1, 0, SECONDS, new LinkedBlockingQueue<>(), new RealThreads());

    @Actor
    public void watcher() {
        Spinner.mustSee(pool::isShutdown);
    }

    @Signal
    public void closer() {
        loudly(pool::shutdown);
    }
}
