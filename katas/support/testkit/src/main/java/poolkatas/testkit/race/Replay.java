package poolkatas.testkit.race;

import java.nio.file.Path;
import java.util.Set;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;
import poolkatas.testkit.race.search.ReplayId;

/** The JVM behind {@code kata replay}. It ends with the kata command's exit codes. */
public final class Replay {

    private Replay() {}

    /** Runs the test, in the folder of classes given as the argument, whose race the system property names. */
    public static void main(String[] args) {
        ReplayId id = ReplayId.requested().orElseThrow();
        PostDiscoveryFilter named = test -> FilterResult.includedIf(owns(test, id));
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClasspathRoots(Set.of(Path.of(args[0]))))
                                .filters(named)
                                .build(),
                        listener,
                        new TestExecutionListener() {
                            @Override
                            public void reportingEntryPublished(TestIdentifier test, ReportEntry entry) {
                                entry.getKeyValuePairs().values().forEach(System.out::println);
                            }
                        });
        TestExecutionSummary summary = listener.getSummary();
        if (summary.getTestsFoundCount() == 0) {
            System.out.println("No test of this kata has the race " + id + ". Was it reported for another?");
            System.exit(2);
        }
        summary.getFailures()
                .forEach(failure -> System.out.println(failure.getException().getMessage()));
        System.exit(summary.getFailures().isEmpty() ? 0 : 1);
    }

    private static boolean owns(TestDescriptor test, ReplayId id) {
        return test.getSource().orElse(null) instanceof MethodSource source
                && source.getJavaMethod().isAnnotationPresent(RaceTest.class)
                && id.belongsTo(Explorer.nameOf(source.getJavaClass(), source.getJavaMethod()));
    }
}
