package poolkatas.stress.queue;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.BlockingQueue;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import poolkatas.queue.HandoffQueue;
import poolkatas.stress.kit.Jitter;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;
import poolkatas.stress.kit.Watchdog;

@JCStressTest
@Description("A producer offers A to a handoff queue at about the time that the waiting consumer gives up.")
@Outcome(id = "offer true, poll A", expect = ACCEPTABLE, desc = "They met.")
@Outcome(id = "offer false, poll null", expect = ACCEPTABLE, desc = "They missed each other, and both know it.")
@Outcome(
        id = "offer true, poll null",
        expect = FORBIDDEN,
        desc = "The consumer timed out and was matched as well. The item is lost.")
@Outcome(expect = FORBIDDEN, desc = "The item was delivered, but its producer was told that it was not.")
@Twin(kata = "04-handoff-queue", mistake = "handoff-timeout-match-race")
@State
public class HandoffAgainstTimeOut extends Sample {

    private final BlockingQueue<String> queue = new HandoffQueue<>();

    @Actor
    public void producer(LL_Result result) {
        lineUp();
        Jitter.longPause();
        result.r1 = "offer " + queue.offer("A");
    }

    @Actor
    public void consumer(LL_Result result) {
        lineUp();
        result.r2 = Watchdog.outcomeOf(() -> "poll " + queue.poll(1, MICROSECONDS));
    }
}
