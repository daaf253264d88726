package poolkatas.overflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class BadInputTest {

    private static final Duration SECOND = Duration.ofSeconds(1);

    @Test
    void aJobHoldsOnlyWhatEveryDatabaseGivesBack() {
        assertRefused(() -> new Job("t".repeat(101), ""), "type may have 100 characters, but has 101");
        assertRefused(() -> new Job("t", "p".repeat(100_001)), "payload may have 100000");
        assertRefused(() -> new Job("t", "a\0b"), "payload holds a NUL");
        assertRefused(() -> new Job("\ud83e", ""), "surrogate");
    }

    @Test
    void anErrorCutInsideAPairIsStillStorable() {
        assertThat(StorableText.fit("a\0\ud83e\uddf5\ud83e\uddf5", 5)).isEqualTo("a\ufffd\ud83e\uddf5\ufffd");
    }

    @Test
    void impossibleSettingsAreNamed() {
        assertRefused(() -> new StoreRules(0, SECOND, 1, SECOND), "limit");
        assertRefused(() -> new StoreRules(1, Duration.ZERO, 1, SECOND), "lease");
        assertRefused(() -> new StoreRules(1, SECOND, 1, Duration.ofSeconds(Long.MAX_VALUE)), "retryDelay");
        assertRefused(() -> new PoolSettings(1, 0, SECOND, SECOND), "capacity");
        assertRefused(() -> new PoolSettings(1, 1, SECOND, Duration.ZERO), "pollEvery");
    }

    @Test
    void unusableLocationsAreRefused() {
        assertRefused(() -> Databases.config("postgres://127.0.0.1/jobs"), "jdbc:postgresql:");
        assertRefused(() -> Databases.h2Url(Path.of("jobs;old")), "';'");
    }

    private static void assertRefused(Runnable call, String message) {
        assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(message);
    }
}
