package fulmar.systems.soaring;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.Prefab;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;

/** The dial that shows how fast a glider climbs. The sound plugin gives it its voice. */
final class Variometer {
  private static final Component VARIOMETER = Component.named("fulmar:variometer");
  private static final FloatField CLIMB = VARIOMETER.floatField("climb", 0);
  static final Prefab PREFAB = Prefab.named("fulmar:variometer").with(VARIOMETER);

  /** Seconds by which the needle lags. */
  private static final double DAMPING = 0.6;

  /** Metres a second at the end of the scale, and the radians from level at which that lies. */
  private static final int FULL_SCALE = 5;

  private static final float SWEEP = 2.4f;

  /** The needle points left for no climb, as a glider's does. */
  private static final float LEVEL = (float) (-Math.PI / 2);

  private static final float WIDTH = 372;
  private static final float HEIGHT = 130;
  private static final float RADIUS = 48;

  private Variometer() {}

  static void feel(Run run, long variometer) {
    float shown = run.world().get(variometer, CLIMB);
    double step = (run.get(Instruments.CLIMB) - shown) * run.dt() / DAMPING;
    run.world().set(variometer, CLIMB, (float) (shown + step));
  }

  static Body draw(Access access) {
    Canvas canvas = access.writesResource(Canvas.class);
    Overlay overlay = access.writesResource(Overlay.class);
    Input input = access.resource(Input.class);
    Settings settings = access.resource(Settings.class);
    var climb = access.reads(CLIMB);
    return rows -> {
      if (input.isActive(ReplayActions.WATCHING) || settings.get(GameSettings.HUD).equals("off")) {
        return;
      }
      for (int i = 0; i < rows.count(); i++) {
        float rate = climb.get(i);
        float left = -Overlay.side(canvas);
        float top = overlay.stack(HEIGHT);
        Palette palette = Palette.of(settings);
        int colour = rate > 0 ? palette.good() : palette.caution();
        canvas.at(Anchor.TOP).colour(Theme.GLASS).rectangle(left, top, WIDTH, HEIGHT, Theme.RADIUS);
        dial(canvas, left + 74, top + HEIGHT / 2, rate, colour);
        canvas.colour(Theme.LABEL).size(Theme.LABEL_SIZE).box(WIDTH - 166, 1);
        canvas.text(rate > 0 ? "soaring.rising" : "soaring.sinking", left + 150, top + 42);
        canvas.colour(colour).size(32).bold(true);
        Units.of(settings).climb(canvas, rate).text(Units.ALONE, left + 150, top + 80);
      }
    };
  }

  private static void dial(Canvas canvas, float x, float y, float rate, int colour) {
    float swing = SWEEP * Math.clamp(rate / FULL_SCALE, -1, 1);
    canvas.colour(Theme.TRACK).arc(x, y, RADIUS, 9, LEVEL - SWEEP, 2 * SWEEP);
    canvas.colour(colour).arc(x, y, RADIUS, 9, LEVEL, swing);
    canvas.colour(Theme.LABEL);
    for (int mark = -FULL_SCALE; mark <= FULL_SCALE; mark++) {
      spoke(canvas, x, y, LEVEL + SWEEP * mark / FULL_SCALE, RADIUS - 14, RADIUS - 8, 2);
    }
    canvas.colour(Theme.TEXT).disc(x, y, 6);
    spoke(canvas, x, y, LEVEL + swing, 0, RADIUS - 4, 4);
  }

  private static void spoke(
      Canvas canvas, float x, float y, float angle, float from, float to, float stroke) {
    float across = (float) Trig.sin(angle);
    float down = (float) -Trig.cos(angle);
    canvas.line(x + from * across, y + from * down, x + to * across, y + to * down, stroke);
  }
}
