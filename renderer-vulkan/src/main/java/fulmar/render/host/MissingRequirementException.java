package fulmar.render.host;

/** This machine lacks something. The message is for a player: what it is, and how to get it. */
public final class MissingRequirementException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /**
   * Creates the exception from two sentences.
   *
   * @param problem what is missing
   * @param remedy how to get it
   */
  public MissingRequirementException(String problem, String remedy) {
    super(problem + " " + remedy);
  }

  /** Creates the exception, and keeps its cause for the log. */
  public MissingRequirementException(String problem, String remedy, Throwable cause) {
    super(problem + " " + remedy, cause);
  }
}
