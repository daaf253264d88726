package poolkatas.stress.future;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import poolkatas.pool.CallerRunsPolicy;
import poolkatas.pool.ThreadPool;
import poolkatas.stress.kit.PlayedThreads;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;
import poolkatas.stress.kit.Watchdog;

@JCStressTest
@Description("Both tasks of an invokeAny() fail at the same moment, one on a worker and one on the caller's thread.")
@Outcome(
        id = "all failed",
        expect = ACCEPTABLE,
        desc = "Both failures were counted, and the caller got an ExecutionException.")
@Outcome(
        id = "stuck",
        expect = FORBIDDEN,
        desc = "One failure overwrote the count of the other. The caller waits for a task that has ended.")
@Outcome(expect = FORBIDDEN, desc = "invokeAny() returned, though no task had succeeded.")
@Twin(kata = "12-submit", mistake = "plain-field-shared")
@State
public class TwoFailuresInInvokeAny extends Sample {

    private final Exception failure = new Exception("as planned");
    private final PlayedThreads workers = new PlayedThreads();
    private final ExecutorService pool =
            new ThreadPool(0, 1, 0, SECONDS, new SynchronousQueue<>(), workers, new CallerRunsPolicy());

    @Actor
    public void caller(L_Result result) {
        Callable<String> task = () -> {
            lineUp();
            throw failure;
        };
        result.r1 = Watchdog.outcomeOf(() -> {
            try {
                return "returned " + pool.invokeAny(List.of(task, task));
            } catch (ExecutionException e) {
                return "all failed";
            }
        });
    }

    @Actor
    public void worker() {
        spinUntil(workers::playOne);
    }
}
