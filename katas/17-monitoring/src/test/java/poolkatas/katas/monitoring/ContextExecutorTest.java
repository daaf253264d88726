package poolkatas.katas.monitoring;

import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.catchThrowable;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.ops.ContextExecutor;
import poolkatas.pool.CallerRunsPolicy;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;

@Order(4)
class ContextExecutorTest extends PoolFixture {

    private final ThreadLocal<String> user = new ThreadLocal<>();
    private final List<String> seen = new CopyOnWriteArrayList<>();

    @Test
    @DisplayName("a task has the context that its submitter had when it submitted (invariant 4)")
    void carriesContext() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        Executor carrying = new ContextExecutor<>(pool, user);
        HeldTask ahead = occupy(pool);

        user.set("alice");
        look(carrying);
        user.set("bob");
        Task last = look(carrying);
        user.set("carol");
        ahead.release();
        last.awaitFinished();

        assertThat(seen).as("the users that the tasks saw").containsExactly("alice", "bob");
    }

    @Test
    @DisplayName("a task leaves no context on its worker (invariant 4)")
    void leavesNothingBehind() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        user.set("alice");

        look(new ContextExecutor<>(pool, user));
        look(pool).awaitFinished();

        assertThat(seen)
                .as("the users seen by alice's task and by the worker's next")
                .containsExactly("alice", null);
    }

    @Test
    @DisplayName("a task submitted with no context has none, whatever its worker has (invariant 4)")
    void carriesAbsence() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        pool.execute(() -> user.set("admin"));

        look(new ContextExecutor<>(pool, user));
        look(pool).awaitFinished();

        assertThat(seen)
                .as("the users seen by a task with no context and by the worker afterwards")
                .containsExactly(null, "admin");
    }

    @Test
    @DisplayName("under caller-runs the submitter keeps its context (invariant 4)")
    void callerRunsKeepsContext() {
        Executor carrying = new ContextExecutor<>(fullPoolWithCallerRuns(), user);
        user.set("alice");

        assertThat(look(carrying)).ranOn(Thread.currentThread());

        assertThat(user.get()).as("the submitter's user afterwards").isEqualTo("alice");
    }

    @Test
    @DisplayName("the context is put back even if the task changes it and throws (invariant 4)")
    void restoresAfterFailure() {
        Executor carrying = new ContextExecutor<>(fullPoolWithCallerRuns(), user);
        user.set("alice");

        Throwable thrown = catchThrowable(() -> carrying.execute(() -> {
            user.set("admin");
            throw new Planned.Boom();
        }));

        assertThat(thrown).as("what came out of the task").isInstanceOf(Planned.Boom.class);
        assertThat(user.get()).as("the submitter's user afterwards").isEqualTo("alice");
    }

    private Task look(Executor executor) {
        Task task = tasks.doing(() -> seen.add(user.get()));
        executor.execute(task);
        return task;
    }

    private ThreadPool fullPoolWithCallerRuns() {
        ThreadPool pool = pool(1, 1, new SynchronousQueue<>());
        pool.setRejectedExecutionHandler(new CallerRunsPolicy());
        occupy(pool);
        return pool;
    }
}
