package poolkatas.coach;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import poolkatas.coach.audit.Audit;
import poolkatas.coach.audit.Claim;
import poolkatas.coach.audit.Claims;
import poolkatas.coach.audit.Finding;
import poolkatas.coach.audit.Part;
import poolkatas.coach.build.SetupException;
import poolkatas.coach.console.Screen;
import poolkatas.coach.skeleton.Skeleton;
import poolkatas.coach.verdict.Answer;
import poolkatas.coach.verdict.Judge;
import poolkatas.course.Kata;

@Command(name = "audit", description = "For maintainers: prove that the tests pass right answers and catch mistakes.")
final class AuditCommand extends Subcommand {

    // Training takes as long as about ten children save by it.
    private static final int CLAIMS_WORTH_TRAINING_FOR = 40;
    private static final String PARTS = "skeletons, references, mistakes, race-mistakes, alternatives";

    @Parameters(arity = "0..1", paramLabel = "KATA", description = "A number or a name. Default: every kata.")
    private @Nullable String name;

    @Option(names = "--mistake", paramLabel = "ID", description = "Try only this mistake.")
    private @Nullable String mistake;

    @Option(names = "--only", paramLabel = "PART", split = ",", description = "Any of: " + PARTS + ".")
    private List<String> only = new ArrayList<>();

    @Option(names = "--repeat", paramLabel = "N", description = "Try everything N times, to find flaky tests.")
    private int repeat = 1;

    @Option(names = "--jobs", paramLabel = "N", description = "Child JVMs at once. Default: one more than the cores.")
    private int jobs = Math.min(Runtime.getRuntime().availableProcessors() + 1, 8);

    @Option(
            names = {"-v", "--verbose"},
            description = "Show the failure that a learner would get.")
    private boolean verbose;

    private int passed;
    private final List<String> failed = new ArrayList<>();

    @Override
    public Integer call() throws InterruptedException {
        if (repeat < 1 || jobs < 1) {
            throw new SetupException("--repeat and --jobs take a number from 1 up.");
        }
        List<Kata> katas = coach.kataOrAll(name);
        List<Claim> claims = Collections.nCopies(repeat, claims(katas)).stream()
                .flatMap(List::stream)
                .toList();
        if (claims.size() >= CLAIMS_WORTH_TRAINING_FOR) {
            try (Judge judge = coach.newJudge()) {
                judge.train(Answer.of(
                        katas.getFirst(), Skeleton.of(katas.getFirst()).sources()));
            }
        }
        new Audit(coach.course(), coach.toolchain(), jobs).run(claims, this::print);
        if (passed == 0 && failed.isEmpty()) {
            throw new SetupException(
                    mistake == null
                            ? "There is nothing of that kind to audit."
                            : "There is no mistake " + mistake + ".");
        }
        coach.screen().println("");
        failed.forEach(claim -> coach.screen().println("Failed: " + claim));
        coach.screen().println(passed + " passed, " + failed.size() + " failed");
        return failed.isEmpty() ? ExitCode.PASSED : ExitCode.FAILED;
    }

    private List<Claim> claims(List<Kata> katas) {
        Set<Part> parts = parts();
        List<Claim> claims = new ArrayList<>();
        for (Kata kata : katas) {
            try {
                claims.addAll(mistake == null ? new Claims(kata).of(parts) : new Claims(kata).aboutMistake(mistake));
            } catch (IllegalArgumentException e) {
                throw new SetupException("A patch of " + kata.id() + " is malformed. " + e.getMessage());
            }
        }
        return claims;
    }

    private Set<Part> parts() {
        Set<Part> parts = only.isEmpty() ? EnumSet.allOf(Part.class) : EnumSet.noneOf(Part.class);
        for (String part : only) {
            try {
                parts.add(Part.valueOf(part.toUpperCase(Locale.ROOT).replace('-', '_')));
            } catch (IllegalArgumentException e) {
                throw new SetupException("--only takes " + PARTS + ", but not " + part + ".");
            }
        }
        return parts;
    }

    private void print(Audit.Result result) {
        Screen screen = coach.screen();
        Finding finding = result.finding();
        String claim = String.format(Locale.ROOT, "%5.1f s  %s", result.took().toMillis() / 1000.0, result.claim());
        if (finding.holds()) {
            passed++;
            screen.println(screen.green("ok    ") + claim);
        } else {
            failed.add(result.claim());
            screen.println(screen.red("FAILED") + claim + ": " + finding.complaint());
        }
        if ((verbose || !finding.holds()) && !finding.evidence().isEmpty()) {
            screen.println(finding.evidence().indent(8));
        }
    }
}
