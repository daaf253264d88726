package poolkatas.jmh.advisor;

import poolkatas.jmh.load.Pools;

/**
 * A pool's settings, and the two ways to write them down.
 *
 * @param queue 0 for a direct handoff
 */
record PoolConfig(int core, int max, int queue, Policy policy) {

    /** The rejection policies that the advisor chooses between. */
    enum Policy {
        ABORT("AbortPolicy"),
        CALLER_RUNS("CallerRunsPolicy");

        private final String className;

        Policy(String className) {
            this.className = className;
        }

        String className() {
            return className;
        }
    }

    String asConstructorCall() {
        return """
                new ThreadPoolExecutor(
                        %s, %s, %s, TimeUnit.SECONDS,
                        %s,
                        new ThreadPoolExecutor.%s());
                """.formatted(
                        core,
                        max,
                        Pools.KEEP_ALIVE_SECONDS,
                        queue == 0 ? "new SynchronousQueue<>()" : "new LinkedBlockingQueue<>(" + queue + ")",
                        policy.className());
    }

    String asSpringProperties() {
        String properties = """
                spring.task.execution.pool.core-size=%s
                spring.task.execution.pool.max-size=%s
                spring.task.execution.pool.queue-capacity=%s
                spring.task.execution.pool.keep-alive=%ss
                """.formatted(core, max, queue, Pools.KEEP_ALIVE_SECONDS);
        return policy == Policy.ABORT
                ? properties
                : properties + "# No property sets the policy: use a ThreadPoolTaskExecutorCustomizer bean.\n";
    }
}
