package poolkatas.katas.spring;

import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.catchThrowable;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import poolkatas.spring.AsyncConfig;
import poolkatas.spring.Incidents;
import poolkatas.spring.MailServer;
import poolkatas.spring.Mailer;
import poolkatas.spring.Reports;
import poolkatas.spring.RequestId;
import poolkatas.spring.Warehouse;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

@Order(1)
class SpringAsyncTest extends SpringFixture {

    private record Incident(String method, List<Object> arguments, Throwable failure) {}

    /** What the mail server does for an address, and the warehouse for a topic. */
    private final Map<String, Task> work = new ConcurrentHashMap<>();

    private final List<Incident> incidents = new CopyOnWriteArrayList<>();
    private AnnotationConfigApplicationContext context;

    @BeforeEach
    void startApplication() {
        context = start(beans -> {
            beans.registerBean(
                    MailServer.class, () -> address -> work.get(address).run());
            beans.registerBean(Warehouse.class, () -> topic -> {
                work.get(topic).run();
                return "figures of " + topic;
            });
            beans.registerBean(
                    Incidents.class,
                    () -> (method, arguments, failure) -> incidents.add(new Incident(method, arguments, failure)));
            beans.register(AsyncConfig.class, Mailer.class, Reports.class);
        });
    }

    @Test
    @DisplayName("send() has the mail delivered on another thread (invariant 1)")
    void sendIsAsynchronous() {
        Task mail = send(tasks.quick());

        assertThat(mail).ranOnce();
        assertThat(mail.thread()).as("the thread that delivered").isNotSameAs(Thread.currentThread());
    }

    @Test
    @DisplayName("mail goes through the bean mailExecutor, whose threads say so (invariant 1)")
    void mailHasItsPool() {
        Task mail = send(tasks.quick());

        assertThat(mail.thread().getName()).as("the thread that delivered").isEqualTo("mail-1");
        assertThat(executor("mailExecutor").getPoolSize())
                .as("the threads of mailExecutor")
                .isPositive();
    }

    @Test
    @DisplayName("build() returns at once, and its future gets the answer from reportExecutor (invariants 1 and 3)")
    void reportsHaveTheirPool() {
        HeldTask query = tasks.held();

        CompletableFuture<String> report =
                Call.of("build()", () -> build(query)).result();

        assertThat(query.thread().getName()).as("the thread that queried").isEqualTo("report-1");
        query.release();
        Waits.until("the report's future completes", report::isDone);
        assertThat(report.join()).as("the report").isEqualTo("figures of " + query);
    }

    @Test
    @DisplayName("mail gets 2 threads, then 10 places, then 2 more threads, and is then refused (invariant 2)")
    void mailPoolGrowsAndRefuses() {
        sendHeld(2).forEach(Task::awaitStarted);
        sendHeld(10).forEach(waiting -> assertThat(waiting).hasNotStarted());

        sendHeld(2).forEach(Task::awaitStarted);

        Call.run("the 15th send()", () -> send(tasks.quick())).assertThrows(RejectedExecutionException.class);
    }

    @Test
    @DisplayName("reports get 1 thread and 5 places, and when those are full mail still goes (invariant 2)")
    void reportPoolIsBounded() {
        HeldTask running = tasks.held();
        build(running);
        running.awaitStarted();
        for (int i = 0; i < 5; i++) {
            build(tasks.quick());
        }

        Call.run("the 7th build()", () -> build(tasks.quick())).assertThrows(RejectedExecutionException.class);

        assertThat(send(tasks.quick())).ranOnce();
    }

    @Test
    @DisplayName("a failed mail becomes an incident, with the method and its argument (invariant 3)")
    void voidFailureIsReported() {
        Planned.Boom boom = new Planned.Boom();

        Task mail = send(tasks.throwing(boom));

        Waits.untilEqual(
                "the list of incidents",
                List.of(new Incident("send", List.of(mail.toString()), boom)),
                () -> incidents);
    }

    @Test
    @DisplayName("a failed report fails its future, and is no incident (invariant 3)")
    void futureFailureGoesToTheCaller() {
        Planned.Boom boom = new Planned.Boom();

        CompletableFuture<String> report = build(tasks.throwing(boom));

        Waits.until("the report's future fails", report::isDone);
        assertThat(catchThrowable(report::get)).as("what get() threw").hasCause(boom);
        Waits.untilAtRest();
        assertThat(incidents).as("the incidents").isEmpty();
    }

