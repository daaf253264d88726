package poolkatas.testkit.race.runtime;

import java.util.ArrayList;
import java.util.List;

/** Writes down what happens. Stacks are dear, so only the rerun of a failing schedule is traced. */
final class Trace {

    private final Execution execution;
    private final boolean on;
    private final List<Event> events = new ArrayList<>();

    Trace(Execution execution, boolean on) {
        this.execution = execution;
        this.on = on;
    }

    boolean isOn() {
        return on;
    }

    void step(Strand me, Site site) {
        if (on) {
            add(me, site.isInTest() ? Event.Kind.NOTE : Event.Kind.STEP, site.subject());
        }
    }

    void resumed(Strand me) {
        if (on && me.timeOuts <= 1) {
            add(me, Event.Kind.STEP, "wakes");
        }
    }

    void blocked(Strand me, String text) {
        if (on && me.timeOuts <= 1) {
            add(me, Event.Kind.NOTE, text);
        }
    }

    void note(Strand strand, String text) {
        if (on) {
            add(strand, Event.Kind.NOTE, text);
        }
    }

    void pause(Strand me, boolean woken) {
        if (on) {
            add(me, Event.Kind.PAUSE, woken ? "just after it is woken" : me.lastSite.moment());
        }
    }

    void twist(Strand strand, String text) {
        if (on) {
            add(strand, Event.Kind.TWIST, text);
        }
    }

    /** Keeps the caller's stack, for events that name it while another strand runs. */
    void locate(Strand me) {
        if (on) {
            me.lastStack = List.of(new Throwable().getStackTrace());
        }
    }

    private void add(Strand strand, Event.Kind kind, String text) {
        if (strand == Strand.calling()) {
            locate(strand);
        }
        if (execution.isRacing() || kind == Event.Kind.TWIST) {
            events.add(new Event(strand.name, kind, text, strand.lastStack));
        }
    }

    List<Event> events() {
        return events;
    }
}
