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
import poolkatas.stress.kit.InterruptWindow;
import poolkatas.stress.kit.Jitter;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;
import poolkatas.stress.kit.Watchdog;

@JCStressTest
@Description("A consumer waits in take(). Another thread offers A, and at once tries to poll it back.")
@Outcome(id = "took A, polled null", expect = ACCEPTABLE, desc = "The consumer was quicker.")
@Outcome(
        id = "still waiting, polled A",
        expect = ACCEPTABLE,
        desc = "A was gone when the consumer woke, so it waited again.")
@Outcome(id = "stuck, .*", expect = FORBIDDEN, desc = "The consumer slept beside an item.")
@Outcome(expect = FORBIDDEN, desc = "The consumer trusted its wake-up, and took from a queue that was empty again.")
@Twin(kata = "02-array-queue", mistake = "if-instead-of-while")
@State
public class TakeAgainstBarger extends Sample {

    private final BlockingQueue<String> queue = new ArrayQueue<>(1);
    private final InterruptWindow window = new InterruptWindow();

    @Actor
    public void consumer(LL_Result result) {
        lineUpAfter(window::open);
        result.r1 = Watchdog.outcomeOf(() -> {
            try {
                return "took " + queue.take();
            } catch (InterruptedException e) {
                return "still waiting";
            }
        });
        // Leaves no interrupt behind for the next sample.
        window.wasHit();
    }

    @Actor
    public void barger(LL_Result result) {
        lineUp();
        queue.add("A");
        String polled = queue.poll();
        result.r2 = "polled " + polled;
        // A consumer that has lost the item has nothing more coming, so it is let go once it has had time to wake.
        window.strike(consumer -> {
            if (polled != null) {
                Jitter.longPause();
                consumer.interrupt();
            }
        });
    }
}
