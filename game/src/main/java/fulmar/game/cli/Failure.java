package fulmar.game.cli;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.UnknownIdException;
import fulmar.assets.terrain.UnfitWorldException;
import fulmar.render.host.DeviceLostException;
import fulmar.render.host.MissingRequirementException;
import java.nio.file.InvalidPathException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParameterException;

/**
 * An exception as a person is told of it.
 *
 * @param message the cause and the fix
 * @param worthLogging whether the stack trace says more than the message does
 */
record Failure(ExitStatus status, String message, boolean worthLogging) {
  /** Finds the outermost exception that was written for a person, since workers wrap theirs. */
  static Failure of(Throwable thrown) {
    for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
      Failure known = known(cause);
      if (known != null) {
        return known;
      }
    }
    return new Failure(
        ExitStatus.FAILED,
        "Fulmar stopped on a fault of its own; please report it: " + firstLine(thrown),
        true);
  }

  private static @Nullable Failure known(Throwable thrown) {
    return switch (thrown) {
      case ParameterException e -> new Failure(ExitStatus.USAGE, Usage.explain(e), false);
      case UnknownIdException e -> worded(ExitStatus.USAGE, e);
      case ContentException e -> worded(ExitStatus.FAILED, e);
      case UnfitWorldException e -> worded(ExitStatus.FAILED, e);
      case CommandException e -> worded(e.status(), e);
      case MissingRequirementException e -> worded(ExitStatus.MACHINE, e);
      case InvalidPathException e ->
          new Failure(
              ExitStatus.USAGE,
              "This system cannot use the path \""
                  + e.getInput()
                  + "\" ("
                  + e.getReason()
                  + "). Choose a plainer name, there or in FULMAR_HOME or FULMAR_CACHE.",
              false);
      case DeviceLostException e -> new Failure(ExitStatus.MACHINE, firstLine(e), true);
      case OutOfMemoryError _ ->
          new Failure(
              ExitStatus.MACHINE,
              "Fulmar ran out of memory. Close other programs, or allow it more with"
                  + " FULMAR_JAVA_OPTS=-Xmx4g.",
              true);
      case UnsatisfiedLinkError e ->
          new Failure(
              ExitStatus.MACHINE,
              "A native library could not be loaded ("
                  + firstLine(e)
                  + "). Run 'fulmar doctor' to see what this machine lacks.",
              true);
      default -> null;
    };
  }

  private static Failure worded(ExitStatus status, Throwable thrown) {
    return new Failure(status, String.valueOf(thrown.getMessage()), thrown.getCause() != null);
  }

  private static String firstLine(Throwable thrown) {
    String message = thrown.getMessage();
    String kind = thrown.getClass().getSimpleName();
    return message == null ? kind : message.lines().findFirst().orElse(kind);
  }
}
