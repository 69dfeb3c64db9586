package fulmar.assets.content;

import java.util.regex.Pattern;

/**
 * The name of a piece of content, written {@code mod:name}.
 *
 * @param mod the id of the mod that defines it
 * @param name its name within that mod
 */
public record Id(String mod, String name) implements Comparable<Id> {
  /** The id of the mod that holds the base game. */
  public static final String BASE_MOD = "fulmar";

  static final String RULE = "use only lower-case letters a-z, digits, '-' and '_'";
  private static final Pattern PART = Pattern.compile("[a-z0-9][a-z0-9_-]*");

  /** Checks that both parts are lower-case letters, digits, hyphens and underscores. */
  public Id {
    if (!isValidPart(mod) || !isValidPart(name)) {
      throw new IllegalArgumentException("\"" + mod + ":" + name + "\" is not an id: " + RULE);
    }
  }

  /** Returns the id of something in the base game. */
  public static Id base(String name) {
    return new Id(BASE_MOD, name);
  }

  /** Reads {@code mod:name}, or a bare name as one of the base game's. */
  public static Id parse(String text) {
    int colon = text.indexOf(':');
    return colon < 0 ? base(text) : new Id(text.substring(0, colon), text.substring(colon + 1));
  }

  static boolean isValidPart(String part) {
    return PART.matcher(part).matches();
  }

  /** Returns {@code mod:name}, the form kept in saves. */
  public String qualified() {
    return mod + ":" + name;
  }

  /** Returns the form shown to people, in which the base game's ids are bare. */
  @Override
  public String toString() {
    return mod.equals(BASE_MOD) ? name : qualified();
  }

  @Override
  public int compareTo(Id other) {
    int byMod = mod.compareTo(other.mod);
    return byMod != 0 ? byMod : name.compareTo(other.name);
  }
}
