package fulmar.game.cli;

/**
 * What a command does once its arguments are parsed. A command that only groups others, as {@code
 * bench} does, is not a job.
 */
interface Job {
  /**
   * Does the work. A job cannot reach standard output: its result is the report, and its progress
   * goes to {@link Invocation#err()}.
   *
   * @throws Exception anything, for {@link Failure} to put into words
   */
  Report run(Invocation invocation) throws Exception;
}
