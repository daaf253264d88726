package poolkatas.schedule;

import java.util.concurrent.DelayQueue;

/** The JDK's delay queue under our name. */
@SuppressWarnings("rawtypes") // Only the raw type can pass for a queue of Runnables.
public final class TimerQueue extends DelayQueue {}
