package poolkatas.spring;

import org.springframework.aop.interceptor.AsyncUncaughtExceptionHandler;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.AsyncConfigurer;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

/** Turns on asynchronous methods, and defines the pools that they run on. */
@Configuration
public class AsyncConfig implements AsyncConfigurer {

    private final Incidents incidents;

    public AsyncConfig(Incidents incidents) {
        this.incidents = incidents;
    }

    /**
     * The bean {@code mailExecutor}: 2 threads, and up to 4 once 10 mails are waiting, named {@code mail-1} and so on.
     * Beyond that it refuses.
     */
    public ThreadPoolTaskExecutor mailExecutor() {
        throw new UnsupportedOperationException("TODO: write AsyncConfig.mailExecutor");
    }

    /**
     * The bean {@code reportExecutor}: 1 thread, named {@code report-1}, and up to 5 reports waiting. Beyond that it
     * refuses.
     */
    public ThreadPoolTaskExecutor reportExecutor() {
        throw new UnsupportedOperationException("TODO: write AsyncConfig.reportExecutor");
    }

    /** Tells {@link Incidents} of each failure of an asynchronous method that returns nothing. */
    @Override
    public AsyncUncaughtExceptionHandler getAsyncUncaughtExceptionHandler() {
        throw new UnsupportedOperationException("TODO: write AsyncConfig.getAsyncUncaughtExceptionHandler");
    }
}
