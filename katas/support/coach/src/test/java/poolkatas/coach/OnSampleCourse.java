package poolkatas.coach;

import java.net.URISyntaxException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a course of its own. */
@Timeout(120)
abstract class OnSampleCourse {

    SampleCourse sample;

    @BeforeEach
    void copyCourse(@TempDir Path temp) throws URISyntaxException {
        sample = new SampleCourse(temp);
    }
}
