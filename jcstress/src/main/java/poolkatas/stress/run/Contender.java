package poolkatas.stress.run;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import poolkatas.course.Course;
import poolkatas.course.Mistake;
import poolkatas.course.Origin;
import poolkatas.stress.kit.Sample;

/**
 * The code that a fork is to judge.
 *
 * @param overlay a folder of classes to put before the reference, or null for the reference alone
 * @param classes the classes that must come from there
 */
record Contender(@Nullable Path overlay, List<String> classes) {

    /** Applies the mistake to the reference and compiles it in a folder that lasts until this JVM ends. */
    static Contender of(Mistake mistake, Course course) throws IOException {
        Path folder = Files.createTempDirectory("twin");
        List<String> classes = new ArrayList<>();
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-cp", ownClassPath()));
        for (Map.Entry<String, String> patched : mistake.applyTo(course).entrySet()) {
            Path file = folder.resolve(patched.getKey());
            Files.createDirectories(file.getParent());
            arguments.add(Files.writeString(file, patched.getValue()).toString());
            classes.add(patched.getKey().replace(".java", "").replace('/', '.'));
        }
        StringWriter messages = new StringWriter();
        PrintWriter log = new PrintWriter(messages);
        int status = ToolProvider.findFirst("javac").orElseThrow().run(log, log, arguments.toArray(String[]::new));
        FileUtils.forceDeleteOnExit(folder.toFile());
        if (status != 0) {
            throw new IllegalArgumentException("The mistake " + mistake.id() + " does not compile:\n" + messages);
        }
        return new Contender(folder, classes);
    }

    /** What a fork needs in order to load this code, and to check that it has. */
    List<String> jvmArguments() {
        List<String> arguments = new ArrayList<>();
        arguments.add("-D" + Origin.PROPERTY + "=" + (overlay == null ? Origin.REFERENCE : Origin.LEARNER));
        arguments.add("-D" + Sample.CLASSES_PROPERTY + "=" + String.join(",", classes));
        if (overlay != null) {
            // jcstress gives each fork its own class path first. Of two, java takes the last.
            arguments.addAll(List.of("-cp", overlay + File.pathSeparator + ownClassPath()));
        }
        return arguments;
    }

    private static String ownClassPath() {
        return System.getProperty("java.class.path");
    }
}
