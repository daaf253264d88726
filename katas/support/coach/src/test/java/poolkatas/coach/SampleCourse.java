package poolkatas.coach;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import poolkatas.coach.build.Disk;
import poolkatas.coach.build.Toolchain;
import poolkatas.coach.console.Screen;
import poolkatas.coach.skeleton.Skeleton;
import poolkatas.course.Course;
import poolkatas.course.Kata;

/** A copy of a course of two tiny katas, in a folder of its own, with their skeletons in place. */
final class SampleCourse {

    record Run(int exitCode, String out, String err) {
        JsonElement json() {
            return JsonParser.parseString(out);
        }
    }

    static final String RIGHT_COUNTER = counter("return ++count;");
    static final String RIGHT_EVENS = evens("return last += 2;");

    final Path root;
    final Course course;
    final Toolchain toolchain;

    SampleCourse(Path temp) throws URISyntaxException {
        root = temp.resolve("a course");
        Disk.copyFolder(Path.of(SampleCourse.class.getResource("/course").toURI()), root);
        Disk.write(root.resolve("katas/pom.xml"), "");
        Disk.write(root.resolve("solutions/core/pom.xml"), "");
        course = new Course(root);
        course.katas().forEach(kata -> Skeleton.of(kata).install());
        Toolchain real = Toolchain.ofThisJvm(note -> {});
        toolchain = new Toolchain(compileReference(temp), real.testkit(), real.libraries(), real.notes());
    }

    private Path compileReference(Path temp) {
        Path classes = temp.resolve("reference");
        Disk.write(classes.resolve("poolkatas/reference.txt"), "");
        List<String> args = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
        Disk.filesUnder(root.resolve("solutions/core/src")).forEach(file -> args.add(file.toString()));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, args.toArray(String[]::new)))
                .isZero();
        return classes;
    }

    /** A Counter whose {@code next} has this body, on line 5. */
    static String counter(String next) {
        return """
                package poolkatas.pool;
                public class Counter {
                    int count;
                    public int next() {
                        %s
                    }
                    public void reset() { count = 0; }
                }
                """.formatted(next);
    }

    /** An Evens whose {@code next} has this body, on line 5. */
    static String evens(String next) {
        return """
                package poolkatas.pool;
                public class Evens {
                    int last;
                    public int next() {
                        %s
                    }
                }
                """.formatted(next);
    }

    Kata kata(String number) {
        return course.find(number).orElseThrow();
    }

    Path learnerFile(String number) {
        return kata(number).learnerSources().resolve(kata(number).sourcePaths().get(0));
    }

    void save(String number, String text) {
        Disk.write(learnerFile(number), text);
    }

    void write(String path, String text) {
        Disk.write(root.resolve(path), text);
    }

    static Screen screen(Path workingFolder, Writer out, Writer err) {
        return new Screen(new PrintWriter(out, true), new PrintWriter(err, true), false, false, workingFolder);
    }

    Run run(String... args) {
        return runIn(root, args);
    }

    Run runIn(Path workingFolder, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = new Coach(course, toolchain, screen(workingFolder, out, err)).execute(args);
        return new Run(exitCode, out.toString(), err.toString());
    }
}
