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
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Spinner;
import poolkatas.stress.kit.Twin;

@JCStressTest(Mode.Termination)
@Description("One thread spins until size() is above zero, and another offers an item.")
@Outcome(id = "TERMINATED", expect = ACCEPTABLE, desc = "The spinning thread saw the item arrive.")
@Outcome(
        expect = FORBIDDEN,
        desc = "It never did. size() reads a plain field without the lock, so the compiled loop read it only once.")
@Twin(kata = "02-array-queue", mistake = "plain-field-shared")
@State
public class SizeIsVisible extends Sample {

    private final BlockingQueue<String> queue = new ArrayQueue<>(1);

    @Actor
    public void watcher() {
        Spinner.mustSee(() -> queue.size() > 0);
    }

    @Signal
    public void producer() {
        loudly(() -> queue.add("A"));
    }
}
