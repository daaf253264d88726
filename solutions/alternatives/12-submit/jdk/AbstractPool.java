package poolkatas.future;

import java.util.concurrent.AbstractExecutorService;

/** The JDK's base class under our name. */
public abstract class AbstractPool extends AbstractExecutorService {}
