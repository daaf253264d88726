package poolkatas.stress.ops;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.ThreadFactory;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import poolkatas.ops.NamedThreadFactory;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("Two submitters ask one factory for a thread at the same moment.")
@Outcome(
        id = {"io-1, io-2", "io-2, io-1"},
        expect = ACCEPTABLE,
        desc = "Each thread has a number of its own.")
@Outcome(
        expect = FORBIDDEN,
        desc = "Both read the counter before either had raised it, so a thread dump cannot tell the two apart.")
@Twin(kata = "17-monitoring", mistake = "plain-field-shared")
@State
public class TwoThreadsNamedAtOnce extends Sample {

    private final ThreadFactory factory = new NamedThreadFactory("io", true, (thread, failure) -> {});

    @Actor
    public void first(LL_Result result) {
        lineUp();
        result.r1 = factory.newThread(() -> {}).getName();
    }

    @Actor
    public void second(LL_Result result) {
        lineUp();
        result.r2 = factory.newThread(() -> {}).getName();
    }
}
