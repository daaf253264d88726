package poolkatas.coach;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;
import poolkatas.course.Kata;

/** A subcommand that works on one kata. */
abstract class KataCommand extends Subcommand {

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "KATA",
            description = "A number or a name. Default: the kata whose folder you are in, or the next unsolved one.")
    @Nullable
    String name;

    Kata kata() throws InterruptedException {
        return coach.kataOrCurrent(name);
    }
}
