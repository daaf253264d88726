package poolkatas.queue;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Walks over a copy of a queue's items, and removes from the queue itself. */
final class SnapshotIterator<E> implements Iterator<E> {

    private final Iterator<E> copy;
    private final Consumer<Predicate<E>> removeFirstMatch;
    private final List<E> passedAndKept = new ArrayList<>();
    private boolean canRemove;

    SnapshotIterator(List<E> copy, Consumer<Predicate<E>> removeFirstMatch) {
        this.copy = copy.iterator();
        this.removeFirstMatch = removeFirstMatch;
    }

    @Override
    public boolean hasNext() {
        return copy.hasNext();
    }

    @Override
    public E next() {
        E item = copy.next();
        passedAndKept.add(item);
        canRemove = true;
        return item;
    }

    // An equal item will not do, and if the very same object is queued twice, nor will the one already passed.
    @Override
    @SuppressWarnings("ReferenceEquality")
    public void remove() {
        if (!canRemove) {
            throw new IllegalStateException("remove() must follow a call of next()");
        }
        canRemove = false;
        E last = passedAndKept.removeLast();
        AtomicLong toSkip = new AtomicLong(
                passedAndKept.stream().filter(item -> item == last).count());
        removeFirstMatch.accept(item -> item == last && toSkip.getAndDecrement() == 0);
    }
}
