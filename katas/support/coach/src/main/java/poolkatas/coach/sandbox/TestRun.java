package poolkatas.coach.sandbox;

import java.net.URLClassLoader;
import java.util.Locale;
import java.util.Set;
import org.junit.platform.engine.CancellationToken;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import poolkatas.coach.build.Toolchain;
import poolkatas.coach.sandbox.Wire.Kind;
import poolkatas.course.Origin;

/** Runs one request in the child, in a class loader of its own. */
record TestRun(Request request, Wire wire, Watchdog watchdog, Tail output) implements Runnable {

    // The class names that Surefire takes for tests.
    private static final String TEST_CLASSES = "(.*\\.)?(Test[^.$]*|[^.$]*(Tests?|TestCase))";

    @Override
    public void run() {
        OwnCode ownCode = new OwnCode(request.overlay());
        System.setProperty(Origin.PROPERTY, request.origin().name().toLowerCase(Locale.ROOT));
        System.setProperty("kata.quiet", "true");
        // The reporter does the stopping, whatever the origin.
        System.setProperty("kata.keepGoing", "true");
        try (URLClassLoader loader = Toolchain.loader(request.classPath(), TestRun.class.getClassLoader())) {
            Thread.currentThread().setContextClassLoader(loader);
            request.origin().check(loader, request.classes());
            CancellationToken stop = CancellationToken.create();
            LauncherFactory.create()
                    .execute(discovery()
                            .forExecution()
                            .cancellationToken(stop)
                            .listeners(new Reporter(this, ownCode, stop))
                            .build());
        } catch (IllegalStateException wrongOrigin) {
            wire.send(Kind.FAILED, String.valueOf(wrongOrigin.getMessage()), "");
        } catch (Throwable failure) {
            wire.send(Kind.FAILED, ownCode.describe(failure), output.text());
        }
    }

    private LauncherDiscoveryRequestBuilder discovery() {
        Selection selection = request.selection();
        LauncherDiscoveryRequestBuilder discovery = LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClasspathRoots(Set.of(request.tests())))
                .filters(ClassNameFilter.includeClassNamePatterns(TEST_CLASSES));
        if (!selection.tags().isEmpty()) {
            discovery.filters(TagFilter.includeTags(selection.tags()));
        }
        if (!selection.test().isEmpty()) {
            PostDiscoveryFilter named = test -> FilterResult.includedIf(
                    test.getSource().map(Reporter::idOf).orElse("").equals(selection.test()));
            discovery.filters(named);
        }
        return discovery;
    }
}
