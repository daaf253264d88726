package poolkatas.katas.monitoring;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.ops.NamedThreadFactory;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Tasks;
import poolkatas.testkit.Waits;

@KataTest
@Order(1)
class NamedThreadFactoryTest {

    private final List<Throwable> failures = new CopyOnWriteArrayList<>();

    @Test
    @DisplayName("each factory numbers its own threads from 1, and does not start them (invariant 1)")
    void namesThreads() {
        ThreadFactory mail = factory("mail", true);
        ThreadFactory odd = factory("100%d", true);

        List<Thread> threads = Stream.of(mail, mail, odd)
                .map(factory -> factory.newThread(() -> {}))
                .toList();

        assertThat(threads).as("the names").map(Thread::getName).containsExactly("mail-1", "mail-2", "100%d-1");
        assertThat(threads).as("the states").map(Thread::getState).containsOnly(Thread.State.NEW);
    }

    @Test
    @DisplayName("what kills a thread reaches the handler (invariant 1)")
    void reportsFailures() {
        Planned.Boom boom = new Planned.Boom();

        factory("mail", true).newThread(new Tasks().throwing(boom)).start();

        Waits.untilEqual("the list of failures that the handler got", List.of(boom), () -> failures);
    }

    @Test
    @DisplayName("a thread is a daemon if the factory says so, whatever its maker is (invariant 1)")
    void choosesDaemon() throws InterruptedException {
        assertThat(madeBy(true, factory("mail", false)).isDaemon())
                .as("isDaemon() where a daemon asked for a thread that is none")
                .isFalse();
        assertThat(madeBy(false, factory("mail", true)).isDaemon())
                .as("isDaemon() where a thread that is none asked for a daemon")
                .isTrue();
    }

    @Test
    @DisplayName("a thread has normal priority, whatever its maker has (invariant 1)")
    void resetsPriority() throws InterruptedException {
        assertThat(madeBy(true, factory("mail", true)).getPriority())
                .as("the priority of a thread made by one of the lowest priority")
                .isEqualTo(Thread.NORM_PRIORITY);
    }

    @Test
    @DisplayName("a thread does not inherit its maker's thread-locals (invariant 1)")
    void inheritsNoContext() throws InterruptedException {
        ThreadLocal<String> user = new InheritableThreadLocal<>();
        AtomicReference<String> seen = new AtomicReference<>("not run");
        user.set("alice");

        Thread thread = factory("mail", true).newThread(() -> seen.set(user.get()));
        thread.start();
        thread.join();

        assertThat(seen.get()).as("the user on a worker that alice caused").isNull();
    }

    private ThreadFactory factory(String prefix, boolean daemon) {
        return new NamedThreadFactory(prefix, daemon, (thread, failure) -> failures.add(failure));
    }

    private static Thread madeBy(boolean daemon, ThreadFactory factory) throws InterruptedException {
        AtomicReference<Thread> made = new AtomicReference<>();
        Thread maker = new Thread(() -> made.set(factory.newThread(() -> {})));
        maker.setDaemon(daemon);
        maker.setPriority(Thread.MIN_PRIORITY);
        maker.start();
        maker.join();
        return made.get();
    }
}
