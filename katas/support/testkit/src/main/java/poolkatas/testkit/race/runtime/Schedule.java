package poolkatas.testkit.race.runtime;

import java.util.ArrayList;
import java.util.List;

/**
 * All that is needed to run a scenario the same way again. The runnable thread of the highest priority always runs;
 * waits end only for a reason; notify() wakes the oldest waiter. The choices are the exceptions to this.
 *
 * @param order which permutation of the actors and the workers gives their priorities
 */
public record Schedule(int order, List<Choice> choices) {

    /**
     * One departure from the default.
     *
     * @param strand the thread, counted in order of creation
     * @param decision which of that thread's decisions it is
     * @param answer which of the alternatives is taken, counted from 1
     */
    public record Choice(int strand, int decision, int answer) {}

    public Schedule with(Choice choice) {
        List<Choice> more = new ArrayList<>(choices);
        more.add(choice);
        return new Schedule(order, more);
    }

    public Schedule without(Choice choice) {
        List<Choice> fewer = new ArrayList<>(choices);
        fewer.remove(choice);
        return new Schedule(order, fewer);
    }

    /** Puts the items in this schedule's order. The first n! orders move only the first n items. */
    <T> List<T> arrange(List<T> items) {
        List<T> arranged = new ArrayList<>();
        int digits = order;
        for (T item : items) {
            int places = arranged.size() + 1;
            arranged.add(arranged.size() - digits % places, item);
            digits /= places;
        }
        return arranged;
    }
}
