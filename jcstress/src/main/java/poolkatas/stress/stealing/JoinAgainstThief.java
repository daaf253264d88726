package poolkatas.stress.stealing;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import poolkatas.stealing.ForkTask;
import poolkatas.stealing.StealingPool;
import poolkatas.stress.kit.RealThreads;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;
import poolkatas.stress.kit.Watchdog;

@JCStressTest
@Description("In a pool of two threads, one worker joins a task just as the other, which stole it, finishes it.")
@Outcome(id = "result", expect = ACCEPTABLE, desc = "The joiner found the task done, or was woken when it was.")
@Outcome(
        id = "stuck",
        expect = FORBIDDEN,
        desc = "A wake-up was lost: the fork's, for the thief, or the thief's, for the joiner.")
@Outcome(expect = FORBIDDEN, desc = "join() returned before the task had its result.")
@Twin(kata = "15-work-stealing", mistake = "predicate-outside-lock")
@State
public class JoinAgainstThief extends Sample {

    private final BlockingQueue<String> joined = new ArrayBlockingQueue<>(1);

    // The race is between the pool's own two threads. They need both cores, so the one actor only waits.
    @Actor
    public void submitter(L_Result result) {
        StealingPool pool = new StealingPool(2, new RealThreads());
        pool.submit(new Parent());
        result.r1 = Watchdog.outcomeOf(joined::take);
        pool.shutdown();
    }

    private final class Parent extends ForkTask<Boolean> {
        @Override
        protected Boolean compute() {
            ForkTask<String> child = new Child().fork();
            lineUp();
            return joined.add(String.valueOf(child.join()));
        }
    }

    private final class Child extends ForkTask<String> {
        @Override
        protected String compute() {
            lineUp();
            return "result";
        }
    }
}
