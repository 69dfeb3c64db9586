package fulmar.systems.devices;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.systems.control.Player;
import fulmar.systems.devices.internal.MouseYoke;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;

/** The system that shows where the mouse holds the yoke: a dot, tied to a ring at the centre. */
final class YokeCue implements Body {
  /** Canvas units from the centre to the stop. */
  private static final float REACH = 170;

  private static final float CORNER = 22;
  private static final int SHADOW = 0x0A1826B0;

  private final MouseYoke yoke;
  private final Canvas canvas;
  private final Query wrecks;

  YokeCue(Access access) {
    wrecks = access.query();
    wrecks.with(Player.PLAYER);
    wrecks.with(Aircraft.CRASHED);
    yoke = access.writesResource(Rig.class).yoke;
    canvas = access.writesResource(Canvas.class);
  }

  @Override
  public void run(Rows rows) {
    yoke.wrecked = wrecks.count() > 0;
    if (yoke.engaged) {
      boolean centred = MouseYoke.asked(yoke.across()) == 0 && MouseYoke.asked(yoke.back()) == 0;
      canvas.at(Anchor.CENTRE);
      draw(SHADOW, SHADOW, 4);
      draw(Theme.TEXT, centred ? Theme.TEXT : Theme.ACCENT, 0);
    }
  }

  private void draw(int frame, int dot, float swell) {
    canvas.colour(frame, 0.8f);
    for (int corner = 0; corner < 4; corner++) {
      float x = corner % 2 == 0 ? -REACH : REACH;
      float y = corner < 2 ? -REACH : REACH;
      canvas.line(x, y, x - Math.copySign(CORNER, x), y, 2 + swell);
      canvas.line(x, y, x, y - Math.copySign(CORNER, y), 2 + swell);
    }
    float x = REACH * yoke.across();
    float y = REACH * yoke.back();
    canvas.colour(frame).arc(0, 0, REACH * MouseYoke.DEAD_ZONE, 2 + swell, 0, (float) Math.TAU);
    canvas.colour(dot).line(0, 0, x, y, 3 + swell);
    canvas.colour(dot).disc(x, y, 10 + swell / 2);
  }
}
