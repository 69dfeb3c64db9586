package fulmar.game.cli;

import org.jspecify.annotations.Nullable;

/** Ends a command with a status, and a message that names the cause and the fix. */
final class CommandException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final ExitStatus status;

  CommandException(ExitStatus status, String message) {
    this(status, message, null);
  }

  CommandException(ExitStatus status, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.status = status;
  }

  ExitStatus status() {
    return status;
  }
}
