package poolkatas.stress.queue;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.BlockingQueue;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;
import poolkatas.queue.ArrayQueue;
import poolkatas.queue.LinkedQueue;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@Description("Two threads offer to a queue of capacity two that already holds A.")
@Outcome(
        id = {"true, false, A B", "false, true, A C"},
        expect = ACCEPTABLE,
        desc = "Exactly one offer got the slot.")
@Outcome(
        id = "true, true, .*",
        expect = FORBIDDEN,
        desc = "Both saw room, and both went in: the queue is over capacity, or an item was overwritten.")
@Outcome(
        expect = FORBIDDEN,
        desc = "Both were refused though there was room, or the contents do not match the answers.")
public abstract class TwoOffersForTheLastSlot extends Sample {

    private final BlockingQueue<String> queue;

    TwoOffersForTheLastSlot(BlockingQueue<String> queue) {
        this.queue = queue;
        queue.add("A");
    }

    void first(LLL_Result result) {
        lineUp();
        result.r1 = queue.offer("B");
    }

    void second(LLL_Result result) {
        lineUp();
        result.r2 = queue.offer("C");
    }

    void afterwards(LLL_Result result) {
        result.r3 = Contents.drain(queue);
    }

    @JCStressTest
    @Twin(kata = "02-array-queue", mistake = "capacity-check-then-act")
    @State
    public static class OnArrayQueue extends TwoOffersForTheLastSlot {
        public OnArrayQueue() {
            super(new ArrayQueue<>(2));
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

        @Arbiter
        @Override
        public void afterwards(LLL_Result result) {
            super.afterwards(result);
        }
    }

    @JCStressTest
    @Twin(kata = "03-linked-queue", mistake = "capacity-check-then-act")
    @State
    public static class OnLinkedQueue extends TwoOffersForTheLastSlot {
        public OnLinkedQueue() {
            super(new LinkedQueue<>(2));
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

        @Arbiter
        @Override
        public void afterwards(LLL_Result result) {
            super.afterwards(result);
        }
    }
}
