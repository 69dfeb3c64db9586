package fulmar.systems.campaign;

import fulmar.ecs.Access;
import fulmar.systems.menu.Widgets;
import fulmar.systems.objective.internal.Cast;
import fulmar.systems.objective.internal.Ruler;
import fulmar.systems.present.Canvas;

/** Draws what a character says on a screen, beside their portrait. */
final class Speech {
  private static final float NAME_HEIGHT = 32;
  private static final float LEADING = 1.5f;
  private static final float LARGEST = 26;
  private static final float SMALLEST = 19;

  private final Cast cast;
  private final Ruler ruler;

  Speech(Access access) {
    cast = access.resource(Cast.class);
    ruler = new Ruler(access);
  }

  /** Draws it as large as a box allows, and returns the height that it has taken. */
  float draw(
      Widgets ui, String who, String text, float left, float top, float width, float height) {
    Cast.Member speaker = cast.get(who);
    float radius = Math.min(0.1f * width, height / 2);
    float indent = 2 * radius + 24;
    float box = width - indent;
    float size = LARGEST;
    while (size > SMALLEST && lines(text, size, box) * LEADING * size > height - NAME_HEIGHT) {
      size--;
    }
    int room = Math.max(1, (int) ((height - NAME_HEIGHT + size / 2) / (LEADING * size)));
    speaker.draw(ui.canvas(), left + radius, top + radius, radius, 1);
    Canvas canvas = ui.canvas().colour(speaker.colour()).bold(true).size(20).box(box, 1);
    canvas.text(speaker.name(), left + indent, top + 12);
    int lines = Math.min(room, lines(text, size, box));
    if (!text.isEmpty()) {
      ui.canvas()
          .size(size)
          .box(box, lines)
          .text(text, left + indent, top + NAME_HEIGHT + size / 2);
    }
    return Math.max(2 * radius, NAME_HEIGHT + (lines * LEADING - 0.5f) * size);
  }

  /** Draws a text on one line or two, about a height. */
  void centred(Canvas canvas, String text, float size, float left, float y, float box) {
    int lines = ruler.lines(text, size, box, 2);
    canvas.size(size).box(box, lines).text(text, left, y - (lines - 1) * LEADING * size / 2);
  }

  private int lines(String text, float size, float box) {
    return ruler.lines(text, size, box, Integer.MAX_VALUE);
  }
}
