package poolkatas.pool;

/**
 * The run state and the worker count, as one value, so that one compare-and-set can check the first and change the
 * second. Apart, a worker could be added to a pool that has just found itself empty and terminated.
 *
 * @param workers the workers that hold a slot: counted from before their thread exists until they decide to leave
 */
record Status(RunState state, int workers) {

    boolean isRunning() {
        return state == RunState.RUNNING;
    }

    Status withState(RunState next) {
        return new Status(next, workers);
    }

    Status plusWorker() {
        return new Status(state, workers + 1);
    }

    Status minusWorker() {
        return new Status(state, workers - 1);
    }
}
