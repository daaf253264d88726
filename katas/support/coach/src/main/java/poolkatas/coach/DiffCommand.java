package poolkatas.coach;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import picocli.CommandLine.Command;
import poolkatas.coach.console.Screen;
import poolkatas.coach.overlay.Source;
import poolkatas.coach.overlay.Sources;
import poolkatas.course.Kata;

@Command(name = "diff", description = "Compare your code with the reference. This shows the solution.")
final class DiffCommand extends KataCommand {

    private static final int CONTEXT_LINES = 5;

    @Override
    public Integer call() throws InterruptedException {
        Kata kata = kata();
        Map<String, String> yours = Source.textsByPath(Sources.learner(kata));
        Map<String, String> reference = Source.textsByPath(Sources.reference(kata));
        if (yours.equals(reference)) {
            coach.screen().println("Your code for " + kata.id() + " is the same as the reference.");
        }
        Set<String> paths = new TreeSet<>(yours.keySet());
        paths.addAll(reference.keySet());
        for (String path : paths) {
            List<String> from = yours.getOrDefault(path, "").lines().toList();
            List<String> to = reference.getOrDefault(path, "").lines().toList();
            UnifiedDiffUtils.generateUnifiedDiff(
                            "yours/" + path, "reference/" + path, from, DiffUtils.diff(from, to), CONTEXT_LINES)
                    .forEach(this::print);
        }
        return ExitCode.PASSED;
    }

    private void print(String line) {
        Screen screen = coach.screen();
        screen.println(line.startsWith("-") ? screen.red(line) : line.startsWith("+") ? screen.green(line) : line);
    }
}
