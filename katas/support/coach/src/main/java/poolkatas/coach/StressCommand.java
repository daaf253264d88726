package poolkatas.coach;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import poolkatas.coach.build.Maven;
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
        try {
            List<String> args = new ArrayList<>(plan());
            for (Kata kata : katas()) {
                args.add("--kata=" + kata.id());
                // The stress tests know only the reference's core, so a kata that needs more has none.
                if (isAnswer() && !Maven.hasOwnDependencies(kata)) {
                    args.add("--overlay=" + kata.id() + "=" + compile(kata));
                }
            }
            Path jar = coach.maven().jar("jcstress", "jcstress.jar");
            args.add("--report=" + jar.resolveSibling("report"));
            coach.screen().println("Stress tests on " + whose() + ":");
            List<String> command = Programs.java(List.of("-XX:+UseSerialGC"), List.of(jar), MAIN_CLASS, args);
            return Programs.run(command, coach.course().root());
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
