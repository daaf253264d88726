package poolkatas.coach;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that {@code check} and {@code watch} share. */
final class JudgingOptions {

    @Option(names = "--from", paramLabel = "DIR", description = "Judge the Java files under DIR, in any layout.")
    @Nullable
    Path from;

    @Option(names = "--strict", description = "Fail an answer that has borrowed a class that the lesson rules out.")
    boolean strict;

    @Option(names = "--json", description = "Print JSON, for a program to read.")
    boolean json;
}
