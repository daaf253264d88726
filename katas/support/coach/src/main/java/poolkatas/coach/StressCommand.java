package poolkatas.coach;

import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import poolkatas.coach.build.Programs;
import poolkatas.coach.build.SetupException;
import poolkatas.coach.overlay.Overlay;
import poolkatas.coach.overlay.Submission;
import poolkatas.course.Kata;

@Command(
        name = "stress",
        description = "Run a kata's jcstress tests.",
        footer = "%nWith no KATA, --solution, --mistake and --twins cover the whole course.")
final class StressCommand extends KataCommand {

    private static final String MAIN_CLASS = "poolkatas.stress.run.StressRun";

    @Option(names = "--all", description = "Stress every kata that has stress tests.")
    private boolean all;

    @Option(names = "--solution", description = "Stress the reference in place of your code.")
    private boolean solution;

    @Option(names = "--from", paramLabel = "DIR", description = "Stress the Java files under DIR in place of yours.")
    private @Nullable Path from;

    @Option(names = "--mistake", paramLabel = "ID", description = "Stress a known mistake, to watch a test fail.")
    private @Nullable String mistake;

    @Option(names = "--twins", description = "Prove that each test passes the reference and catches its broken twin.")
    private boolean twins;

    @Option(names = "--test", paramLabel = "TEXT", description = "Run only the tests whose name holds TEXT.")
    private List<String> tests = new ArrayList<>();

    @Option(names = "--thorough", description = "Run jcstress's full plan, which takes minutes for each test.")
    private boolean thorough;

    private final List<Overlay> overlays = new ArrayList<>();

    @Override
    public Integer call() throws InterruptedException {
        if (all && name != null) {
            throw new SetupException("Name a kata or give --all, not both.");
        }
        if (Stream.of(solution, from != null, mistake != null, twins)
                        .filter(given -> given)
                        .count()
                > 1) {
            throw new SetupException("Give only one of --solution, --from, --mistake and --twins.");
        }
        List<Kata> chosen = katas();
        Path jar = coach.maven().jar("jcstress", "jcstress.jar");
        try {
            List<String> args = new ArrayList<>(plan());
            args.add("--report=" + jar.resolveSibling("report"));
            for (Kata kata : withStressTests(chosen, jar)) {
                args.add("--kata=" + kata.id());
                if (isAnswer()) {
                    args.add("--overlay=" + kata.id() + "=" + compile(kata));
                }
            }
            coach.screen().println("Stress tests on " + whose() + ":");
            return Programs.run(runner(jar, args), coach.course().root());
        } finally {
            overlays.forEach(Overlay::close);
        }
    }

    private List<String> plan() {
        List<String> args = new ArrayList<>();
        args.add(thorough ? "--plan=THOROUGH" : "--plan=QUICK");
        tests.forEach(test -> args.add("--test=" + test));
        if (mistake != null) {
            args.add("--mistake=" + mistake);
        }
        if (twins) {
            args.add("--twins");
        }
        return args;
    }

    private List<Kata> katas() throws InterruptedException {
        if (all || !isAnswer()) {
            return coach.kataOrAll(name);
        }
        if (name != null || from == null) {
            return List.of(kata());
        }
        Submission submission = new Submission(coach.resolve(from));
        List<Kata> answered =
                coach.course().katas().stream().filter(submission::answers).toList();
        if (answered.isEmpty()) {
            throw new SetupException(from + " has none of the classes of any kata.");
        }
        return answered;
    }

    private static List<Kata> withStressTests(List<Kata> chosen, Path jar) {
        Process lister = Programs.start(
                new ProcessBuilder(runner(jar, List.of("--list-katas"))).redirectError(Redirect.INHERIT));
        List<String> covered = lister.inputReader().lines().toList();
        List<Kata> katas =
                chosen.stream().filter(kata -> covered.contains(kata.id())).toList();
        if (katas.isEmpty()) {
            String ids = chosen.stream().map(Kata::id).collect(Collectors.joining(", "));
            throw new SetupException(ids + " has no stress tests. These katas do: " + String.join(", ", covered));
        }
        return katas;
    }

    private static List<String> runner(Path jar, List<String> args) {
        return Programs.java(List.of("-XX:+UseSerialGC"), List.of(jar), MAIN_CLASS, args);
    }

    private Path compile(Kata kata) throws InterruptedException {
        Overlay overlay = Overlay.compile(coach.toolchain(), kata, coach.sources(kata, from));
        overlays.add(overlay);
        return overlay.folder();
    }

    private boolean isAnswer() {
        return !solution && mistake == null && !twins;
    }

    private String whose() {
        if (mistake != null) {
            return "the mistake " + mistake;
        }
        if (!isAnswer()) {
            return "the reference, not your code";
        }
        return from == null ? "your code" : "the code in " + from;
    }
}
