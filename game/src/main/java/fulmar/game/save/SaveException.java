package fulmar.game.save;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Why a save was not read or not written. The message gives the cause and the fix. */
public final class SaveException extends Exception {
  private static final long serialVersionUID = 1L;

  /** What stood in the way. */
  public enum Reason {
    NEWER,
    IN_USE,
    /** The file is no longer the one that was read. */
    CHANGED,
    UNREADABLE,
    UNWRITABLE
  }

  private final Reason reason;

  private SaveException(Reason reason, String message, @Nullable IOException cause) {
    super(message, cause);
    this.reason = reason;
  }

  static SaveException newer(Path file, String version) {
    return new SaveException(
        Reason.NEWER,
        file
            + " is from a newer version of Fulmar: its format is version "
            + version
            + ", and this one reads version "
            + SaveFormat.VERSION
            + ". It is left untouched. Update Fulmar, or play with another profile.",
        null);
  }

  static SaveException inUse(Path file) {
    return new SaveException(
        Reason.IN_USE,
        file + " is in use by another copy of Fulmar. Close that one, or use another profile.",
        null);
  }

  static SaveException changed(Path file) {
    return new SaveException(
        Reason.CHANGED,
        file + " has changed since it was read, so it is not overwritten. Start again to load it.",
        null);
  }

  static SaveException unreadable(Path file, IOException cause) {
    return new SaveException(
        Reason.UNREADABLE,
        file
            + " cannot be read ("
            + why(cause)
            + "). Check that it is a file, and its permissions.",
        cause);
  }

  static SaveException unwritable(Path file, IOException cause) {
    return new SaveException(
        Reason.UNWRITABLE,
        file
            + " cannot be written ("
            + why(cause)
            + "). Make room on its disk, or set FULMAR_HOME to a writable folder.",
        cause);
  }

  /** What stood in the way. */
  public Reason reason() {
    return reason;
  }

  private static String why(IOException cause) {
    return switch (cause) {
      case AccessDeniedException _ -> "permission denied";
      case FileAlreadyExistsException e -> e.getFile() + " is in the way";
      case FileSystemException e when e.getReason() != null -> e.getReason();
      default -> String.valueOf(cause.getMessage());
    };
  }
}
