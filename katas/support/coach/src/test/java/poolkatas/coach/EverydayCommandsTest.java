package poolkatas.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static poolkatas.coach.SampleCourse.RIGHT_COUNTER;
import static poolkatas.coach.SampleCourse.counter;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import poolkatas.coach.SampleCourse.Run;
import poolkatas.coach.build.Disk;

class EverydayCommandsTest extends OnSampleCourse {

    @Test
    void progressFollowsTheCurrentSource() {
        assertThat(sample.run().out())
                .containsPattern("\\* 01-counter +not started +A counter")
                .contains("0 of 2 solved");

        sample.save("1", RIGHT_COUNTER);
        assertThat(sample.run("list").out()).contains("1 of 2 solved", "./kata watch 02");
        assertThat(sample.run("diff").out()).as("the default kata moves on").contains("Evens.java");

        sample.save("1", counter("return"));
        assertThat(sample.run("list").out())
                .containsPattern("01-counter +compile error")
                .contains("0 of 2 solved");
    }

    @Test
    void hintsComeOneAtATimeAndNeverIncludeTheDebrief() {
        assertThat(sample.run("hint").out())
                .contains("Remember something", "1 of 2")
                .doesNotContain("int` field");
        assertThat(sample.run("hint").out()).contains("int` field").doesNotContain("Remember something");
        assertThat(sample.run("hint").out())
                .contains("Remember something", "no more hints")
                .doesNotContain("spoiler");
    }

    @Test
    void diffLeadsFromTheLearnersCodeToTheReference() {
        assertThat(sample.run("diff", "katas/01-counter/").out())
                .contains("-        throw new Unsupported", "+        return ++count;");
    }

    @Test
    void resetKeepsEveryVersionThatItReplaces() {
        String skeleton = Disk.read(sample.learnerFile("1"));
        Path helper = sample.learnerFile("1").resolveSibling("Helper.java");
        sample.save("1", "first\r\n");
        Disk.write(helper, "helper");
        Run first = sample.run("reset", "1");
        sample.save("1", "second");
        sample.run("reset", "1");

        assertThat(first.out())
                .contains(Path.of(".kata", "backups", "01-counter").toString());
        assertThat(sample.learnerFile("1")).hasContent(skeleton);
        assertThat(helper).doesNotExist();
        assertThat(sample.run("reset", "1").out()).contains("nothing to back up");
        assertThat(Disk.filesUnder(sample.root.resolve(".kata/backups")))
                .map(file -> Disk.unchecked(() -> Files.readString(file)))
                .containsExactlyInAnyOrder("first\r\n", "helper", "second");
    }

    @Test
    void skeletonsCanBeExportedButNotOverALearnersWork() {
        String skeleton = Disk.read(sample.learnerFile("1"));
        sample.save("1", RIGHT_COUNTER);
        sample.write("zip/katas/00-renamed/src/main/java/Old.java", "");

        assertThat(sample.run("skeletons", "--write", "--to", "zip").exitCode()).isZero();
        assertThat(sample.run("skeletons", "--write", "--to", ".").exitCode()).isEqualTo(2);

        assertThat(Disk.filesUnder(sample.root.resolve("zip")))
                .map(Disk::read)
                .hasSize(2)
                .startsWith(skeleton);
        assertThat(sample.learnerFile("1")).hasContent(RIGHT_COUNTER);
    }

    @Test
    void aSkeletonThatHasDriftedFailsTheCheckUntilItIsWritten() {
        Path reference = sample.course.referenceSource("poolkatas/pool/Counter.java");
        Disk.write(reference, Disk.read(reference).replace("Starts again", "Goes back to zero"));

        assertThat(sample.run("skeletons", "--check").exitCode()).isEqualTo(1);
        assertThat(sample.run("skeletons", "--write").out()).contains("01-counter: written", "02-evens: up to date");
        assertThat(sample.run("skeletons", "--check").exitCode()).isZero();
    }
}
