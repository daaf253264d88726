package poolkatas.coach;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import poolkatas.coach.build.SetupException;
import poolkatas.coach.overlay.Overlay;
import poolkatas.coach.overlay.Submission;
import poolkatas.coach.sandbox.Observer;
import poolkatas.coach.sandbox.Selection;
import poolkatas.coach.verdict.Answer;
import poolkatas.coach.verdict.Judge;
import poolkatas.coach.verdict.Progress;
import poolkatas.coach.verdict.Status;
import poolkatas.course.Kata;

@Command(
        name = "bench",
        description = "Run a JMH experiment, such as sizing or mine. With none: list them.",
        preprocessor = LabSubcommand.PassThrough.class)
final class BenchCommand extends LabSubcommand {

    private static final String MAIN_CLASS = "poolkatas.jmh.experiments.BenchCommand";

    private final List<Overlay> overlays = new ArrayList<>();

    @Override
    public Integer call() throws InterruptedException {
        List<String> args = new ArrayList<>(typed);
        try {
            if (args.contains("mine") && !args.contains("--solution")) {
                Path from = takeFrom(args);
                args.addAll(answers(katas(takeKata(args), from), from));
            } else if (args.contains("pools") && !args.contains("--solution")) {
                Path from = takeFrom(args);
                args.addAll(answers(List.of(coach.kata("fast-pool")), from));
            }
            return runInLab(MAIN_CLASS, args);
        } finally {
            overlays.forEach(Overlay::close);
        }
    }

    private static @Nullable Path takeFrom(List<String> args) {
        int at = args.indexOf("--from");
        if (at < 0) {
            return null;
        }
        args.remove(at);
        if (at == args.size()) {
            throw new SetupException("--from needs a folder.");
        }
        return Path.of(args.remove(at));
    }

    private static @Nullable String takeKata(List<String> args) {
        int at = args.indexOf("mine") + 1;
        return at < args.size() && !args.get(at).startsWith("-") ? args.remove(at) : null;
    }

    private List<Kata> katas(@Nullable String name, @Nullable Path from) {
        List<Kata> katas = coach.kataOrAll(name);
        return from == null || name != null
                ? katas
                : katas.stream()
                        .filter(new Submission(coach.resolve(from))::answers)
                        .toList();
    }

    /** Only code that passes its tests is timed: a queue that loses tasks, or borrows the JDK's, would look fine. */
    private List<String> answers(List<Kata> katas, @Nullable Path from) throws InterruptedException {
        List<String> args = new ArrayList<>();
        try (Judge judge = coach.newJudge()) {
            for (Kata kata : katas) {
                Status status = status(judge, kata, from);
                if (status == Status.PASSED) {
                    Overlay overlay = Overlay.compile(coach.toolchain(), kata, coach.sources(kata, from));
                    overlays.add(overlay);
                    args.add("--solved=" + kata.id() + "=" + overlay.folder());
                    args.add("--classes=" + kata.id() + "=" + String.join(" ", kata.classes()));
                } else {
                    args.add("--unsolved=" + kata.id() + "=" + status.label().replace('-', ' '));
                }
            }
        }
        return args;
    }

    private Status status(Judge judge, Kata kata, @Nullable Path from) throws InterruptedException {
        if (from == null) {
            return new Progress(judge).of(kata);
        }
        coach.screen().note("Checking " + kata.id() + "...");
        return judge.judge(Answer.of(kata, coach.sources(kata, from)), Selection.ALL, Observer.NONE)
                .status();
    }
}
