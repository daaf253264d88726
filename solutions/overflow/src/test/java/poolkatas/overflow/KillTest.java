package poolkatas.overflow;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Kills a busy process again and again. {@code -Doverflow.kills} says how often, {@code -Doverflow.seed} when. */
class KillTest {

    private static final int KILLS = Integer.getInteger("overflow.kills", 2);
    private static final long SEED = Long.getLong("overflow.seed", 1);
    private static final Duration LEASE = Duration.ofMillis(500);
    private static final long NUMBERS_PER_LIFE = 1_000_000_000;

    @ParameterizedTest
    @MethodSource("poolkatas.overflow.ScratchDatabase#available")
    @Timeout(value = 10, unit = MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void noStoredJobIsLost(ScratchDatabase.Kind kind) throws IOException {
        Random random = new Random(SEED);
        Set<Long> stored = new HashSet<>();
        List<Long> ran = new ArrayList<>();
        int rescued = 0;
        try (ScratchDatabase database = ScratchDatabase.create(kind)) {
            for (int life = 0; life < KILLS; life++) {
                try (NodeProcess node =
                        new NodeProcess(database.url(), Node.Role.FLOOD, LEASE, life * NUMBERS_PER_LIFE)) {
                    node.go();
                    node.readUntilStored(1 + random.nextInt(400));
                    // Or the kill would always come just after a commit.
                    LockSupport.parkNanos(random.nextInt(5_000_000));
                    node.kill();
                    node.readToEnd();
                    stored.addAll(node.stored);
                    ran.addAll(node.ran);
                    rescued += without(node.stored, node.ran).size();
                }
            }
            try (NodeProcess last = new NodeProcess(database.url(), Node.Role.DRAIN, LEASE, 0)) {
                last.go();
                assertThat(last.readToEnd()).as("the last node's exit code").isZero();
                ran.addAll(last.ran);
            }
        }

        assertThat(without(stored, ran)).as("stored jobs that never ran").isEmpty();
        assertThat(rescued).as("stored jobs that a kill came before").isGreaterThanOrEqualTo(KILLS);
        System.out.printf(
                "%s: %d kills, %d jobs stored, %d of them run by a later process, none lost, %d runs repeated%n",
                kind,
                KILLS,
                stored.size(),
                rescued,
                ran.size() - Set.copyOf(ran).size());
    }

    private static Set<Long> without(Collection<Long> all, Collection<Long> some) {
        Set<Long> rest = new HashSet<>(all);
        rest.removeAll(Set.copyOf(some));
        return rest;
    }
}
