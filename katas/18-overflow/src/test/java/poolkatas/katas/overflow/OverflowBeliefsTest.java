package poolkatas.katas.overflow;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.assertThatThrownBy;

import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/** "To lose nothing, store rejected tasks and override the queue's take()", tried on the JDK's own pool. */
@Order(5)
@Tag(KataTest.BELIEF)
class OverflowBeliefsTest extends PoolFixture {

    /** Stands for the database, with none of a database's troubles. */
    private final Queue<Runnable> table = new ConcurrentLinkedQueue<>();

    @Test
    @DisplayName("JDK: stored tasks overtake the older one in the queue")
    void orderInverts() {
        ThreadPoolExecutor pool = popularDesign();
        HeldTask running = occupy(pool);
        Task queued = submitQuick(pool);
        Task stored = submitQuick(pool);
        Task alsoStored = submitQuick(pool);

        running.release();
        queued.awaitFinished();

        assertThat(tasks.started()).as("the order of starts").containsExactly(running, stored, alsoStored, queued);
    }

    @Test
    @DisplayName("JDK: a worker that may time out calls poll(), not take(), and never sees the table")
    void timedPollBypassesTake() {
        ThreadPoolExecutor pool = popularDesign();
        pool.setKeepAliveTime(Waits.SHORT_MILLIS, MILLISECONDS);
        pool.allowCoreThreadTimeOut(true);
        HeldTask running = occupy(pool);
        submitQuick(pool);
        Task stored = submitQuick(pool);

        running.release();
        factory.awaitAlive(0);

        assertThat(table).as("the table after the last worker has left").containsExactly(stored);
    }

    @Test
    @DisplayName("JDK: a row wakes nobody")
    void rowWakesNobody() {
        ThreadPoolExecutor pool = popularDesign();
        pool.prestartCoreThread();
        Waits.until("the worker blocks in take()", () -> factory.made().get(0).getState() == Thread.State.WAITING);

        Task stored = tasks.quick();
        pool.getRejectedExecutionHandler().rejectedExecution(stored, pool);

        assertThat(stored).hasNotStarted();
    }

    @Test
    @DisplayName("JDK: shutdown() forgets the table, and the stopped pool seems to go on accepting")
    void shutdownForgetsRows() {
        ThreadPoolExecutor pool = popularDesign();
        HeldTask running = occupy(pool);
        Task queued = submitQuick(pool);
        Task stored = submitQuick(pool);
        pool.remove(queued);

        pool.shutdown();
        running.release();
        assertThat(pool).terminates();
        Task tooLate = submitQuick(pool);

        assertThat(table).as("the table of a terminated pool").containsExactly(stored, tooLate);
    }

    @Test
    @DisplayName("JDK: after a restart, old rows wait until someone submits a task")
    void restartForgetsRows() {
        Task leftOver = tasks.quick();
        table.add(leftOver);

        ThreadPoolExecutor pool = popularDesign();
        assertThat(leftOver).hasNotStarted();

        submitQuick(pool);
        assertThat(leftOver).ranOnce();
    }

    @Test
    @DisplayName("JDK: what the handler gets from submit() is a future, which cannot be serialized")
    void taskIsNotSerializable() {
        ThreadPoolExecutor pool = popularDesign();
        occupy(pool);
        submitQuick(pool);

        pool.submit((Runnable & Serializable) () -> {});

        assertThatThrownBy(() -> new ObjectOutputStream(OutputStream.nullOutputStream()).writeObject(table.peek()))
                .as("serializing what the handler got")
                .isInstanceOf(NotSerializableException.class)
                .hasMessageContaining("FutureTask");
    }

    private ThreadPoolExecutor popularDesign() {
        ThreadPoolExecutor pool = jdkPool(1, 1, new ArrayBlockingQueue<>(1) {
            @Override
            public Runnable take() throws InterruptedException {
                Runnable stored = table.poll();
                return stored != null ? stored : super.take();
            }
        });
        pool.setRejectedExecutionHandler((task, saturated) -> table.add(task));
        return pool;
    }
}