    @Test
    @DisplayName("sendAll() returns at once, and its mails go side by side and fail one by one (invariant 4)")
    void sendAllGoesThroughTheProxy() {
        HeldTask first = tasks.held();
        Task failing = tasks.throwing(new Planned.Boom());
        HeldTask last = tasks.held();
        List<String> addresses =
                Stream.of(first, failing, last).map(this::nameOf).toList();

        Call.run("sendAll()", () -> context.getBean(Mailer.class).sendAll(addresses))
                .result();

        assertThat(List.of(first.thread().getName(), last.thread().getName()))
                .as("the threads that deliver")
                .containsExactlyInAnyOrder("mail-1", "mail-2");
        Waits.untilEqual("the number of incidents", 1, incidents::size);
    }

    @Test
    @DisplayName("a mail and a report have the request id of their caller (invariant 5)")
    void carriesTheRequestId() {
        List<String> seen = new CopyOnWriteArrayList<>();
        for (String id : Arrays.asList("first", "second", "third", null)) {
            RequestId.set(id);
            send(lookingInto(seen)).awaitFinished();
            Task query = lookingInto(seen);
            build(query);
            query.awaitFinished();

            assertThat(seen).as("the ids that a mail and a report saw").containsExactly(id, id);
            seen.clear();
        }
    }

    @Test
    @DisplayName("a worker has no request id left when its task is over (invariant 5)")
    void leavesNoRequestId() {
        RequestId.set("secret");
        build(tasks.throwing(new Planned.Boom()));
        List<String> seen = new CopyOnWriteArrayList<>();
        Task undecorated = lookingInto(seen);

        // Straight into the queue, because execute() would decorate it.
        executor("reportExecutor").getThreadPoolExecutor().getQueue().add(undecorated);
        undecorated.awaitFinished();

        assertThat(seen).as("the id left on the worker").containsOnlyNulls();
    }

    @Test
    @DisplayName("a task that its caller has to run leaves the caller's request id as it was (invariant 5)")
    void restoresTheRequestId() {
        executor("mailExecutor")
                .getThreadPoolExecutor()
                .setRejectedExecutionHandler(new ThreadPoolExecutor.CallerRunsPolicy());
        sendHeld(14);
        RequestId.set("mine");

        assertThat(send(tasks.quick())).ranOn(Thread.currentThread());

        assertThat(RequestId.get()).as("the caller's id afterwards").isEqualTo("mine");
    }

    @Test
    @DisplayName("closing the context waits until the accepted mail has gone (invariant 6)")
    void closeDrainsMail() {
        List<HeldTask> running = sendHeld(2);
        running.forEach(Task::awaitStarted);

        assertCloseDrains(running, send(tasks.held()));
    }

    @Test
    @DisplayName("closing the context waits for the accepted reports too (invariant 6)")
    void closeDrainsReports() {
        HeldTask running = tasks.held();
        HeldTask waiting = tasks.held();
        build(running);
        running.awaitStarted();
        build(waiting);

        assertCloseDrains(List.of(running), waiting);
    }

    private void assertCloseDrains(List<HeldTask> running, HeldTask waiting) {
        shortenGracePeriod(context);
        Call<Void> close = Call.run("close() with work to do", context::close).awaitBlocked();
        Waits.staysTrue("close() waits for the work", () -> !close.isDone());
        running.forEach(HeldTask::finish);
        waiting.awaitStarted();
        close.assertStillBlocked();

        waiting.release();
        close.result();

        running.forEach(task -> assertThat(task).wasNeverInterrupted());
        assertThat(waiting).ranOnce().wasNeverInterrupted();
    }

    private <T extends Task> T send(T delivery) {
        context.getBean(Mailer.class).send(nameOf(delivery));
        return delivery;
    }

    private List<HeldTask> sendHeld(int mails) {
        return Stream.generate(tasks::held).limit(mails).map(this::send).toList();
    }

    private CompletableFuture<String> build(Task query) {
        return context.getBean(Reports.class).build(nameOf(query));
    }

    private String nameOf(Task task) {
        work.put(task.toString(), task);
        return task.toString();
    }

    private Task lookingInto(List<String> seen) {
        return tasks.doing(() -> seen.add(RequestId.get()));
    }

    private ThreadPoolTaskExecutor executor(String name) {
        return context.getBean(name, ThreadPoolTaskExecutor.class);
    }
}
