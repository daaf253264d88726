package poolkatas.jmh.advisor;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DurationsTest {

    @ParameterizedTest
    @CsvSource({"2ms, 2000", "2 ms, 2000", "250us, 250", "250µs, 250", "1.5s, 1500000", ".5MS, 500", "0ms, 0"})
    void readsANumberAndAUnit(String text, long micros) {
        assertThat(Durations.parse(text)).isEqualTo(Duration.ofNanos(micros * 1000));
    }

    @Test
    void takesAUnitThatTheShellSplitOff() {
        SizeCommand command = new SizeCommand();

        command.commandLine().parseArgs("--cpu", "2", "ms", "--wait=18ms", "--json");

        assertThat(command.task.cpu).isEqualTo(Duration.ofMillis(2));
        assertThat(command.task.waiting).isEqualTo(Duration.ofMillis(18));
        assertThat(command.json).isTrue();
    }
}
