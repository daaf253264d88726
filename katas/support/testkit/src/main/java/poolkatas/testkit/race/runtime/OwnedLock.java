package poolkatas.testkit.race.runtime;

import org.jspecify.annotations.Nullable;

/** Stands in for AbstractOwnableSynchronizer, so that the explorer knows which locks a strand holds. */
public abstract class OwnedLock {

    private @Nullable Thread owner;

    protected OwnedLock() {}

    protected final void setExclusiveOwnerThread(@Nullable Thread thread) {
        long bit = Strand.current().execution.accesses.bitOf(this);
        if (owner instanceof ModelThread former && former.strand != null) {
            former.strand.locks &= ~bit;
        }
        if (thread instanceof ModelThread next && next.strand != null) {
            next.strand.locks |= bit;
        }
        owner = thread;
    }

    protected final @Nullable Thread getExclusiveOwnerThread() {
        return owner;
    }
}
