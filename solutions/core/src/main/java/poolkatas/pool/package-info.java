/**
 * A thread pool with the API and behaviour of {@link java.util.concurrent.ThreadPoolExecutor}, one idea to a class.
 *
 * <p>{@link poolkatas.pool.ThreadPool} is the public face. Behind it, {@code Admission} decides what happens to a new
 * task, {@code WorkerLoop} runs tasks, {@code KeepAlive} decides when a worker leaves, and {@code Lifecycle} stops the
 * pool. No part knows another: each talks to a small seam, and {@code Wiring} joins the seams.
 */
@NullMarked
package poolkatas.pool;

import org.jspecify.annotations.NullMarked;
