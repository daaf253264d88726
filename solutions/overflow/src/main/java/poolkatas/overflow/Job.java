package poolkatas.overflow;

/**
 * Work described as data. A {@code Runnable} would not do: a lambda cannot be stored, and a serialized object breaks
 * when its class changes.
 *
 * @param type tells the handler what to do; at most {@value #MAX_TYPE} characters
 * @param payload what to do it to, in any text format; at most {@value #MAX_PAYLOAD} characters
 */
public record Job(String type, String payload) {

    static final int MAX_TYPE = 100;
    static final int MAX_PAYLOAD = 100_000;

    /**
     * Checks now what a database would refuse later, or the job would work until the day the pool is first saturated.
     *
     * @throws IllegalArgumentException if a part is too long, or holds a NUL or half of a surrogate pair
     */
    public Job {
        StorableText.check("type", type, MAX_TYPE);
        StorableText.check("payload", payload, MAX_PAYLOAD);
    }
}
