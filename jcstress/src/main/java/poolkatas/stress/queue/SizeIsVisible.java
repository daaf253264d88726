package poolkatas.stress.queue;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.BlockingQueue;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Mode;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.Signal;
import org.openjdk.jcstress.annotations.State;
import poolkatas.queue.ArrayQueue;
import poolkatas.queue.RankedQueue;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Spinner;
import poolkatas.stress.kit.Twin;

@Description("One thread spins until size() is above zero, and another offers an item.")
@Outcome(id = "TERMINATED", expect = ACCEPTABLE, desc = "The spinning thread saw the item arrive.")
@Outcome(
        expect = FORBIDDEN,
        desc = "It never did. size() reads a plain field without the lock, so the compiled loop read it only once.")
public abstract class SizeIsVisible extends Sample {

    private final BlockingQueue<String> queue;

    SizeIsVisible(BlockingQueue<String> queue) {
        this.queue = queue;
    }

    void watcher() {
        Spinner.mustSee(() -> queue.size() > 0);
    }

    void producer() {
        loudly(() -> queue.add("A"));
    }

    @JCStressTest(Mode.Termination)
    @Twin(kata = "02-array-queue", mistake = "plain-field-shared")
    @State
    public static class OnArrayQueue extends SizeIsVisible {
        public OnArrayQueue() {
            super(new ArrayQueue<>(1));
        }

        @Actor
        @Override
        public void watcher() {
            super.watcher();
        }

        @Signal
        @Override
        public void producer() {
            super.producer();
        }
    }

    @JCStressTest(Mode.Termination)
    @Twin(kata = "05-priority-queue", mistake = "plain-field-shared")
    @State
    public static class OnRankedQueue extends SizeIsVisible {
        public OnRankedQueue() {
            super(new RankedQueue<>());
        }

        @Actor
        @Override
        public void watcher() {
            super.watcher();
        }

        @Signal
        @Override
        public void producer() {
            super.producer();
        }
    }
}
