package poolkatas.coach.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Loads JUnit and AssertJ while a new child has nothing else to do, so that its first real run is quick. */
final class Rehearsal {

    static void run() {
        LauncherFactory.create()
                .execute(LauncherDiscoveryRequestBuilder.request()
                        .selectors(DiscoverySelectors.selectClass(Rehearsal.class))
                        .build());
    }

    @Test
    void loadsAssertions() {
        assertThat(Runtime.version().feature()).isPositive();
    }
}
