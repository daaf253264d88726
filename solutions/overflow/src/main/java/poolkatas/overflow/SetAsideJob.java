package poolkatas.overflow;

/** A job that has used up its attempts, and the error of the last one. */
public record SetAsideJob(Job job, int attempts, String error) {}
