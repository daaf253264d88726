package poolkatas.samples;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** One-place buffers for the explorer to judge. Each is correct unless it is given a flaw. */
public final class Mailboxes {

    public enum Flaw {
        NONE,
        IF_INSTEAD_OF_WHILE,
        WAKES_ONE,
        RESTARTS_TIME_OUT,
        IGNORES_ITEM_AFTER_TIME_OUT
    }

    public interface Mailbox {
        void put(String item) throws InterruptedException;

        String take() throws InterruptedException;
    }

    private Mailboxes() {}

    public static final class OnMonitor implements Mailbox {
        private final Flaw flaw;
        private String slot;

        public OnMonitor(Flaw flaw) {
            this.flaw = flaw;
        }

        @Override
        public synchronized void put(String item) throws InterruptedException {
            while (slot != null) {
                wait();
            }
            slot = item;
            wake();
        }

        @Override
        public String take() throws InterruptedException {
            synchronized (this) {
                while (slot == null) {
                    wait();
                    if (flaw == Flaw.IF_INSTEAD_OF_WHILE) {
                        break;
                    }
                }
                String item = slot;
                slot = null;
                wake();
                return item;
            }
        }

        private void wake() {
            if (flaw == Flaw.WAKES_ONE) {
                notify();
            } else {
                notifyAll();
            }
        }
    }

    public static final class OnLock implements Mailbox {
        private final Lock lock = new ReentrantLock();
        private final Condition filled = lock.newCondition();
        private final Queue<String> items = new ArrayDeque<>();
        private final Flaw flaw;
        private int pollers;

        public OnLock(Flaw flaw) {
            this.flaw = flaw;
        }

        @Override
        public void put(String item) {
            lock.lock();
            try {
                items.add(item);
                filled.signal();
            } finally {
                lock.unlock();
            }
        }

        @Override
        public String take() throws InterruptedException {
            lock.lockInterruptibly();
            try {
                while (items.isEmpty()) {
                    filled.await();
                    if (flaw == Flaw.IF_INSTEAD_OF_WHILE) {
                        break;
                    }
                }
                return items.poll();
            } finally {
                lock.unlock();
            }
        }

        /** Succeeds only if a poller is there to take the item. */
        public boolean handOver(String item) {
            lock.lock();
            try {
                if (pollers == 0) {
                    return false;
                }
                put(item);
                return true;
            } finally {
                lock.unlock();
            }
        }

        public String poll(long time, TimeUnit unit) throws InterruptedException {
            lock.lock();
            pollers++;
            try {
                long nanos = unit.toNanos(time);
                while (items.isEmpty() && nanos > 0) {
                    nanos = filled.awaitNanos(flaw == Flaw.RESTARTS_TIME_OUT ? unit.toNanos(time) : nanos);
                }
                return nanos <= 0 && flaw == Flaw.IGNORES_ITEM_AFTER_TIME_OUT ? null : items.poll();
            } finally {
                pollers--;
                lock.unlock();
            }
        }
    }
}
