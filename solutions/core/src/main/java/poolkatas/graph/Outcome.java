package poolkatas.graph;

/** How one node of a graph ended. */
public sealed interface Outcome<V> {

    /** Its step returned this value, which may be null. */
    record Succeeded<V>(V value) implements Outcome<V> {}

    /** Its step threw this, or the executor did when it was given the node. */
    record Failed<V>(Throwable cause) implements Outcome<V> {}

    /** Its step never ran, because a node that it needs had failed or been skipped. */
    record Skipped<V>() implements Outcome<V> {}

    /** Its step never ran, because the run was cancelled first. */
    record Cancelled<V>() implements Outcome<V> {}
}
