package poolkatas.stress.executor;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import poolkatas.stress.kit.Twin;
import poolkatas.stress.kit.Watchdog;

@Description(
        "Two threads each write a plain field and then submit a task that reads it, to a worker that is already up.")
@Outcome(
        id = "write seen, write seen",
        expect = ACCEPTABLE,
        desc = "All that a submitter did before execute() happened before its task ran.")
@Outcome(
        id = ".*write missed.*",
        expect = FORBIDDEN,
        desc = "The task reached the worker before its submitter's earlier write did. This takes a"
                + " weaker processor than x86.")
@Outcome(
        id = ".*rejected.*",
        expect = FORBIDDEN,
        desc = "A submitter lost the race for a place, and took that to mean that the queue was full.")
@Outcome(expect = FORBIDDEN, desc = "Nothing orders the hand-over, and a task was lost in it.")
public abstract class SubmitToRun extends PoolSample {

    private final AtomicInteger submitted = new AtomicInteger();
    private final Note one = new Note();
    private final Note other = new Note();

    SubmitToRun(Pool.Maker maker) {
        super(maker);
    }

    void first(LL_Result result) {
        // Thread.start is a happens-before edge of its own, and would cover for a missing one.
        Watchdog.watchActor();
        pool().execute(() -> {});
        submit(one, result);
    }

    void second(LL_Result result) {
        submit(other, result);
    }

    private void submit(Note note, LL_Result result) {
        Pool pool = lineUpAtPool();
        note.written = "write seen";
        try {
            pool.execute(note);
        } catch (RejectedExecutionException e) {
            note.read = "rejected";
        }
        if (submitted.incrementAndGet() == 2) {
            pool.shutdown();
            String end = pool.awaitTermination();
            result.r1 = one.read;
            result.r2 = end.equals("terminated") ? other.read : end;
        }
    }

    private static final class Note implements Runnable {
        String written = "write missed";
        String read = "never ran";

        @Override
        public void run() {
            read = written;
        }
    }

    @JCStressTest
    @Twin(kata = "01-first-pool", mistake = "plain-field-shared-backlog")
    @State
    public static class OnFixedPool extends SubmitToRun {
        public OnFixedPool() {
            super(Pool::fixed);
        }

        @Actor
        @Override
        public void first(LL_Result result) {
            super.first(result);
        }

        @Actor
        @Override
        public void second(LL_Result result) {
            super.second(result);
        }
    }

    @JCStressTest
    @Twin(kata = "21-fast-pool", mistake = "cas-not-retried")
    @State
    public static class OnFastPool extends SubmitToRun {
        public OnFastPool() {
            super(Pool::fast);
        }

        @Actor
        @Override
        public void first(LL_Result result) {
            super.first(result);
        }

        @Actor
        @Override
        public void second(LL_Result result) {
            super.second(result);
        }
    }
}
