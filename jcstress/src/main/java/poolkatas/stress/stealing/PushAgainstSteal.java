package poolkatas.stress.stealing;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import poolkatas.stealing.WorkDeque;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("The owner fills in an item and pushes it, while a thief steals. Then the owner pops.")
@Outcome(
        id = "stole filled item, popped nothing",
        expect = ACCEPTABLE,
        desc = "The push came first, and the thief saw all that was written before it.")
@Outcome(id = "stole nothing, popped filled item", expect = ACCEPTABLE, desc = "The thief came first.")
@Outcome(
        id = "stole nothing, popped nothing",
        expect = FORBIDDEN,
        desc = "The thief claimed a slot that the item had not reached yet. The task is lost.")
@Outcome(expect = FORBIDDEN, desc = "The thief got the item without what had been written to it, or both got it.")
@Twin(kata = "15-work-stealing", mistake = "item-published-late")
@State
public class PushAgainstSteal extends Sample {

    private final WorkDeque<Item> deque = new WorkDeque<>();
    private final Item item = new Item();
    private volatile boolean thiefIsDone;

    @Actor
    public void owner(LL_Result result) {
        lineUp();
        item.filled = true;
        deque.push(item);
        spinUntil(() -> thiefIsDone);
        result.r2 = "popped " + describe(deque.pop());
    }

    @Actor
    public void thief(LL_Result result) {
        lineUp();
        result.r1 = "stole " + describe(deque.steal());
        thiefIsDone = true;
    }

    private static String describe(@Nullable Item item) {
        if (item == null) {
            return "nothing";
        }
        return item.filled ? "filled item" : "blank item";
    }

    private static final class Item {
        boolean filled;
    }
}
