package poolkatas.overflow;

/**
 * One attempt at a stored job.
 *
 * @param id the job's place in the store's order
 * @param attempt counts from 1, and tells this claim from a later one on the same job
 */
public record Claim(long id, Job job, int attempt) {}
