package fulmar.assets.content;

import java.util.Collection;
import java.util.List;

/** A name that matches nothing. The message suggests the nearest one, or lists the choices. */
public final class UnknownIdException extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int MOST_LISTED = 20;

  /**
   * Reports an unknown name.
   *
   * @param kind what was asked for, in the singular, such as "airport"
   * @param given what the person typed
   * @param known the ids or names that exist
   */
  public UnknownIdException(String kind, String given, Collection<?> known) {
    super(describe(kind, given, known.stream().map(String::valueOf).toList()));
  }

  private static String describe(String kind, String given, List<String> known) {
    String unknown = "Unknown " + kind + " \"" + given + "\"";
    if (known.isEmpty()) {
      return unknown + ": none is installed.";
    }
    String listed = String.join(", ", known.subList(0, Math.min(known.size(), MOST_LISTED)));
    String choices = "Choose from: " + listed + (known.size() > MOST_LISTED ? ", ..." : ".");
    return Spelling.nearest(given, known)
        .map(near -> unknown + ": did you mean \"" + near + "\"?")
        .orElse(unknown + ". " + choices);
  }
}
