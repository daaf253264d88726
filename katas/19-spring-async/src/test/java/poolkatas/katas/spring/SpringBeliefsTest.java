package poolkatas.katas.spring;

import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.aop.interceptor.AsyncUncaughtExceptionHandler;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.AsyncConfigurer;
import org.springframework.scheduling.annotation.EnableAsync;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/** What people are told about {@code @Async}, tried on Spring itself. */
@Order(2)
@Tag(KataTest.BELIEF)
class SpringBeliefsTest extends SpringFixture {

    private static final List<Throwable> HANDLED = new CopyOnWriteArrayList<>();

    @Configuration
    @EnableAsync
    static class Enabled implements AsyncConfigurer {
        @Override
        public AsyncUncaughtExceptionHandler getAsyncUncaughtExceptionHandler() {
            return (failure, method, arguments) -> HANDLED.add(failure);
        }
    }

    static class Jobs {
        @Async
        public void run(Runnable task) {
            task.run();
        }

        public void runBySelfCall(Runnable task) {
            run(task);
        }

        @Async
        public Future<String> submit(Runnable task) {
            task.run();
            return CompletableFuture.completedFuture("done");
        }

        @Async
        public String plainValue() {
            return "done";
        }
    }

    private final ThreadPoolTaskExecutor executor = new ThreadPoolTaskExecutor();

    @Test
    @DisplayName("Spring: without @EnableAsync, @Async does nothing, and nothing says so")
    void needsEnableAsync() {
        Jobs jobs = start(beans -> beans.register(Jobs.class)).getBean(Jobs.class);
        Task task = tasks.quick();

        jobs.run(task);

        assertThat(task).ranOn(Thread.currentThread());
    }

    @Test
    @DisplayName("Spring: a call from the same bean runs in the caller")
    void selfCallRunsInline() {
        Task task = tasks.quick();

        enabled().getBean(Jobs.class).runBySelfCall(task);

        assertThat(task).ranOn(Thread.currentThread());
    }

    @Test
    @DisplayName("Spring: with two pools and no name, @Async uses neither, and starts a thread for each call")
    void twoPoolsMeanNone() {
        Jobs jobs = start(beans -> {
                    beans.register(Enabled.class, Jobs.class);
                    beans.registerBean("one", ThreadPoolTaskExecutor.class);
                    beans.registerBean("other", ThreadPoolTaskExecutor.class);
                })
                .getBean(Jobs.class);
        List<Task> calls = List.of(tasks.quick(), tasks.quick());

        calls.forEach(jobs::run);

        assertThat(calls)
                .as("the threads")
                .map(task -> task.thread().getName())
                .containsExactly("SimpleAsyncTaskExecutor-1", "SimpleAsyncTaskExecutor-2");
    }

    @Test
    @DisplayName("Spring: the defaults are core size 1 and an unbounded queue, so max means nothing")
    void defaultQueueHidesMax() {
        executor.setMaxPoolSize(50);
        Jobs jobs = enabled().getBean(Jobs.class);
        occupy(jobs);

        for (int i = 0; i < 1000; i++) {
            jobs.run(() -> {});
        }

        assertThat(executor.getPoolSize()).as("the threads").isEqualTo(1);
        assertThat(executor.getQueueSize()).as("the waiting calls").isEqualTo(1000);
    }

    @Test
    @DisplayName("Spring: a void method is submitted, and its failure goes to Spring's handler, not the thread's")
    void voidMethodIsSubmitted() {
        Jobs jobs = enabled().getBean(Jobs.class);
        HeldTask ahead = occupy(jobs);
        Planned.Boom boom = new Planned.Boom();

        jobs.run(tasks.throwing(boom));

        assertThat(executor.getThreadPoolExecutor().getQueue())
                .as("the queue")
                .singleElement()
                .isInstanceOf(Future.class);
        ahead.release();
        Waits.until("Spring's handler gets the failure", () -> HANDLED.contains(boom));
        Task next = tasks.quick();
        jobs.run(next);
        assertThat(next).ranOn(ahead.thread());
        assertThat(Stage.current().uncaught())
                .as("what the thread's handler got")
                .isEmpty();
    }

    @Test
    @DisplayName("Spring: an @Async method that returns a plain value fails, but only when it is called")
    void plainReturnTypeFails() {
        Jobs jobs = enabled().getBean(Jobs.class);

        assertThatIllegalArgumentException().isThrownBy(jobs::plainValue).withMessageContaining("return type");
    }

    @Test
    @DisplayName("Spring: by default, a close that runs out of time interrupts running calls and cancels waiting ones")
    void defaultCloseDropsTheBacklog() {
        AnnotationConfigApplicationContext context = enabled();
        shortenGracePeriod(context);
        Jobs jobs = context.getBean(Jobs.class);
        HeldTask running = occupy(jobs);
        Future<String> waiting = jobs.submit(tasks.quick());

        context.close();

        assertThat(running).wasInterrupted();
        assertThat(waiting.isCancelled()).as("the waiting call is cancelled").isTrue();
    }

    @Test
    @DisplayName("Spring: by default, close() waits for a running call")
    void defaultCloseWaitsForRunningCalls() {
        AnnotationConfigApplicationContext context = enabled();
        HeldTask running = occupy(context.getBean(Jobs.class));

        Call<Void> close = Call.run("close()", context::close).awaitBlocked().assertStillBlocked();

        running.release();
        close.result();
        assertThat(running).wasNeverInterrupted();
    }

    private AnnotationConfigApplicationContext enabled() {
        return start(beans -> {
            beans.register(Enabled.class, Jobs.class);
            beans.registerBean("taskExecutor", ThreadPoolTaskExecutor.class, () -> executor);
        });
    }

    private HeldTask occupy(Jobs jobs) {
        HeldTask held = tasks.held();
        jobs.run(held);
        held.awaitStarted();
        return held;
    }
}
