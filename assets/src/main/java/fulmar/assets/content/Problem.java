package fulmar.assets.content;

/**
 * One mistake in a content file.
 *
 * @param file the file, as a person would find it
 * @param line the line, counted from 1; 0 when the file as a whole is at fault
 * @param message the cause and the fix
 */
public record Problem(String file, int line, String message) {
  @Override
  public String toString() {
    return line > 0 ? file + ":" + line + ": " + message : file + ": " + message;
  }
}
