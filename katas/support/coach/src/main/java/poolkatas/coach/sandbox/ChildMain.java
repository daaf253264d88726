package poolkatas.coach.sandbox;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import poolkatas.coach.build.Threads;
import poolkatas.coach.sandbox.Wire.Kind;
import poolkatas.coach.sandbox.Wire.Message;

/** The child JVM: it runs each request that comes down the wire, and ends when the wire does. */
final class ChildMain {

    private static final long THREAD_EXIT_MILLIS = 20;

    private final Wire wire = new Wire(System.in, new FileOutputStream(FileDescriptor.out));
    private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>();
    private final Tail output = new Tail();
    private final Watchdog watchdog = new Watchdog(wire, output);

    private ChildMain() {}

    public static void main(String[] args) throws InterruptedException {
        new ChildMain().serve();
    }

    private void serve() throws InterruptedException {
        System.setIn(InputStream.nullInputStream());
        Threads.startDaemon("kata-requests", this::readRequests);
        watchdog.start();
        Rehearsal.run();
        while (true) {
            Request request = requests.take();
            Set<Thread> before = Thread.getAllStackTraces().keySet();
            run(request);
            wire.send(Kind.DONE, String.valueOf(hasOnly(before)));
        }
    }

    // On a thread of its own, so that the child ends with the command however that ends, even in mid-test.
    private void readRequests() {
        for (Message message = wire.receive(); message.kind() == Kind.RUN; message = wire.receive()) {
            requests.add(Request.fromFields(message.fields()));
        }
        Runtime.getRuntime().halt(0);
    }

    private void run(Request request) throws InterruptedException {
        PrintStream captured = new PrintStream(output, true, StandardCharsets.UTF_8);
        System.setOut(captured);
        System.setErr(captured);
        Properties properties = (Properties) System.getProperties().clone();
        // A new thread, so that no interrupt flag or thread-local value carries over to the next run.
        Thread runner = new Thread(new TestRun(request, wire, watchdog, output), "main");
        runner.start();
        runner.join();
        watchdog.relax();
        System.setProperties(properties);
        Thread.setDefaultUncaughtExceptionHandler(null);
    }

    // A thread that a run left behind could disturb the next.
    private static boolean hasOnly(Set<Thread> before) throws InterruptedException {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (!before.contains(thread)) {
                thread.join(THREAD_EXIT_MILLIS);
                if (thread.isAlive()) {
                    return false;
                }
            }
        }
        return true;
    }
}
