package poolkatas.coach.audit;

import java.util.Optional;
import poolkatas.coach.verdict.Judge;

/** One thing that the course says of its tests, such as that they catch a certain mistake. */
public record Claim(String name, Trial trial) {

    /** Puts a claim to the test. It finds nothing if the claim turns out not to be of the kind asked for. */
    interface Trial {
        Optional<Finding> run(Judge judge) throws InterruptedException;
    }
}
