package poolkatas.spring;

import java.util.Arrays;
import org.springframework.aop.interceptor.AsyncUncaughtExceptionHandler;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.AsyncConfigurer;
import org.springframework.scheduling.annotation.EnableAsync;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

/** Turns on asynchronous methods, and defines the pools that they run on. */
@Configuration
@EnableAsync
public class AsyncConfig implements AsyncConfigurer {

    private static final int SECONDS_TO_DRAIN = 20;

    private final Incidents incidents;

    public AsyncConfig(Incidents incidents) {
        this.incidents = incidents;
    }

    /**
     * The bean {@code mailExecutor}: 2 threads, and up to 4 once 10 mails are waiting, named {@code mail-1} and so on.
     * Beyond that it refuses.
     */
    @Bean
    public ThreadPoolTaskExecutor mailExecutor() {
        return executor("mail-", 2, 4, 10);
    }

    /**
     * The bean {@code reportExecutor}: 1 thread, named {@code report-1}, and up to 5 reports waiting. Beyond that it
     * refuses.
     */
    @Bean
    public ThreadPoolTaskExecutor reportExecutor() {
        return executor("report-", 1, 1, 5);
    }

    /** Tells {@link Incidents} of each failure of an asynchronous method that returns nothing. */
    @Override
    public AsyncUncaughtExceptionHandler getAsyncUncaughtExceptionHandler() {
        return (failure, method, arguments) -> incidents.report(method.getName(), Arrays.asList(arguments), failure);
    }

    // No call to initialize(): Spring does that for a bean, and a second call would make a second pool.
    private static ThreadPoolTaskExecutor executor(String prefix, int core, int max, int capacity) {
        ThreadPoolTaskExecutor executor = new ThreadPoolTaskExecutor();
        executor.setThreadNamePrefix(prefix);
        executor.setCorePoolSize(core);
        executor.setMaxPoolSize(max);
        // The default queue is unbounded. It never refuses, so the pool would never pass core size.
        executor.setQueueCapacity(capacity);
        executor.setTaskDecorator(AsyncConfig::withRequestId);
        // The first picks shutdown() over shutdownNow(). Despite its name, only the second makes close() wait.
        executor.setWaitForTasksToCompleteOnShutdown(true);
        executor.setAwaitTerminationSeconds(SECONDS_TO_DRAIN);
        return executor;
    }

    // A decorator is called on the submitter's thread, and what it returns on the worker's.
    private static Runnable withRequestId(Runnable task) {
        String submitted = RequestId.get();
        return () -> {
            String before = RequestId.get();
            RequestId.set(submitted);
            try {
                task.run();
            } finally {
                RequestId.set(before);
            }
        };
    }
}
