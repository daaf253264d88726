package poolkatas.coach.sandbox;

import java.util.ArrayList;
import java.util.List;
import poolkatas.coach.sandbox.Outcome.Failure;
import poolkatas.coach.sandbox.Wire.Message;

/** Adds a child's messages up to an {@link Outcome}. */
final class Tally {

    private final Observer observer;
    private final List<Failure> failures = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private int total;
    private int passed;
    private int skipped;
    private String test = "";
    private String name = "before the first test";

    Tally(Observer observer) {
        this.observer = observer;
    }

    void add(Message message) {
        switch (message.kind()) {
            case PLANNED -> total = Integer.parseInt(message.field(0));
            case STARTED -> {
                test = message.field(0);
                name = message.field(1);
                observer.started(name, passed + skipped + failures.size() + 1, total);
            }
            case PASSED -> {
                passed++;
                observer.passed(name, List.copyOf(notes));
                notes.clear();
            }
            case SKIPPED -> skipped++;
            case FAILED -> failures.add(new Failure(test, name, message.field(0), message.field(1), false));
            case NOTE -> notes.add(message.field(0));
            default -> throw new IllegalStateException("Unexpected " + message);
        }
    }

    Outcome ranAway(String reason, String output) {
        failures.add(new Failure(test, name, reason, output, true));
        return outcome();
    }

    Outcome outcome() {
        return new Outcome(total, passed, skipped, List.copyOf(failures));
    }
}
