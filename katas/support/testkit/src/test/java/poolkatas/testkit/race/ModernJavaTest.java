package poolkatas.testkit.race;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import poolkatas.samples.Modern;
import poolkatas.samples.Modern.Launch;

/** Thread builders, waits that take a Duration, and statements before super(). */
class ModernJavaTest {

    private static final Duration HOUR = Duration.ofHours(1);

    private final Modern modern = new Modern();

    @RaceTest
    void aBuildersThreadsAreScheduledAndJoined(Race race) {
        Actor<Integer> caller = race.actorWithResult("caller", () -> {
            int result = 0;
            for (Launch launch : Launch.values()) {
                result = modern.computeInThread(launch, HOUR);
            }
            return result;
        });
        race.run();

        assertThat(caller.result()).isEqualTo(2 * Launch.values().length);
        assertThat(race.threadsStarted()).isEqualTo(Launch.values().length);
    }

    @Finds("Data race on Modern.result")
    @RaceTest
    void aJoinOfNoTimeDoesNotWait(Race race) {
        race.actor("caller", () -> modern.computeInThread(Launch.START, Duration.ZERO));
        race.run();
    }

    @RaceTest
    void aBuildersSettingsAreKept(Race race) {
        Actor<String> caller = race.actorWithResult("caller", Modern::nameSeenByHandler);
        race.run();

        assertThat(caller.result()).isEqualTo("clerk-7");
    }

    @RaceTest
    void aSleepIsOnTheExplorersClock(Race race) {
        Actor<Duration> sleeper = race.actorWithResult("sleeper", () -> Modern.timeSlept(Duration.ofMillis(500)));
        race.run();

        assertThat(sleeper.result()).isGreaterThanOrEqualTo(Duration.ofMillis(500));
    }

    @RaceTest
    void aConstructorMaySetAFieldBeforeSuper(Race race) {
        Actor<Integer> caller = race.actorWithResult("caller", () -> {
            Modern.Early thread = new Modern.Early(4);
            thread.start();
            thread.join();
            return thread.steps();
        });
        race.run();

        assertThat(caller.result()).isEqualTo(5);
    }

    @Finds({"cannot schedule", "newVirtualThreadPerTaskExecutor"})
    @RaceTest
    void virtualThreadsAreRefusedByName(Race race) {
        race.actor("caller", Modern::runOnVirtualThread);
        race.run();
    }
}
