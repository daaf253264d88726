package poolkatas.spring;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.springframework.aop.interceptor.AsyncUncaughtExceptionHandler;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.AsyncConfigurer;
import org.springframework.scheduling.annotation.EnableAsync;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

/** Mail's pool is the default for all {@code @Async} methods, and a subclass wraps tasks in place of a decorator. */
@Configuration
@EnableAsync
public class AsyncConfig implements AsyncConfigurer {

    private final Incidents incidents;

    public AsyncConfig(Incidents incidents) {
        this.incidents = incidents;
    }

    @Bean
    public ThreadPoolTaskExecutor mailExecutor() {
        return new Pool("mail-", 2, 4, 10);
    }

    @Bean
    public ThreadPoolTaskExecutor reportExecutor() {
        return new Pool("report-", 1, 1, 5);
    }

    @Override
    public Executor getAsyncExecutor() {
        return mailExecutor();
    }

    @Override
    public AsyncUncaughtExceptionHandler getAsyncUncaughtExceptionHandler() {
        return (failure, method, arguments) -> incidents.report(method.getName(), List.of(arguments), failure);
    }

    private static final class Pool extends ThreadPoolTaskExecutor {

        private static final long serialVersionUID = 1L;

        Pool(String prefix, int core, int max, int capacity) {
            setThreadNamePrefix(prefix);
            setCorePoolSize(core);
            setMaxPoolSize(max);
            setQueueCapacity(capacity);
            setWaitForTasksToCompleteOnShutdown(true);
            setAwaitTerminationMillis(30_000);
        }

        @Override
        public void execute(Runnable task) {
            String id = RequestId.get();
            super.execute(() -> {
                String own = RequestId.get();
                RequestId.set(id);
                try {
                    task.run();
                } finally {
                    RequestId.set(own);
                }
            });
        }

        @Override
        public <T> Future<T> submit(Callable<T> task) {
            FutureTask<T> future = new FutureTask<>(task);
            execute(future);
            return future;
        }
    }
}
