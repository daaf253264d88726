package poolkatas.stress.queue;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import poolkatas.queue.RankedQueue;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("Two threads each offer a run of items, all of the same rank.")
@Outcome(
        id = "both runs in order",
        expect = ACCEPTABLE,
        desc = "However the runs were mixed, each came out as it went in.")
@Outcome(
        expect = FORBIDDEN,
        desc = "An item was lost, or overtook an earlier one: a slow thread set the arrival counter back.")
@Twin(kata = "05-priority-queue", mistake = "plain-field-shared")
@State
public class TiesKeepTheirOrder extends Sample {

    private static final List<Integer> LOW = IntStream.range(0, 16).boxed().toList();
    private static final List<Integer> HIGH = IntStream.range(16, 32).boxed().toList();

    private final BlockingQueue<Integer> queue = new RankedQueue<>(32, (_, _) -> 0);

    @Actor
    public void first() {
        lineUp();
        queue.addAll(LOW);
    }

    @Actor
    public void second() {
        lineUp();
        queue.addAll(HIGH);
    }

    @Arbiter
    public void afterwards(L_Result result) {
        List<Integer> items = new ArrayList<>();
        queue.drainTo(items);
        boolean inOrder = Stream.of(LOW, HIGH)
                .allMatch(run -> items.stream().filter(run::contains).toList().equals(run));
        result.r1 = inOrder ? "both runs in order" : "out of order";
    }
}
