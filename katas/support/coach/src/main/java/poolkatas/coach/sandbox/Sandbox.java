package poolkatas.coach.sandbox;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Deque;
import poolkatas.coach.build.Disk;
import poolkatas.coach.build.Fingerprint;
import poolkatas.coach.build.Toolchain;

/**
 * Child JVMs, kept warm between runs and replaced when spoilt. They guard against accidents, not against malice. One
 * thread at a time may use a sandbox.
 */
public final class Sandbox implements AutoCloseable {

    private static final String ARCHIVE_PREFIX = "sandbox-";

    private final Toolchain toolchain;
    private final Path workingFolder;
    private final Deque<Child> ready = new ArrayDeque<>();

    public Sandbox(Toolchain toolchain, Path workingFolder) {
        this.toolchain = toolchain;
        this.workingFolder = workingFolder;
    }

    /** Starts children until this many are ready. It does not wait, so they boot while the caller compiles. */
    public void keepReady(int count) {
        ready.removeIf(child -> !child.isAlive());
        while (ready.size() < count) {
            ready.add(new Child(toolchain, workingFolder, "-XX:SharedArchiveFile=" + archive()));
        }
    }

    /** Runs the tests. An interrupt drops the run, and the child with it. */
    public Outcome run(Request request, Observer observer) throws InterruptedException {
        keepReady(1);
        Child child = ready.remove();
        try {
            return child.run(request, observer);
        } finally {
            if (child.isReusable()) {
                ready.addFirst(child);
            } else {
                child.kill();
            }
        }
    }

    /** Records the classes that this run loads, unless that has been done. Children then start in half the time. */
    public void train(Request request) throws InterruptedException {
        // The JVM can archive only what comes from jars.
        if (Files.exists(archive()) || toolchain.libraries().stream().anyMatch(Files::isDirectory)) {
            return;
        }
        Path draft = Path.of(archive() + ".draft");
        Child child = new Child(toolchain, workingFolder, "-XX:ArchiveClassesAtExit=" + draft);
        try {
            child.run(request, Observer.NONE);
            if (child.dismiss() && Files.exists(draft)) {
                Disk.unchecked(() -> Files.move(draft, archive(), StandardCopyOption.ATOMIC_MOVE));
            }
        } finally {
            child.kill();
        }
        Disk.deleteOthers(archive(), ARCHIVE_PREFIX);
    }

    private Path archive() {
        return Toolchain.home().resolve(ARCHIVE_PREFIX + Fingerprint.ofFiles(toolchain.libraries()) + ".jsa");
    }

    @Override
    public void close() {
        ready.forEach(Child::kill);
        ready.clear();
    }
}
