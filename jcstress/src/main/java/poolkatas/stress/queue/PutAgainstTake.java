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
import poolkatas.queue.HandoffQueue;
import poolkatas.queue.RankedQueue;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;
import poolkatas.stress.kit.Watchdog;

@Description("One thread puts A into an empty queue just as another comes to take.")
@Outcome(id = "put, took A", expect = ACCEPTABLE, desc = "The consumer found the item, or was woken for it.")
@Outcome(
        id = ".*stuck.*",
        expect = FORBIDDEN,
        desc = "A thread looked, missed the other's signal, and then went to sleep with nobody left to wake it.")
@Outcome(expect = FORBIDDEN, desc = "The consumer returned without the item.")
public abstract class PutAgainstTake extends Sample {

    private final BlockingQueue<String> queue;

    PutAgainstTake(BlockingQueue<String> queue) {
        this.queue = queue;
    }

    void producer(LL_Result result) {
        result.r1 = Watchdog.outcomeOf(() -> {
            lineUp();
            queue.put("A");
            return "put";
        });
    }

    void consumer(LL_Result result) {
        result.r2 = Watchdog.outcomeOf(() -> {
            lineUp();
            return "took " + queue.take();
        });
    }

    @JCStressTest
    @Twin(kata = "02-array-queue", mistake = "predicate-outside-lock")
    @State
    public static class OnArrayQueue extends PutAgainstTake {
        public OnArrayQueue() {
            super(new ArrayQueue<>(1));
        }

        @Actor
        @Override
        public void producer(LL_Result result) {
            super.producer(result);
        }

        @Actor
        @Override
        public void consumer(LL_Result result) {
            super.consumer(result);
        }
    }

    @JCStressTest
    @Twin(kata = "04-handoff-queue", mistake = "predicate-outside-lock")
    @State
    public static class OnHandoffQueue extends PutAgainstTake {
        public OnHandoffQueue() {
            super(new HandoffQueue<>());
        }

        @Actor
        @Override
        public void producer(LL_Result result) {
            super.producer(result);
        }

        @Actor
        @Override
        public void consumer(LL_Result result) {
            super.consumer(result);
        }
    }

    @JCStressTest
    @Twin(kata = "05-priority-queue", mistake = "predicate-outside-lock")
    @State
    public static class OnRankedQueue extends PutAgainstTake {
        public OnRankedQueue() {
            super(new RankedQueue<>());
        }

        @Actor
        @Override
        public void producer(LL_Result result) {
            super.producer(result);
        }

        @Actor
        @Override
        public void consumer(LL_Result result) {
            super.consumer(result);
        }
    }
}
