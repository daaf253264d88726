package poolkatas.stress.queue;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.BlockingQueue;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import poolkatas.queue.LinkedQueue;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("One thread offers A. The only consumer peeks, and polls if it saw something.")
@Outcome(id = "peeked null", expect = ACCEPTABLE, desc = "The consumer came first.")
@Outcome(id = "peeked A, size 1, polled A", expect = ACCEPTABLE, desc = "The offer came first.")
@Outcome(
        expect = FORBIDDEN,
        desc = "peek() followed a link that the producer had made but not yet counted, and showed an"
                + " item that was not in the queue.")
@Twin(kata = "03-linked-queue", mistake = "plain-field-shared")
@State
public class PeekThenPoll extends Sample {

    private final BlockingQueue<String> queue = new LinkedQueue<>();

    @Actor
    public void producer() {
        lineUp();
        queue.add("A");
    }

    @Actor
    public void consumer(L_Result result) {
        lineUp();
        String peeked = queue.peek();
        int size = queue.size();
        result.r1 = peeked == null ? "peeked null" : "peeked " + peeked + ", size " + size + ", polled " + queue.poll();
    }
}
