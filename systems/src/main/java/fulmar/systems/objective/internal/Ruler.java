package fulmar.systems.objective.internal;

import fulmar.assets.Content;
import fulmar.assets.text.Translations;
import fulmar.ecs.Access;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.List;

/**
 * Estimates the room that a text takes, so that a card can be drawn under it. A text shrinks to its
 * box by up to a quarter, which is more than the estimate is out by.
 */
public final class Ruler {
  // Ems, with an allowance for what is lost at the ends of lines.
  private static final float LETTER = 0.53f;
  private static final float IDEOGRAPH = 1.04f;

  private static final char FIRST_IDEOGRAPH = 0x2E80;

  private final Translations english;
  private final List<String> languages;
  private final Settings settings;

  public Ruler(Access access) {
    english = access.resource(Content.class).translations();
    languages = english.languages();
    settings = access.resource(Settings.class);
  }

  /** The canvas units that a translation takes on one line. */
  public float width(String key, float size) {
    String language = settings.get(GameSettings.LANGUAGE);
    String text = (languages.contains(language) ? english.in(language) : english).text(key);
    float ems = 0;
    for (int i = 0; i < text.length(); i++) {
      ems += text.charAt(i) < FIRST_IDEOGRAPH ? LETTER : IDEOGRAPH;
    }
    return ems * size;
  }

  /** The lines that it takes in a box, from 1 to a most. */
  public int lines(String key, float size, float box, int most) {
    return Math.clamp((long) Math.ceil(width(key, size) / box), 1, most);
  }
}
