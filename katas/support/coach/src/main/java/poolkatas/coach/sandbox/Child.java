package poolkatas.coach.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import poolkatas.coach.build.Programs;
import poolkatas.coach.build.Threads;
import poolkatas.coach.build.Toolchain;
import poolkatas.coach.sandbox.Wire.Kind;
import poolkatas.coach.sandbox.Wire.Message;

/** The command's end of one child JVM. {@link ChildMain} is the other. */
final class Child {

    private static final int HEAP_MEGABYTES = 512;
    // JUnit caches classes, and each keeps a whole run's loader alive. Retiring the child keeps memory flat.
    private static final int MOST_RUNS = 40;
    private static final Duration START_LIMIT = Duration.ofSeconds(60);
    // The child's own watchdog goes first, because it can tell where the threads stand.
    private static final Duration GRACE = Duration.ofSeconds(2);
    private static final int ENDED_BY_CTRL_C = 130;

    private final Process process;
    private final Wire wire;
    private final BlockingQueue<Message> messages = new LinkedBlockingQueue<>();
    private final Tail errors = new Tail();
    private final Thread errorReader;
    private int runs;
    private boolean clean = true;

    Child(Toolchain toolchain, Path workingFolder, String archiveOption) {
        List<String> options = List.of(
                archiveOption,
                "-ea", // As under Surefire.
                "-Xmx" + HEAP_MEGABYTES + "m",
                "-Xms32m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:+ExitOnOutOfMemoryError", // Or a catch of Throwable could hide it.
                "-Xrs", // Ctrl-C is not to look like a call of System.exit.
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr");
        List<String> command = Programs.java(options, toolchain.libraries(), ChildMain.class.getName(), List.of());
        process = Programs.start(new ProcessBuilder(command).directory(workingFolder.toFile()));
        wire = new Wire(process.getInputStream(), process.getOutputStream());
        Threads.startDaemon("child-messages", this::readMessages);
        errorReader = Threads.startDaemon("child-errors", this::readErrors);
    }

    Outcome run(Request request, Observer observer) throws InterruptedException {
        runs++;
        clean = false;
        Tally tally = new Tally(observer);
        wire.send(Kind.RUN, request.toFields());
        Duration limit = START_LIMIT;
        while (true) {
            Message message = messages.poll(limit.plus(GRACE).toMillis(), TimeUnit.MILLISECONDS);
            if (message == null) {
                return tally.ranAway(Watchdog.tooSlow(limit), "");
            }
            switch (message.kind()) {
                case CLOSED -> {
                    return tally.ranAway(causeOfDeath(), errors.text());
                }
                case RAN_AWAY -> {
                    return tally.ranAway(message.field(0), message.field(1));
                }
                case DONE -> {
                    clean = Boolean.parseBoolean(message.field(0));
                    return tally.outcome();
                }
                case STARTED -> {
                    limit = Duration.ofSeconds(Long.parseLong(message.field(2)));
                    tally.add(message);
                }
                default -> tally.add(message);
            }
        }
    }

    private String causeOfDeath() throws InterruptedException {
        if (!process.waitFor(GRACE.toMillis(), TimeUnit.MILLISECONDS)) {
            return "Something wrote to the JVM's standard output, bypassing System.out. The tests report through it.";
        }
        if (process.exitValue() == ENDED_BY_CTRL_C) {
            throw new InterruptedException();
        }
        errorReader.join(GRACE.toMillis());
        return errors.text().contains("OutOfMemoryError")
                ? "The JVM ran out of memory (" + HEAP_MEGABYTES + " MB). What grows without a bound?"
                : "The JVM ended, with exit code " + process.exitValue() + ", before the test did.";
    }

    boolean isAlive() {
        return process.isAlive();
    }

    boolean isReusable() {
        return clean && runs < MOST_RUNS;
    }

    /** Lets the child end by itself, and tells whether it did. */
    boolean dismiss() throws InterruptedException {
        wire.send(Kind.CLOSED);
        return process.waitFor(START_LIMIT.toSeconds(), TimeUnit.SECONDS);
    }

    void kill() {
        Programs.kill(process);
    }

    private void readMessages() {
        Message message;
        do {
            message = wire.receive();
            messages.add(message);
        } while (message.kind() != Kind.CLOSED);
    }

    private void readErrors() {
        try (InputStream stream = process.getErrorStream()) {
            stream.transferTo(errors);
        } catch (IOException childWasKilled) {
            // What it wrote until then is all that there is.
        }
    }
}
