package poolkatas.stress.queue;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import poolkatas.queue.LinkedQueue;
import poolkatas.stress.kit.RealThreads;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;
import poolkatas.stress.kit.Watchdog;

@JCStressTest
@Description("Two consumers wait in take(), and a third thread offers two items in quick succession.")
@Outcome(
        id = {"A, B", "B, A"},
        expect = ACCEPTABLE,
        desc = "Each consumer got one.")
@Outcome(
        id = ".*stuck.*",
        expect = FORBIDDEN,
        desc = "Only the first item was signalled, and the consumer that woke did not pass the news on.")
@Outcome(expect = FORBIDDEN, desc = "Both got the same item, or one returned with none.")
@Twin(kata = "03-linked-queue", mistake = "two-lock-no-cascade")
@State
public class TwoSleepersTwoItems extends Sample {

    private final BlockingQueue<String> queue = new LinkedQueue<>();

    @Actor
    public void first(LL_Result result) {
        lineUp();
        // A third actor would need a third core. This thread has one, since both consumers are about to sleep.
        new RealThreads().newThread(() -> queue.addAll(List.of("A", "B"))).start();
        result.r1 = Watchdog.outcomeOf(queue::take);
    }

    @Actor
    public void second(LL_Result result) {
        lineUp();
        result.r2 = Watchdog.outcomeOf(queue::take);
    }
}
