package fulmar.systems.objective.internal;

import fulmar.assets.Content;
import fulmar.ecs.App;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Theme;
import java.util.HashMap;
import java.util.Map;

/** The resource that knows how each speaker looks and sounds. */
public final class Cast {
  private static final String NAMES = "character.";

  /**
   * A speaker.
   *
   * @param name a translation key
   * @param colour sRGB, as {@code 0xRRGGBBAA}
   * @param voice the pitch of their chatter on the radio, as a factor
   */
  public record Member(String name, int colour, double voice) {
    /** Draws their portrait in a circle about a point. */
    public void draw(Canvas canvas, float x, float y, float radius, float opacity) {
      canvas.colour(colour, opacity).disc(x, y, radius);
      canvas.colour(Theme.INK, opacity).icon(Icon.PERSON, x, y, 1.2f * radius);
    }
  }

  private final Map<String, Member> members = new HashMap<>();
  private final Member stranger = new Member(NAMES + "tower", Theme.LABEL, 1);

  private Cast(App app) {
    for (String key : app.resource(Content.class).translations().keys()) {
      if (key.startsWith(NAMES)) {
        members.put(key.substring(NAMES.length()), new Member(key, Theme.ACCENT, 1));
      }
    }
  }

  /** The application's. */
  public static Cast of(App app) {
    return app.resource(Cast.class, () -> new Cast(app));
  }

  /** The speaker that a line names. */
  public Member get(String speaker) {
    return members.getOrDefault(speaker, stranger);
  }
}
