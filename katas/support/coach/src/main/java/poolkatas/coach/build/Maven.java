package poolkatas.coach.build;

import java.io.File;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import poolkatas.course.Course;
import poolkatas.course.Kata;

/** Builds, when they are first needed and when they are stale, the things that the launcher leaves out. */
public record Maven(Course course, Consumer<String> notes) {

    /** Returns {@code MODULE/target/JAR}, such as {@code jar("jmh", "benchmarks.jar")}, up to date. */
    public Path jar(String module, String jarName) throws InterruptedException {
        Path folder = course.root().resolve(module);
        return make(folder.resolve("target").resolve(jarName), folder, List.of(folder.resolve("src/main")), "package");
    }

    /** Whether the kata's pom adds to the dependencies that every kata has. */
    public static boolean hasOwnDependencies(Kata kata) {
        Path pom = kata.folder().resolve("pom.xml");
        return Files.exists(pom) && Disk.read(pom).contains("<dependency>");
    }

    /** The kata's test class path if it has dependencies of its own, and otherwise nothing. */
    public List<Path> ownClassPath(Kata kata) throws InterruptedException {
        if (!hasOwnDependencies(kata)) {
            return List.of();
        }
        String list = "target/coach/classpath.txt";
        // -Dsolution, because the learner's code may not compile.
        String[] goals = {"compile", "dependency:build-classpath", "-Dsolution", "-Dmdep.outputFile=" + list};
        Path file = make(kata.folder().resolve(list), kata.folder(), List.of(), goals);
        return Arrays.stream(Disk.read(file).strip().split(File.pathSeparator))
                .map(Path::of)
                .toList();
    }

    /** What Maven builds a module from, apart from the module's own sources. */
    public List<Path> inputs(Path module) {
        List<Path> shared = new ArrayList<>(Disk.children(course.root().resolve("solutions")));
        shared.add(course.root().resolve("katas/support/course"));
        List<Path> inputs = new ArrayList<>(List.of(course.root().resolve("pom.xml"), module.resolve("pom.xml")));
        shared.forEach(other -> inputs.addAll(List.of(other.resolve("pom.xml"), other.resolve("src/main"))));
        return inputs;
    }

    private Path make(Path product, Path module, List<Path> sources, String... goals) throws InterruptedException {
        String state = Fingerprint.ofFiles(inputs(module)) + Fingerprint.ofFiles(sources);
        Path stamp = Path.of(product + ".inputs");
        // The audit's threads all ask at once, and two builds in one tree would spoil each other's files.
        synchronized (Maven.class) {
            if (!Files.exists(product)
                    || !Files.exists(stamp)
                    || !Disk.read(stamp).equals(state)) {
                notes.accept("Building " + module.getFileName() + " with Maven...");
                run(module, goals);
                Disk.write(stamp, state);
            }
        }
        return product;
    }

    private void run(Path module, String... goals) throws InterruptedException {
        String mvn = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";
        String project = course.root().relativize(module).toString();
        List<String> command = new ArrayList<>(List.of(mvn, "-B", "-q", "-pl", project, "-am", "-Dmaven.test.skip"));
        command.addAll(List.of(goals));
        Path log = module.resolve("target/maven.log");
        Disk.write(log, "");
        Process maven;
        try {
            maven = Programs.start(new ProcessBuilder(command)
                    .directory(course.root().toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile()));
        } catch (UncheckedIOException e) {
            throw new SetupException("no Maven found. Install Maven 3.8.7 or later from https://maven.apache.org");
        }
        if (Programs.await(maven) != 0) {
            throw new SetupException("Maven could not build " + project + ":\n" + Disk.read(log));
        }
    }
}
