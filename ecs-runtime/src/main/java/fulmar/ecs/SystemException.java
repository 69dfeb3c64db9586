package fulmar.ecs;

/** A system threw, or broke a rule, while it was being set up or run. */
public final class SystemException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String systemId;

  SystemException(String systemId, Throwable cause) {
    super(describe(systemId, cause), cause);
    this.systemId = systemId;
  }

  /** The id of the system at fault. */
  public String systemId() {
    return systemId;
  }

  private static String describe(String systemId, Throwable cause) {
    String name = Owner.systemName(systemId);
    String message = cause.getMessage();
    return message != null && message.startsWith(name) ? message : name + " failed: " + cause;
  }
}
