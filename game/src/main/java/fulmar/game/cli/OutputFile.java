package fulmar.game.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.TypeConversionException;

/**
 * A file that a command was asked to write. The path is tried before the long work begins, and the
 * file appears whole or not at all.
 */
final class OutputFile {
  /** Produces the file's bytes. */
  interface Contents {
    void writeTo(OutputStream stream) throws IOException;
  }

  private final Path path;

  private OutputFile(Path path) {
    this.path = path;
  }

  /**
   * Checks that {@code path} can be written, and leaves nothing there. Missing folders are made.
   *
   * @throws CommandException with the cause and the fix, if it cannot
   */
  static OutputFile at(Path path) {
    var file = new OutputFile(path.toAbsolutePath());
    if (Files.isDirectory(file.path)) {
      throw file.refusal("it is a folder. Add a file name to the path.");
    }
    if (Files.exists(file.path) && !Files.isWritable(file.path)) {
      throw file.refusal("it is read-only. Choose another name, or make it writable.");
    }
    Path nearest = nearestExisting(file.folder());
    if (!Files.isDirectory(nearest)) {
      throw file.refusal(nearest + " is not a folder. Choose a path inside a folder.");
    }
    if (!file.isDeviceOrPipe()) {
      try {
        Files.delete(Files.createFile(draftIn(nearest)));
      } catch (IOException e) {
        throw file.refusal(
            "no file can be made in "
                + nearest
                + because(e)
                + ". Choose a folder you can write to.");
      }
    }
    return file;
  }

  /** As {@link #at}, for a file in a folder whose path was typed. */
  static OutputFile in(String folder, String name) {
    try {
      return at(parse((folder.isEmpty() ? "." : folder) + File.separator + name));
    } catch (TypeConversionException e) {
      throw new CommandException(ExitStatus.USAGE, Objects.requireNonNull(e.getMessage()), e);
    }
  }

  /** Reads a file's path as typed. A {@link Path} forgets the last slash, which means a folder. */
  static Path parse(String text) {
    if (text.endsWith("/") || text.endsWith(File.separator)) {
      throw new TypeConversionException("'" + text + "' is a folder. Add a file name to the path.");
    }
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new TypeConversionException(
          "'" + text + "' is not a path here (" + e.getReason() + "). Choose a plainer name.");
    }
  }

  /** The path itself if it exists, or else the closest thing above it that does. */
  static Path nearestExisting(Path path) {
    Path parent = path.getParent();
    return Files.exists(path) || parent == null ? path : nearestExisting(parent);
  }

  Path path() {
    return path;
  }

  /** Writes the file. If that fails, whatever was at the path before is still there. */
  void write(Contents contents) {
    try {
      if (isDeviceOrPipe()) {
        try (var stream = new BufferedOutputStream(Files.newOutputStream(path))) {
          contents.writeTo(stream);
        }
      } else {
        Files.createDirectories(Files.exists(folder()) ? folder().toRealPath() : folder());
        replace(Files.exists(path) ? path.toRealPath() : path, contents);
      }
    } catch (IOException e) {
      throw new CommandException(
          ExitStatus.USAGE,
          "Cannot write " + path + because(e) + ". Choose another path, or free some space.",
          e);
    }
  }

  private static void replace(Path target, Contents contents) throws IOException {
    Path draft = draftIn(target.resolveSibling(""));
    try {
      try (var stream = new BufferedOutputStream(Files.newOutputStream(draft, CREATE_NEW))) {
        contents.writeTo(stream);
      }
      Files.move(draft, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Not {@code createTempFile}, whose files only their owner may read. */
  private static Path draftIn(Path folder) {
    return folder.resolve(".fulmar-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
  }

  /** Such a path is written in place: a rename would put a plain file where the device was. */
  private boolean isDeviceOrPipe() {
    return Files.exists(path) && !Files.isRegularFile(path);
  }

  private Path folder() {
    return path.resolveSibling("");
  }

  private CommandException refusal(String why) {
    return new CommandException(ExitStatus.USAGE, "Cannot write " + path + ": " + why);
  }

  private static String because(IOException e) {
    String reason =
        switch (e) {
          case AccessDeniedException _ -> "Permission denied";
          case FileSystemException refused -> refused.getReason();
          default -> e.getMessage();
        };
    return " (" + Objects.requireNonNullElse(reason, "The system refuses") + ")";
  }
}
