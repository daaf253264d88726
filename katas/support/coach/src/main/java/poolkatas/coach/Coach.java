package poolkatas.coach;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import poolkatas.coach.build.Maven;
import poolkatas.coach.build.SetupException;
import poolkatas.coach.build.Toolchain;
import poolkatas.coach.console.Screen;
import poolkatas.coach.lesson.KataNames;
import poolkatas.coach.overlay.CompileException;
import poolkatas.coach.overlay.Source;
import poolkatas.coach.overlay.Sources;
import poolkatas.coach.verdict.Judge;
import poolkatas.coach.verdict.Progress;
import poolkatas.course.Course;
import poolkatas.course.Kata;

/** The {@code kata} command. A subcommand reaches the course, the tools and the screen through this, its parent. */
@Command(
        name = "kata",
        description = "Learn Java thread pools by rebuilding one. With no command: watches the next unsolved kata.",
        mixinStandardHelpOptions = true,
        versionProvider = Coach.Version.class,
        scope = ScopeType.INHERIT,
        subcommands = {
            ListCommand.class,
            CheckCommand.class,
            WatchCommand.class,
            HintCommand.class,
            DiffCommand.class,
            ResetCommand.class,
            ReplayCommand.class,
            BenchCommand.class,
            SizeCommand.class,
            StressCommand.class,
            AuditCommand.class,
            SkeletonsCommand.class,
            WarmUpCommand.class,
        },
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {"0:passed", "1:failed", "2:wrong usage or set-up", "3:the code does not compile"})
public final class Coach implements Callable<Integer> {

    private final Course course;
    private final Toolchain toolchain;
    private final Screen screen;
    private @Nullable Judge headStart;

    Coach(Course course, Toolchain toolchain, Screen screen) {
        this.course = course;
        this.toolchain = toolchain;
        this.screen = screen;
    }

    public static void main(String[] args) {
        Course course = Course.containing(Toolchain.home()).orElseThrow();
        Screen screen = Screen.system();
        Toolchain toolchain = Toolchain.ofThisJvm(screen::note);
        Coach coach = new Coach(course, toolchain, screen);
        // A check takes as long as its child JVM does, so that boots while the arguments are still being parsed.
        if (args.length > 0 && args[0].equals("check")) {
            coach.headStart = coach.newJudge();
            coach.headStart.keepReady(1);
        }
        System.exit(coach.execute(args));
    }

    int execute(String... args) {
        return new CommandLine(this)
                .setOut(screen.out())
                .setErr(screen.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(screen.colour() ? Ansi.ON : Ansi.OFF))
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler(this::explain)
                .execute(args);
    }

    private int explain(Exception problem, CommandLine command, ParseResult parsed) {
        if (problem instanceof CompileException) {
            screen.note(problem.getMessage() + "\nThe code does not compile.");
            return ExitCode.DOES_NOT_COMPILE;
        }
        if (problem instanceof InterruptedException) {
            return ExitCode.FAILED;
        }
        if (problem instanceof SetupException) {
            screen.note("kata: " + problem.getMessage());
        } else if (problem instanceof UncheckedIOException) {
            screen.note("kata: cannot read or write a file: " + problem.getCause());
        } else {
            problem.printStackTrace(screen.err());
        }
        return ExitCode.USAGE;
    }

    @Override
    public Integer call() throws InterruptedException {
        return execute(screen.terminal() && firstUnsolved().isPresent() ? "watch" : "list");
    }

    Course course() {
        return course;
    }

    Toolchain toolchain() {
        return toolchain;
    }

    Screen screen() {
        return screen;
    }

    /** The kata of that number or name. An unknown one is a usage error that lists the near matches. */
    Kata kata(String name) {
        return KataNames.find(course, name);
    }

    /** The named kata; or else the one whose folder the user is in; or else the next unsolved one. */
    Kata kataOrCurrent(@Nullable String name) throws InterruptedException {
        if (name != null) {
            return kata(name);
        }
        for (Kata kata : course.katas()) {
            if (screen.workingFolder().startsWith(kata.folder())) {
                return kata;
            }
        }
        return firstUnsolved()
                .orElseThrow(() -> new SetupException("Every kata is solved. Name one to go back to it."));
    }

    private Optional<Kata> firstUnsolved() throws InterruptedException {
        try (Judge judge = newJudge()) {
            return new Progress(judge).firstUnsolved(course.katas());
        }
    }

    /** The named kata, or every kata if none is named. */
    List<Kata> kataOrAll(@Nullable String name) {
        return name == null ? course.katas() : List.of(kata(name));
    }

    Judge newJudge() {
        Judge judge = headStart == null ? new Judge(course, toolchain, Judge.TIME_LIMIT) : headStart;
        headStart = null;
        return judge;
    }

    Maven maven() {
        return new Maven(course, toolchain.notes());
    }

    /** The kata's sources in the {@code --from} folder, or the learner's if there is none. */
    List<Source> sources(Kata kata, @Nullable Path from) {
        return Sources.learnerOrSubmitted(kata, from == null ? null : resolve(from));
    }

    /** A path that the user typed, made absolute. */
    Path resolve(Path typed) {
        return screen.workingFolder().resolve(typed).normalize();
    }

    /** A path as the user would type it from where they are. */
    String show(Path path) {
        return screen.show(path);
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"kata " + Coach.class.getPackage().getImplementationVersion()};
        }
    }
}
