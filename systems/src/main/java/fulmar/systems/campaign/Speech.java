package fulmar.systems.campaign;

import fulmar.ecs.Access;
import fulmar.systems.menu.Widgets;
import fulmar.systems.objective.internal.Cast;
import fulmar.systems.objective.internal.Ruler;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;

/** Draws a briefing or a last word on a screen, beside a character's portrait. */
final class Speech {
  private static final float NAME_HEIGHT = 32;
  private static final float GAP = 24;

  /** A portrait's radius, as a share of the width. */
  private static final float PORTRAIT_SHARE = 0.1f;

  private static final float LEADING = 1.5f;
  private static final float LARGEST = 26;
  private static final float SMALLEST = 19;

  private final Cast cast;
  private final Ruler ruler;

  Speech(Access access) {
    cast = access.resource(Cast.class);
    ruler = new Ruler(access);
  }

  /** Draws their own words under their name, and returns the height that they have taken. */
  float quote(
      Widgets ui, String who, String text, float left, float top, float width, float height) {
    Cast.Member speaker = cast.get(who);
    float radius = Math.min(PORTRAIT_SHARE * width, height / 2);
    float indent = 2 * radius + GAP;
    speaker.draw(ui.canvas(), left + radius, top + radius, radius, 1);
    name(ui, speaker).box(width - indent, 1).text(speaker.name(), left + indent, top + 12);
    float words =
        paragraph(ui, text, left + indent, top + NAME_HEIGHT, width - indent, height - NAME_HEIGHT);
    return Math.max(2 * radius, NAME_HEIGHT + words);
  }

  /** Draws a text that may be about them as well as by them, with their name under the portrait. */
  float tell(
      Widgets ui, String who, String text, float left, float top, float width, float height) {
    Cast.Member speaker = cast.get(who);
    float radius = Math.min(PORTRAIT_SHARE * width, (height - NAME_HEIGHT) / 2);
    float indent = 2 * radius + GAP;
    speaker.draw(ui.canvas(), left + radius, top + radius, radius, 1);
    Canvas canvas = name(ui, speaker).size(18).align(Align.CENTRE).box(indent, 1);
    canvas.text(speaker.name(), left + radius, top + 2 * radius + 20);
    float words = paragraph(ui, text, left + indent, top + 4, width - indent, height - 4);
    return Math.max(2 * radius + NAME_HEIGHT, words + 4);
  }

  private static Canvas name(Widgets ui, Cast.Member speaker) {
    return ui.canvas().colour(speaker.colour()).bold(true).size(20);
  }

  /** Draws a text as large as a box allows, and returns the height that it has taken. */
  private float paragraph(Widgets ui, String text, float left, float top, float box, float height) {
    float size = LARGEST;
    while (size > SMALLEST && lines(text, size, box) * LEADING * size > height) {
      size--;
    }
    int room = Math.max(1, (int) ((height + size / 2) / (LEADING * size)));
    int lines = Math.min(room, lines(text, size, box));
    if (!text.isEmpty()) {
      ui.canvas().size(size).box(box, lines).text(text, left, top + size / 2);
    }
    return (lines * LEADING - 0.5f) * size;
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
