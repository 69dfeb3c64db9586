package fulmar.systems.objective;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.mission.Line;
import fulmar.systems.mission.Run;
import fulmar.systems.objective.internal.Cast;
import fulmar.systems.objective.internal.Ruler;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Theme;
import fulmar.systems.replay.ReplayActions;

/** The system that shows who is on the radio, and what they say, under the compass. */
final class RadioCard implements Body {
  private static final float WIDEST = 820;
  private static final float NARROWEST = 300;
  private static final float HEIGHT = 110;
  private static final float PORTRAIT = 41;
  private static final float INDENT = 2 * PORTRAIT + 28;
  private static final float PADDING = 18;
  private static final float SIZE = 22;
  private static final float SMALL_SIZE = 19;
  private static final float SMALL_LINE = 28.5f;
  private static final int MOST_LINES = 4;
  private static final double FADE_SECONDS = 0.18;

  private final Run run;
  private final Cast cast;
  private final Canvas canvas;
  private final Overlay overlay;
  private final Input input;
  private final Ruler ruler;

  RadioCard(Access access) {
    run = access.resource(Run.class);
    cast = access.resource(Cast.class);
    canvas = access.writesResource(Canvas.class);
    overlay = access.writesResource(Overlay.class);
    input = access.resource(Input.class);
    ruler = new Ruler(access);
  }

  @Override
  public void run(Rows rows) {
    if (run.status() == Run.Status.NONE || input.isActive(ReplayActions.WATCHING)) {
      return;
    }
    Line line = run.radio().line();
    if (line != null) {
      draw(line, run.radio().lineSeconds());
    }
  }

  private void draw(Line line, double seconds) {
    float room = Math.min(WIDEST, Overlay.between(canvas)) - INDENT - PADDING;
    float length = ruler.width(line.text(), SIZE);
    float box = Math.clamp(length, Math.min(NARROWEST, room), room);
    boolean small = length > 2 * room;
    int lines = small ? ruler.lines(line.text(), SMALL_SIZE, box, MOST_LINES) : 2;
    float height = Math.max(HEIGHT, (small ? 42 : 38) + lines * SMALL_LINE);
    float top = overlay.banner(height);
    float width = INDENT + box + PADDING;
    float left = -width / 2;
    float shown = (float) Math.min(1, Math.min(seconds, line.seconds() - seconds) / FADE_SECONDS);
    Cast.Member speaker = cast.get(line.speaker());
    canvas.at(Anchor.TOP).colour(Theme.GLASS, shown);
    canvas.rectangle(left, top, width, height, Theme.RADIUS);
    speaker.draw(canvas, left + PORTRAIT + 12, top + height / 2, PORTRAIT, shown);
    boolean single = length <= room;
    float y = top + (single ? 39 : 23);
    canvas.colour(speaker.colour(), shown).bold(true).size(17).box(box, 1);
    canvas.text(speaker.name(), left + INDENT, y);
    canvas.colour(Theme.TEXT, shown).bold(false).size(small ? SMALL_SIZE : SIZE);
    canvas.box(box, single ? 1 : lines).text(line.text(), left + INDENT, y + (small ? 25 : 29));
  }
}
