package poolkatas.coach.overlay;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import poolkatas.coach.build.Disk;
import poolkatas.coach.build.Maven;
import poolkatas.coach.build.Toolchain;
import poolkatas.course.Kata;

/**
 * A folder of classes to put in front of the reference on a class path. Each source lies beside its classes, where
 * failure reports look for it. Closing deletes the folder.
 *
 * <pre>{@code
 * try (Overlay overlay = Overlay.compile(toolchain, kata, Sources.learner(kata))) {
 *     Path jar = new Maven(course, toolchain.notes()).jar("jmh", "benchmarks.jar");
 *     return Programs.run(Programs.java(options, List.of(overlay.folder(), jar), mainClass, args), folder);
 * }
 * }</pre>
 */
public record Overlay(Path folder) implements AutoCloseable {

    /**
     * Compiles sources from {@link Sources} or a {@link Submission} against the reference.
     *
     * @throws CompileException with javac's message
     */
    public static Overlay compile(Toolchain toolchain, Kata kata, List<Source> sources) throws InterruptedException {
        List<Path> classPath = new ArrayList<>(toolchain.mainClassPath());
        classPath.addAll(new Maven(kata.course(), toolchain.notes()).ownClassPath(kata));
        Overlay overlay = new Overlay(compileToNewFolder(kata, sources, classPath));
        sources.forEach(source -> Disk.write(overlay.folder.resolve(source.path()), source.text()));
        return overlay;
    }

    static Path compileToNewFolder(Kata kata, List<Source> sources, List<Path> classPath) {
        Path folder = Disk.unchecked(() -> Files.createTempDirectory(Files.createDirectories(scratch(kata)), "run-"));
        try {
            Javac.compile(sources, classPath, folder);
            return folder;
        } catch (RuntimeException e) {
            Disk.delete(folder);
            throw e;
        }
    }

    static Path scratch(Kata kata) {
        return kata.folder().resolve("target/coach");
    }

    public boolean defines(String className) {
        return Files.exists(folder.resolve(className.replace('.', '/') + ".class"));
    }

    @Override
    public void close() {
        Disk.delete(folder);
    }
}
