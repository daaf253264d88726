package poolkatas.katas.spring;

import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.BeforeAll;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.support.DefaultLifecycleProcessor;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.EnableAsync;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Tasks;

/** Starts real Spring contexts, and closes them when the test ends. */
@KataTest
abstract class SpringFixture {

    // Held here, because a logger that nobody refers to is collected and forgets its level.
    private static final Logger SPRING_LOG = Logger.getLogger("org.springframework");

    final Tasks tasks = new Tasks();

    @Configuration
    @EnableAsync
    static class WarmUp {
        @Async
        public void nothing() {}
    }

    /** The first context loads Spring's classes, which on a busy machine takes longer than a test may. */
    @BeforeAll
    static void loadSpring() {
        SPRING_LOG.setLevel(Level.SEVERE);
        new AnnotationConfigApplicationContext(WarmUp.class).close();
    }

    static AnnotationConfigApplicationContext start(Consumer<AnnotationConfigApplicationContext> registration) {
        AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();
        registration.accept(context);
        context.refresh();
        Stage.current().afterwards(context::close);
        return context;
    }

    /** Before it destroys its beans, a context that closes gives running tasks some seconds. This skips them. */
    static void shortenGracePeriod(AnnotationConfigApplicationContext context) {
        context.getBean(DefaultLifecycleProcessor.class).setTimeoutPerShutdownPhase(1);
    }
}
