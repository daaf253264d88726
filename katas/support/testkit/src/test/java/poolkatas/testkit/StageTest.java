package poolkatas.testkit;

import static java.util.concurrent.TimeUnit.SECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.catchThrowable;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import poolkatas.pool.ThreadPool;

/** Runs scenarios that go wrong on a stage, and reads what a learner would read. */
class StageTest {

    private final Frames frames = new Frames(getClass().getClassLoader(), List.of());
    private final Tasks tasks = new Tasks();

    @Test
    void anExceptionInAnyThreadFailsTheTest() {
        String report = failureOf(() -> {
            Thread stray = new Thread(tasks.throwing(new IllegalStateException("oops")), "stray");
            stray.start();
            stray.join();
        });

        assertThat(report).contains("Thread stray died", "IllegalStateException: oops");
    }

    @Test
    void aLeakedThreadFailsTheTest() {
        String report = failureOf(() -> new Thread(LockSupport::park, "forgotten").start());

        assertThat(report).contains("every thread ends", "forgotten: waiting");
    }

    @Test
    void aHangSaysWhereEachThreadStands() {
        String report = failureOf(() -> {
            RecordingFactory factory = new RecordingFactory();
            ThreadPool pool = new ThreadPool(1, 1, 0, SECONDS, new LinkedBlockingQueue<>(), factory);
            Stage.current().afterwards(pool::shutdownNow);
            pool.prestartCoreThread();
            assertThat(pool).terminates();
        });

        assertThat(report)
                .contains("Expected that the pool terminates")
                .contains("worker-1: waiting in LinkedBlockingQueue.take, at KeepAlive.java:")
                .hasLineCount(8);
    }

    @Test
    void aWorkerThatIsReplacedInALoopIsStopped() {
        RecordingFactory factory = new RecordingFactory();
        BlockingQueue<Runnable> poisoned = new LinkedBlockingQueue<>() {
            @Override
            public Runnable take() {
                throw new Planned.Boom();
            }
        };

        String report = failureOf(() -> {
            new ThreadPool(1, 1, 0, SECONDS, poisoned, factory).prestartCoreThread();
            tasks.quick().awaitStarted();
        });

        assertThat(report).contains("more than 200 threads");
        assertThat(factory.made()).hasSize(200);
    }

    @Test
    void anUnwrittenMethodIsNamedWhereverItWasCalled() {
        Task unwritten = tasks.throwing(new UnsupportedOperationException("TODO: write Some.method"));

        String report = failureOf(() -> Call.run("a call", unwritten::run).assertThrows(NullPointerException.class));

        assertThat(report).contains("Red is expected: your next step is to write Some.method.");
    }

    @Test
    void aCallThatThrowsUnnoticedFailsTheTest() {
        String report = failureOf(() -> {
            Call<Void> call = Call.run("put()", tasks.throwing(new IllegalStateException("full"))::run);
            Waits.until("it ends", call::isDone);
        });

        assertThat(report).contains("put() threw", "full");
    }

    private String failureOf(Executable scenario) {
        Stage stage = Stage.open(frames);
        Throwable failure = catchThrowable(() -> {
            stage.watchdog().supervise(scenario);
            stage.finish();
        });
        stage.close();
        assertThat(failure).as("the scenario's failure").isNotNull();
        return new Explanation(frames, failure).toError("a test", List.of()).getMessage();
    }
}
