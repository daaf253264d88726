package poolkatas.jmh.experiments;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** Where the learner stands, by kata. The {@code kata} command runs the tests, compiles, and fills this in. */
final class Answers {

    /** The folder of compiled classes, for each kata that passes its tests. */
    @Option(names = "--solved", hidden = true)
    Map<String, Path> solved = new LinkedHashMap<>();

    /** The classes, separated by spaces, that each solved kata owns. */
    @Option(names = "--classes", hidden = true)
    Map<String, String> classes = new LinkedHashMap<>();

    /** What is wrong with each of the others. */
    @Option(names = "--unsolved", hidden = true)
    Map<String, String> unsolved = new LinkedHashMap<>();

    @Option(names = "--solution", description = "For mine and pools: leave out your code.")
    boolean solution;
}
