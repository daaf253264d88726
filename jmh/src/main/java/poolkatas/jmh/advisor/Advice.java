package poolkatas.jmh.advisor;

import java.util.List;

/**
 * The advisor's answer.
 *
 * @param targetMet true too if there was no target
 * @param reasons whole sentences; the verdict on the target, if any, comes first
 */
record Advice(PoolConfig config, boolean targetMet, List<String> reasons) {}
