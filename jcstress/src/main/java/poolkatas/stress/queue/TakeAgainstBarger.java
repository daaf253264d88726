package poolkatas.stress.queue;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.BlockingQueue;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import poolkatas.queue.ArrayQueue;
import poolkatas.stress.kit.Jitter;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;
import poolkatas.stress.kit.Watchdog;

@Description(
        "A consumer waits in take(). Another thread offers A and polls at once; if it gets A back, it later offers B.")
@Outcome(id = "took A, polled null", expect = ACCEPTABLE, desc = "The consumer was quicker.")
@Outcome(id = "took B, polled A", expect = ACCEPTABLE, desc = "A was gone when the consumer woke, so it waited again.")
@Outcome(id = "stuck, .*", expect = FORBIDDEN, desc = "The consumer slept beside an item.")
@Outcome(expect = FORBIDDEN, desc = "The consumer trusted its wake-up, and took from a queue that was empty again.")
public abstract class TakeAgainstBarger extends Sample {

    private final BlockingQueue<String> queue;

    TakeAgainstBarger(BlockingQueue<String> queue) {
        this.queue = queue;
    }

    void consumer(LL_Result result) {
        lineUp();
        result.r1 = Watchdog.outcomeOf(() -> {
            try {
                return "took " + queue.take();
            } catch (NullPointerException | IndexOutOfBoundsException e) {
                return "threw " + e.getClass().getSimpleName();
            }
        });
    }

    void barger(LL_Result result) {
        lineUp();
        queue.add("A");
        String polled = queue.poll();
        if (polled != null) {
            Jitter.longPause();
            queue.add("B");
        }
        result.r2 = "polled " + polled;
    }

    @JCStressTest
    @Twin(kata = "02-array-queue", mistake = "if-instead-of-while")
    @State
    public static class OnArrayQueue extends TakeAgainstBarger {
        public OnArrayQueue() {
            super(new ArrayQueue<>(2));
        }

        @Actor
        @Override
        public void consumer(LL_Result result) {
            super.consumer(result);
        }

        @Actor
        @Override
        public void barger(LL_Result result) {
            super.barger(result);
        }
    }
}
