package poolkatas.coach;

import java.util.concurrent.Callable;
import picocli.CommandLine.ParentCommand;

/** What the subcommands share. {@link #call} returns an {@link ExitCode}. */
abstract class Subcommand implements Callable<Integer> {

    @ParentCommand
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    Coach coach;
}
