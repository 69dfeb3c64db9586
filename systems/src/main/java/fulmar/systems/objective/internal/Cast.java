package fulmar.systems.objective.internal;

import fulmar.assets.Content;
import fulmar.assets.cast.Speaker;
import fulmar.assets.content.Id;
import fulmar.assets.mesh.Image;
import fulmar.ecs.App;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Pictures;
import fulmar.systems.present.Theme;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The resource that knows how each speaker looks and sounds. Their portraits are one picture. */
public final class Cast {
  private static final String NAMES = "character.";
  private static final int LARGEST_CELL = 256;
  private static final int LARGEST_PICTURE = 4096;

  /** The share of a cell that is shown. The rest keeps mipmaps from bleeding. */
  private static final float SHOWN = 0.94f;

  /** One who speaks. */
  public final class Member {
    private final String name;
    private final Speaker speaker;
    private final int cell;

    private Member(String name, Speaker speaker, int cell) {
      this.name = name;
      this.speaker = speaker;
      this.cell = cell;
    }

    /** The translation key of their name. */
    public String name() {
      return name;
    }

    /** Their colour, as {@code 0xRRGGBBAA}. */
    public int colour() {
      return speaker.colour() << 8 | 0xFF;
    }

    public double voice() {
      return speaker.voice();
    }

    /** Draws their portrait in a circle about a point. */
    public void draw(Canvas canvas, float x, float y, float radius, float opacity) {
      int row = cell / columns;
      float u = (cell % columns + 0.5f) / columns;
      float v = (row + 0.5f) / columns;
      float span = SHOWN / columns;
      float side = 2 * radius;
      canvas.colour(Theme.TEXT, opacity);
      canvas.picture(picture, x - radius, y - radius, side, side, radius, u, v, span, span, 0);
    }
  }

  private final Map<String, Member> members = new HashMap<>();
  private final Member stranger = new Member(NAMES + "tower", Speaker.unseen(""), 0);
  private final int columns;
  private final int picture;

  private Cast(App app) {
    Content content = app.resource(Content.class);
    Map<String, Speaker> filed = new HashMap<>();
    content.characters().ids().forEach(id -> filed.put(id.name(), content.characters().get(id)));
    for (String key : content.translations().keys()) {
      if (key.startsWith(NAMES)) {
        String name = key.substring(NAMES.length());
        Speaker speaker = filed.getOrDefault(name, Speaker.unseen(name));
        members.put(name, new Member(key, speaker, members.size() + 1));
      }
    }
    columns = (int) Math.ceil(Math.sqrt(members.size() + 1));
    picture = Pictures.of(app).register(Id.base("portraits"), this::paint);
  }

  /** The application's. */
  public static Cast of(App app) {
    return app.resource(Cast.class, () -> new Cast(app));
  }

  /** The speaker that a line names. */
  public Member get(String speaker) {
    return members.getOrDefault(speaker, stranger);
  }

  private Image paint() {
    int side = Math.min(LARGEST_CELL, LARGEST_PICTURE / columns);
    var image = new Image(columns * side, columns * side);
    Stream.concat(Stream.of(stranger), members.values().stream())
        .forEach(
            each ->
                each.speaker.paint(
                    image, each.cell % columns * side, each.cell / columns * side, side));
    return image;
  }
}
