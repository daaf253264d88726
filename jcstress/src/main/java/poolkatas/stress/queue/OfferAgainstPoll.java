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
import org.openjdk.jcstress.infra.results.LL_Result;
import poolkatas.queue.ArrayQueue;
import poolkatas.queue.LinkedQueue;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@Description("One thread offers B to a queue that holds A, while another polls twice.")
@Outcome(id = "polled A B, left nothing", expect = ACCEPTABLE, desc = "B arrived before the second poll.")
@Outcome(id = "polled A null, left B", expect = ACCEPTABLE, desc = "B arrived after the second poll.")
@Outcome(
        id = ".*, left .* but size .*",
        expect = FORBIDDEN,
        desc = "The size disagrees with the contents: both ends changed the count at once, and one change was lost.")
@Outcome(
        expect = FORBIDDEN,
        desc = "An item was lost, doubled or counted without being there: a poll met an offer that was half done.")
public abstract class OfferAgainstPoll extends Sample {

    private final BlockingQueue<String> queue;

    OfferAgainstPoll(BlockingQueue<String> queue) {
        this.queue = queue;
        queue.add("A");
    }

    void producer() {
        lineUp();
        queue.add("B");
    }

    void consumer(LL_Result result) {
        lineUp();
        String first = Contents.poll(queue);
        String second = Contents.poll(queue);
        result.r1 = "polled " + first + " " + second;
    }

    void afterwards(LL_Result result) {
        result.r2 = "left " + Contents.drain(queue);
    }

    @JCStressTest
    @Twin(kata = "02-array-queue", mistake = "plain-field-shared-poll-stress")
    @State
    public static class OnArrayQueue extends OfferAgainstPoll {
        public OnArrayQueue() {
            super(new ArrayQueue<>(2));
        }

        @Actor
        @Override
        public void producer() {
            super.producer();
        }

        @Actor
        @Override
        public void consumer(LL_Result result) {
            super.consumer(result);
        }

        @Arbiter
        @Override
        public void afterwards(LL_Result result) {
            super.afterwards(result);
        }
    }

    @JCStressTest
    @Twin(kata = "03-linked-queue", mistake = "cas-not-retried")
    @State
    public static class OnLinkedQueue extends OfferAgainstPoll {
        public OnLinkedQueue() {
            super(new LinkedQueue<>(2));
        }

        @Actor
        @Override
        public void producer() {
            super.producer();
        }

        @Actor
        @Override
        public void consumer(LL_Result result) {
            super.consumer(result);
        }

        @Arbiter
        @Override
        public void afterwards(LL_Result result) {
            super.afterwards(result);
        }
    }
}
