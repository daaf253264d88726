package poolkatas.katas.linkedqueue;

import java.util.ArrayList;
import java.util.Collection;

/** A list whose add() takes as long as the test likes, which holds a consumer in the middle of drainTo(). */
final class SlowSink extends ArrayList<String> {

    private static final long serialVersionUID = 1L;

    private final transient Runnable slowness;

    SlowSink(Runnable slowness) {
        this.slowness = slowness;
    }

    @Override
    public boolean add(String item) {
        slowness.run();
        return super.add(item);
    }

    @Override
    public boolean addAll(Collection<? extends String> items) {
        slowness.run();
        return super.addAll(items);
    }
}
