package poolkatas.stress.queue;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;
import poolkatas.queue.HandoffQueue;
import poolkatas.stress.kit.RealThreads;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;
import poolkatas.stress.kit.Watchdog;

@JCStressTest
@Description("Two threads offer to a handoff queue at which a single consumer waits, until one succeeds.")
@Outcome(
        id = {"true, false, took A", "false, true, took B"},
        expect = ACCEPTABLE,
        desc = "Exactly one offer got the consumer.")
@Outcome(
        id = "true, true, .*",
        expect = FORBIDDEN,
        desc = "Both producers counted on the same consumer. One item is lost.")
@Outcome(expect = FORBIDDEN, desc = "The consumer did not get the item of the offer that succeeded.")
@Twin(kata = "04-handoff-queue", mistake = "handoff-waiter-promised-twice")
@State
public class TwoOffersForOneConsumer extends Sample {

    private final BlockingQueue<String> queue = new HandoffQueue<>();
    private final BlockingQueue<String> taken = new ArrayBlockingQueue<>(1);
    private final Thread consumer =
            new RealThreads().newThread(() -> taken.add(Watchdog.outcomeOf(() -> "took " + queue.take())));
    private volatile boolean delivered;

    @Actor
    public void first(LLL_Result result) {
        lineUpAfter(consumer::start);
        result.r1 = offerUntilDelivered("A");
    }

    @Actor
    public void second(LLL_Result result) {
        lineUp();
        result.r2 = offerUntilDelivered("B");
    }

    @Arbiter
    public void afterwards(LLL_Result result) {
        result.r3 = Watchdog.outcomeOf(taken::take);
    }

    private boolean offerUntilDelivered(String item) {
        AtomicBoolean mine = new AtomicBoolean();
        spinUntil(() -> {
            mine.set(queue.offer(item));
            return mine.get() || delivered;
        });
        delivered = true;
        return mine.get();
    }
}
