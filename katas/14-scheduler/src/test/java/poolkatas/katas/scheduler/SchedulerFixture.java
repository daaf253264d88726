package poolkatas.katas.scheduler;

import java.util.concurrent.Future;
import poolkatas.schedule.ScheduledPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/** The base of the tests that need a scheduler. */
abstract class SchedulerFixture extends PoolFixture {

    final ScheduledPool scheduler(int threads) {
        return stoppedAtTheEnd(new ScheduledPool(threads, factory));
    }

    /** Waits until the future is done. */
    static <V> V resultOf(Future<V> future) {
        return Call.of("get()", future::get).result();
    }

    static void awaitRuns(Task task, int atLeast) {
        Waits.until(
                () -> task + " runs " + atLeast + " times (it has run " + task.starts() + ")",
                () -> task.starts() >= atLeast);
    }

    static void awaitCancelled(String what, Future<?> future) {
        Waits.until(what + " is cancelled", future::isCancelled);
    }
}
