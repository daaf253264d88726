package poolkatas.coach.verdict;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import poolkatas.coach.build.Toolchain;
import poolkatas.coach.overlay.Borrowing;
import poolkatas.coach.overlay.CompileException;
import poolkatas.coach.overlay.KataTests;
import poolkatas.coach.overlay.Overlay;
import poolkatas.coach.sandbox.Observer;
import poolkatas.coach.sandbox.Outcome;
import poolkatas.coach.sandbox.Request;
import poolkatas.coach.sandbox.Sandbox;
import poolkatas.coach.sandbox.Selection;
import poolkatas.course.Course;
import poolkatas.course.Kata;

/** Compiles an answer and runs its kata's tests on it. Every verdict, the audit's too, comes from here. */
public final class Judge implements AutoCloseable {

    /** Longer than the testkit's patience, whose report of a hang says more; short enough to end within 15 s. */
    public static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    private final Toolchain toolchain;
    private final Duration timeLimit;
    private final Sandbox sandbox;

    public Judge(Course course, Toolchain toolchain, Duration timeLimit) {
        this.toolchain = toolchain;
        this.timeLimit = timeLimit;
        this.sandbox = new Sandbox(toolchain, course.root());
    }

    public Verdict judge(Answer answer, Selection selection, Observer observer) throws InterruptedException {
        Kata kata = answer.kata();
        sandbox.keepReady(1);
        try (Overlay overlay = Overlay.compile(toolchain, kata, answer.sources())) {
            // First, because the request may compile the tests into the overlay, and they do use the JDK's twin.
            List<String> borrowed = Borrowing.in(overlay, kata);
            Outcome outcome = sandbox.run(request(answer, overlay, selection), observer);
            Status status = outcome.isPass() ? Status.PASSED : Status.FAILED;
            return new Verdict(kata, answer.sources(), status, outcome, "", List.of()).withBorrowed(borrowed);
        } catch (CompileException e) {
            String problem = String.valueOf(e.getMessage());
            return new Verdict(kata, answer.sources(), Status.COMPILE_ERROR, Outcome.NOT_RUN, problem, List.of());
        }
    }

    /** Has this many child JVMs ready, so that no run need wait for one. */
    public void keepReady(int count) {
        sandbox.keepReady(count);
    }

    /** Lets child JVMs learn from this answer which classes to have ready. See {@link Sandbox#train}. */
    public void train(Answer answer) throws InterruptedException {
        try (Overlay overlay = Overlay.compile(toolchain, answer.kata(), answer.sources())) {
            sandbox.train(request(answer, overlay, Selection.ALL));
        }
    }

    Toolchain toolchain() {
        return toolchain;
    }

    private Request request(Answer answer, Overlay overlay, Selection selection) throws InterruptedException {
        KataTests tests = new KataTests(toolchain, answer.kata());
        Path classes = tests.compiledFor(overlay);
        List<Path> classPath = tests.classPath(List.of(overlay.folder(), classes));
        return new Request(answer.kata().classes(), answer.origin(), selection, timeLimit, classes, classPath);
    }

    @Override
    public void close() {
        sandbox.close();
    }
}
