package poolkatas.stress.run;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jcstress.vm.CompileMode;
import org.openjdk.jcstress.vm.VMSupport;

/** How long, and under which compilers, a test is tried before it passes. */
enum Plan {
    /** One fork of a few samples. It shows that a test still runs, and little more. */
    SMOKE("-iters 1 -time 10 -af NONE -spinStyle THREAD_YIELD -pth false") {
        @Override
        List<Round> rounds(int actors) {
            return List.of(new Round(List.of("-XX:TieredStopAtLevel=1"), CompileMode.UNIFIED));
        }
    },

    /** A few short forks. Actors yield while they wait and are not tied to a core, so a pool's threads can run. */
    QUICK("-iters 1 -time 500 -af NONE -spinStyle THREAD_YIELD -pth false") {
        @Override
        List<Round> rounds(int actors) {
            return Stream.of(
                            // Passes through the interpreter and both compilers as it warms up.
                            List.<String>of(),
                            // The slowest code has the widest gaps between one step and the next.
                            List.of("-Xint"),
                            // Gets to the optimiser early, and lets it reorder whatever it may.
                            List.of(
                                    "-XX:-TieredCompilation",
                                    "-XX:CompileThreshold=500",
                                    "-XX:+StressLCM",
                                    "-XX:+StressGCM"),
                            List.of("-XX:TieredStopAtLevel=1"))
                    .map(arguments -> new Round(arguments, CompileMode.UNIFIED))
                    .toList();
        }
    },

    /** jcstress's default: each JVM set-up that it finds, with each choice of compiler for each actor. */
    THOROUGH("-m default") {
        @Override
        List<Round> rounds(int actors) {
            List<Round> rounds = new ArrayList<>();
            for (VMSupport.Config config : VMSupport.getAvailableVMConfigs()) {
                for (int mode : CompileMode.casesFor(actors, VMSupport.c1Available(), VMSupport.c2Available())) {
                    if (!config.onlyIfC2() || CompileMode.hasC2(mode, actors)) {
                        // Each call of args() draws a new seed for the optimiser's random choices.
                        Stream.generate(() -> new Round(config.args(), mode))
                                .limit(config.stress() ? SEEDS : 1)
                                .forEach(rounds::add);
                    }
                }
            }
            return rounds;
        }
    };

    /** One way to start a fork. {@code compileMode} is one of jcstress's {@link CompileMode} cases. */
    record Round(List<String> jvmArguments, int compileMode) {}

    private static final int SEEDS = 5;

    // Actors line up for every sample, so long strides gain nothing, and a sample may hold threads until it is judged.
    private static final String STRIDES = "-strideSize 8 -strideCount 1";

    private final String options;

    Plan(String options) {
        this.options = options;
    }

    /** As on jcstress's command line. */
    List<String> options() {
        return List.of((options + " " + STRIDES).split(" ", -1));
    }

    abstract List<Round> rounds(int actors);
}
