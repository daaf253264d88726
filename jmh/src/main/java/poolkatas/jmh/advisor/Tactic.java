package poolkatas.jmh.advisor;

import java.util.NavigableSet;
import java.util.Optional;

/** One way to get from the curve so far to a pick. */
interface Tactic {

    /** A size to glance at before anything else is worth doing. */
    Optional<Integer> unexplored();

    /** The sizes for the next round. */
    NavigableSet<Integer> deciding();

    /** How many samples in a row each of those should get, if there is time. */
    int repeats();

    int pick();

    /** Whether enough has been measured around the pick for the search to stop at all. */
    boolean isFounded();

    /** Whether more samples are unlikely to overturn the pick. */
    boolean isCertain();
}
