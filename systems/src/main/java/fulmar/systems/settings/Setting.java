package fulmar.systems.settings;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Something that a player can set. Keep settings in constants, and {@linkplain Settings#declare
 * declare} them when the plugin is built; each then has a row in the menu and a line in the file.
 *
 * {@snippet :
 * static final Setting.Toggle TRAILS = new Setting.Toggle("airshow:trails", Page.GAME, true);
 * }
 *
 * <p>The row is named by the translation {@code setting.<mod>.<name>.name} and explained by {@code
 * .help}; a choice's values are {@code .<value>}. The base game leaves out {@code <mod>}.
 */
public sealed interface Setting {
  /** {@code mod:name}, in lower case. */
  String id();

  /** Where it is listed. */
  Page page();

  /** The start of its translation keys. It is built on each call. */
  default String translationKey() {
    return "setting." + id().replaceFirst("^fulmar:", "").replace(':', '.');
  }

  /** A page of the settings' menu, and a table of their file. */
  enum Page {
    GAME,
    DISPLAY,
    GRAPHICS,
    SOUND,
    CONTROLS,
    COMFORT
  }

  /** On or off. */
  record Toggle(String id, Page page, boolean usual) implements Setting {
    /** Checks the id. */
    public Toggle {
      check(id);
    }
  }

  /** One of a few words. */
  record Choice(String id, Page page, String usual, List<String> choices) implements Setting {
    /** Checks the id, and that the usual value is a choice. */
    public Choice {
      check(id);
      choices = List.copyOf(choices);
      if (!choices.contains(usual)) {
        throw new IllegalArgumentException(
            "The setting '" + id + "' is usually '" + usual + "', which is not in " + choices);
      }
    }
  }

  /**
   * A number, in the unit that the player sees. The translation {@code .value} shows it, and
   * otherwise it is a percentage.
   *
   * @param step what one press in the menu changes it by
   */
  record Range(String id, Page page, double usual, double least, double most, double step)
      implements Setting {
    /** Checks the id and the numbers. */
    public Range {
      check(id);
      if (!(least <= usual && usual <= most && least < most && step > 0)) {
        throw new IllegalArgumentException(
            "The setting '" + id + "' needs least <= usual <= most, and a step above 0.");
      }
    }
  }

  private static void check(String id) {
    if (!Pattern.matches("[a-z0-9_-]+:[a-z0-9_-]*[a-z0-9]", id)) {
      throw new IllegalArgumentException(
          "The setting id '" + id + "' must be mod:name in lower case, such as 'airshow:trails'.");
    }
  }
}
