package poolkatas.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static poolkatas.coach.SampleCourse.RIGHT_COUNTER;
import static poolkatas.coach.SampleCourse.counter;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import poolkatas.coach.build.Threads;
import poolkatas.coach.console.Screen;
import poolkatas.coach.verdict.Judge;
import poolkatas.coach.watch.Watch;

class WatchTest extends OnSampleCourse {

    private final BlockingQueue<Character> keys = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private FutureTask<Void> watch;

    @BeforeEach
    void startWatching() {
        StringWriter lineByLine = new StringWriter() {
            @Override
            public void flush() {
                toString().lines().forEach(lines::add);
                getBuffer().setLength(0);
            }
        };
        Screen screen = SampleCourse.screen(sample.root, lineByLine, lineByLine);
        watch = new FutureTask<>(() -> {
            try (Judge judge = new Judge(sample.course, sample.toolchain, Duration.ofSeconds(60))) {
                new Watch(screen, judge, new Watch.Options(null, false, true), keys).run(sample.kata("1"));
            }
            return null;
        });
        Threads.startDaemon("watch", watch);
    }

    @AfterEach
    void quits() {
        keys.add('q');
        assertThat(watch).succeedsWithin(Duration.ofSeconds(60));
    }

    @Test
    void seesARenameOverTheFileAndASaveThatKeepsItsSizeAndTime() throws Exception {
        assertThat(lines.take()).contains("Red is expected");

        FileTime time = FileTime.fromMillis(0);
        saveByRename(RIGHT_COUNTER, time);
        assertThat(lines.take()).contains("\"verdict\":\"passed\"");

        saveByRename(counter("return --count;"), time);
        assertThat(lines.take()).contains("\"verdict\":\"failed\"");
    }

    @Test
    void dropsARunThatANewerSaveHasOutdated() throws Exception {
        lines.take();
        Path started = sample.root.resolve("started");
        String signal = "new java.io.File(\"started\").mkdir();";
        saveByRename(counter(signal + "while (true) {}"), FileTime.fromMillis(0));
        while (!Files.exists(started)) {
            assertThat(lines.poll(10, TimeUnit.MILLISECONDS)).isNull();
        }

        saveByRename(RIGHT_COUNTER, FileTime.fromMillis(0));

        assertThat(lines.take()).contains("\"verdict\":\"passed\"");
    }

    @Test
    void hasKeysForRerunNextAndHint() throws InterruptedException {
        lines.take();
        keys.add('r');
        assertThat(lines.take()).contains("01-counter");
        keys.add('n');
        assertThat(lines.take()).contains("02-evens");
        keys.add('h');
        while (!lines.take().contains("./kata diff 02")) {
            assertThat(watch).isNotDone();
        }
    }

    private void saveByRename(String text, FileTime time) throws IOException {
        Path draft = Files.setLastModifiedTime(Files.writeString(sample.root.resolve("draft"), text), time);
        Files.move(draft, sample.learnerFile("1"), StandardCopyOption.ATOMIC_MOVE);
    }
}
