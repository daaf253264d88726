package poolkatas.coach.watch;

import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import poolkatas.coach.build.Disk;
import poolkatas.coach.build.SetupException;
import poolkatas.coach.build.Threads;
import poolkatas.coach.console.JsonReport;
import poolkatas.coach.console.Report;
import poolkatas.coach.console.Screen;
import poolkatas.coach.lesson.Hints;
import poolkatas.coach.overlay.Source;
import poolkatas.coach.overlay.Sources;
import poolkatas.coach.overlay.SubmissionFolder;
import poolkatas.coach.sandbox.Observer;
import poolkatas.coach.sandbox.Selection;
import poolkatas.coach.verdict.Answer;
import poolkatas.coach.verdict.Judge;
import poolkatas.coach.verdict.Progress;
import poolkatas.coach.verdict.Verdict;
import poolkatas.course.Kata;

/** The watch loop. Checks run on a second thread, so that a key or a newer save can cut one short. */
public final class Watch {

    /** What to watch (a submission's folder, or with null the learner's files), and how to report on it. */
    public record Options(@Nullable Path from, boolean strict, boolean json) {}

    private static final int POLL_MILLIS = 30;
    private static final char NO_KEY = 0;

    private final Screen screen;
    private final Judge judge;
    private final Options options;
    private final BlockingQueue<Character> keys;
    private @Nullable Thread checker;

    public Watch(Screen screen, Judge judge, Options options, BlockingQueue<Character> keys) {
        this.screen = screen;
        this.judge = judge;
        this.options = options;
        this.keys = keys;
    }

    /** Watches this kata, and those that the learner moves on to, until they quit. */
    public void run(Kata first) throws InterruptedException {
        if (options.from != null) {
            // A mistyped folder is an error now. One that vanishes later may be in the middle of a save.
            SubmissionFolder.javaFiles(options.from);
        }
        List<Kata> katas = first.course().katas();
        try {
            int index = katas.indexOf(first);
            while (watchUntilLeft(katas.get(index)) == 'n') {
                index = (index + 1) % katas.size();
            }
        } finally {
            dropCheck();
        }
    }

    private char watchUntilLeft(Kata kata) throws InterruptedException {
        Saves saves = new Saves(() -> files(kata));
        startCheck(kata);
        while (true) {
            char key = Objects.requireNonNullElse(keys.poll(POLL_MILLIS, TimeUnit.MILLISECONDS), NO_KEY);
            // Whoever read our output, such as "head -1", may have gone.
            if (key == 'n' || key == 'q' || screen.out().checkError()) {
                return key;
            }
            if (key == 'h') {
                screen.note("\n" + new Hints(kata).next());
            }
            if (saves.poll() || key == 'r') {
                startCheck(kata);
            }
        }
    }

    private List<Path> files(Kata kata) {
        if (options.from == null) {
            return Disk.filesUnder(kata.learnerSources()).stream()
                    .filter(Source::isJava)
                    .toList();
        }
        Path folder = options.from;
        return Files.exists(folder) ? SubmissionFolder.javaFiles(folder) : List.of();
    }

    private void startCheck(Kata kata) throws InterruptedException {
        dropCheck();
        checker = Threads.startDaemon("checker", () -> check(kata));
    }

    private void dropCheck() throws InterruptedException {
        if (checker != null) {
            checker.interrupt();
            checker.join();
        }
    }

    private void check(Kata kata) {
        Report report = new Report(screen, options.strict);
        if (!options.json) {
            screen.clear();
            report.heading(kata, options.from == null ? "your code" : screen.show(options.from));
        }
        try {
            Verdict verdict = verdict(kata, options.json ? Observer.NONE : report);
            if (!Thread.interrupted()) {
                show(verdict, report);
            }
        } catch (InterruptedException outdated) {
            screen.status("");
        } catch (RuntimeException e) {
            // An interrupt in the middle of reading a file shows up as any kind of exception.
            if (!Thread.interrupted()) {
                throw e;
            }
        }
        // With a spare, a run that spoils its child costs the next one no time.
        judge.keepReady(2);
    }

    private Verdict verdict(Kata kata, Observer observer) throws InterruptedException {
        try {
            Verdict verdict = judge.judge(
                    Answer.of(kata, Sources.learnerOrSubmitted(kata, options.from)), Selection.ALL, observer);
            if (options.from == null && !Thread.currentThread().isInterrupted()) {
                new Progress(judge).record(verdict);
            }
            return verdict;
        } catch (SetupException | UncheckedIOException e) {
            return Verdict.missing(kata, String.valueOf(e.getMessage()));
        }
    }

    private void show(Verdict verdict, Report report) {
        if (options.json) {
            screen.println(JsonReport.of(verdict, options.strict).toString());
            return;
        }
        report.verdict(verdict);
        report.advice(verdict);
        screen.println("\nWatching for saves.  h hint   r rerun   n next   q quit");
    }
}
