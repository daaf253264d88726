package poolkatas.testkit.race.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import poolkatas.testkit.race.runtime.Schedule.Choice;

/** Follows the schedule at each site, and collects the choices that it could have made after its last one. */
final class Steps {

    static final Site START = Site.inTest("starts");

    // A loop's later rounds seldom show anything that its first ones did not.
    private static final int VISITS = 3;

    private static final int LAPS_AFTER_A_NAP = 200;
    private static final long NAP = TimeUnit.MILLISECONDS.toNanos(1);

    private final Execution execution;
    private final Schedule schedule;
    private final int patience;
    private final List<Option> options = new ArrayList<>();
    private int optionsBeforeChecks;
    private int choicesMade;
    private long history;
    private boolean napped;

    Steps(Execution execution, Schedule schedule, int patience) {
        this.execution = execution;
        this.schedule = schedule;
        this.patience = patience;
    }

    /** Called before the strand does what the site says. Other strands may run before it returns. */
    void arrive(Strand me, Site site, Option.Kind pause) {
        if (me.unwatched > 0 || RealLocks.heldBy(me)) {
            return;
        }
        me.lastSite = site;
        me.spurious = Strand.Spurious.NO;
        boolean fresh = me.visit(2 * site.id()) <= VISITS;
        if (fresh) {
            execution.clock.news();
            mayPause(me, pause, false);
        }
        execution.turns.offer(me);
        if (fresh) {
            remember(me, site.key());
            execution.trace.step(me, site);
            if (site.kind() == Site.Kind.WAIT && me.role != Strand.Role.TEST) {
                me.spurious = switch (decide(me, Option.Kind.SPURIOUS_WAKE_UP, execution.isRacing() ? 1 : 2)) {
                    case 0 -> Strand.Spurious.NO;
                    case 1 -> Strand.Spurious.AT_ONCE;
                    default -> Strand.Spurious.AS_THE_SET_UP_ENDS;
                };
            }
        }
    }

    /** Between being woken and acting on it, a thread can be overtaken. */
    void woke(Strand me) {
        if (me.visit(2 * me.lastSite.id() + 1) <= VISITS) {
            mayPause(me, Option.Kind.PAUSE, true);
            execution.turns.offer(me);
            remember(me, ~me.lastSite.key());
            execution.trace.resumed(me);
        }
    }

    /** Called once in each round of a loop. A strand that only goes round gives up its turn, as if it slept. */
    void lap(Strand me) {
        if (me.unwatched == 0 && ++me.laps > patience) {
            napped = true;
            execution.clock.timedWaitBegins(NAP);
            me.laps -= LAPS_AFTER_A_NAP;
            execution.trace.blocked(me, "goes round and round");
            execution.turns.demote(me);
            execution.turns.await(me, Strand.State.NAPPING, NAP);
        }
    }

    // A pause lasts until the others are blocked. Where threads poll, a second kind also outlasts their short waits.
    private void mayPause(Strand me, Option.Kind kind, boolean woken) {
        if (!execution.isRacing()) {
            return;
        }
        boolean brief = decide(me, kind, execution.turns.anotherCanRun(me) ? 1 : 0) > 0;
        boolean lasting = decide(me, kind, execution.clock.somebodyPolls() && !brief ? 1 : 0) > 0;
        if (brief || lasting) {
            execution.trace.pause(me, woken);
            execution.turns.demote(me);
        }
        if (lasting) {
            execution.clock.news();
            execution.turns.await(me, Strand.State.HELD, Clock.POLLING_PERIOD);
            execution.clock.news();
        }
    }

    /** Returns the schedule's answer: 0 for the default, or one of the alternatives, which count from 1. */
    int decide(Strand me, Option.Kind kind, int alternatives) {
        int decision = me.decisions++;
        for (Choice choice : schedule.choices()) {
            if (choice.strand() == me.index && choice.decision() == decision && choice.answer() <= alternatives) {
                choicesMade++;
                remember(me, mix(decision, choice.answer()));
                return choice.answer();
            }
        }
        if (choicesMade == schedule.choices().size()) {
            for (int answer = 1; answer <= alternatives; answer++) {
                long outcome = mix(mix(mix(mix(history, priorities()), me.index), decision), answer);
                options.add(new Option(new Choice(me.index, decision, answer), kind, me.lastSite, outcome));
            }
        }
        return 0;
    }

    // Two starting orders that differ only in threads that have finished have the same future.
    private long priorities() {
        if (!execution.isRacing()) {
            return schedule.order();
        }
        long ranking = 0;
        for (Strand strand : execution.strands) {
            if (!strand.isFinished()) {
                ranking = mix(ranking, 2L * rank(strand) + (strand.priority < execution.workerPriority() ? 1 : 0));
            }
        }
        return ranking;
    }

    private int rank(Strand strand) {
        int ahead = 0;
        for (Strand other : execution.strands) {
            ahead += !other.isFinished() && other.priority < strand.priority ? 1 : 0;
        }
        return ahead;
    }

    private void remember(Strand me, long event) {
        history = mix(mix(history, me.index), event);
    }

    private static long mix(long hash, long value) {
        return Long.rotateLeft((hash + value + 1) * 0x9E3779B97F4A7C15L, 29);
    }

    void raceEnded() {
        optionsBeforeChecks = options.size();
    }

    List<Option> options() {
        return options.subList(0, optionsBeforeChecks);
    }

    boolean napped() {
        return napped;
    }
}
