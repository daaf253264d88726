package poolkatas.coach.overlay;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import poolkatas.coach.build.Disk;
import poolkatas.coach.build.Fingerprint;
import poolkatas.coach.build.Maven;
import poolkatas.coach.build.SetupException;
import poolkatas.coach.build.Toolchain;
import poolkatas.course.Kata;

/** A kata's tests, compiled once against the reference and kept, so that a save costs only the learner's files. */
public final class KataTests {

    private static final String PREFIX = "tests-";

    private final Toolchain toolchain;
    private final Kata kata;
    private final List<Path> dependencies = new ArrayList<>();

    public KataTests(Toolchain toolchain, Kata kata) throws InterruptedException {
        this.toolchain = toolchain;
        this.kata = kata;
        dependencies.addAll(List.of(toolchain.testkit(), toolchain.reference()));
        dependencies.addAll(new Maven(kata.course(), toolchain.notes()).ownClassPath(kata));
    }

    /** Changes with anything but the learner's code that could change a verdict. */
    public static String fingerprint(Toolchain toolchain, Kata kata) {
        List<Path> inputs =
                new ArrayList<>(List.of(kata.folder().resolve("src/test"), toolchain.testkit(), toolchain.reference()));
        if (Maven.hasOwnDependencies(kata)) {
            inputs.addAll(new Maven(kata.course(), toolchain.notes()).inputs(kata.folder()));
        }
        return Fingerprint.ofFiles(inputs);
    }

    /** The folder of the test classes, compiled now if it is stale. */
    public Path compiled() {
        Path folder = Overlay.scratch(kata).resolve(PREFIX + fingerprint(toolchain, kata));
        // The audit's threads all ask at once.
        synchronized (KataTests.class) {
            if (!Files.exists(folder)) {
                toolchain.notes().accept("Compiling the tests of " + kata.id() + "...");
                publish(compileAgainstReference(), folder);
            }
        }
        return folder;
    }

    /**
     * Returns the test classes to run on an overlay. Maven compiles the tests against the learner's classes. Where a
     * signature differs from the reference's, that can change the verdict, so then this does too.
     */
    public Path compiledFor(Overlay overlay) {
        List<Path> overlaid = classPath(List.of(overlay.folder()));
        if (kata.classes().stream().allMatch(name -> Signatures.match(name, overlaid, dependencies))) {
            return compiled();
        }
        Path classes = compile(overlaid);
        return Disk.unchecked(() -> Files.move(classes, overlay.folder().resolve("tests")));
    }

    /** The given folders, then all else that the tests need apart from {@link Toolchain#libraries}. */
    public List<Path> classPath(List<Path> first) {
        List<Path> classPath = new ArrayList<>(first);
        classPath.add(kata.folder().resolve("src/test/resources"));
        classPath.addAll(dependencies);
        return classPath;
    }

    private Path compileAgainstReference() {
        try {
            return compile(dependencies);
        } catch (CompileException e) {
            throw new SetupException("The tests of " + kata.id() + " do not compile:\n" + e.getMessage());
        }
    }

    private Path compile(List<Path> classPath) {
        return Overlay.compileToNewFolder(
                kata,
                Sources.under(kata.folder().resolve("src/test/java")),
                Stream.concat(classPath.stream(), toolchain.libraries().stream())
                        .toList());
    }

    // A rename, so that another process sees all of the folder or none. If it got there first, its copy will do.
    private void publish(Path classes, Path folder) {
        if (!classes.toFile().renameTo(folder.toFile())) {
            Disk.delete(classes);
        }
        Disk.deleteOthers(folder, PREFIX);
    }
}
