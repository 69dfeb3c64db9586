package fulmar.systems.race;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Theme;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.List;
import java.util.stream.IntStream;

/** A race's clock, and its last three splits against the time to beat. */
final class Stopwatch {
  private static final int SPLITS = 3;
  private static final Component STOPWATCH = Component.named("fulmar:stopwatch");
  static final FloatField SECONDS = STOPWATCH.floatField("seconds", 0);
  private static final IntField TAKEN = STOPWATCH.intField("taken", 0);

  /** Seconds behind the time to beat, the latest first. */
  private static final List<FloatField> BEHIND =
      IntStream.range(0, SPLITS).mapToObj(i -> STOPWATCH.floatField("behind_" + i, 0)).toList();

  static final Prefab PREFAB = Prefab.named("fulmar:stopwatch").with(STOPWATCH);

  private static final float WIDTH = 250;
  private static final float CLOCK_HEIGHT = 72;
  private static final float ROW = 32;

  private Stopwatch() {}

  static void split(World world, long stopwatch, double behind) {
    for (int i = SPLITS - 1; i > 0; i--) {
      world.set(stopwatch, BEHIND.get(i), world.get(stopwatch, BEHIND.get(i - 1)));
    }
    world.set(stopwatch, BEHIND.getFirst(), (float) behind);
    world.set(stopwatch, TAKEN, world.get(stopwatch, TAKEN) + 1);
  }

  static Body draw(Access access) {
    Canvas canvas = access.writesResource(Canvas.class);
    Overlay overlay = access.writesResource(Overlay.class);
    Screens screens = access.resource(Screens.class);
    Settings settings = access.resource(Settings.class);
    var seconds = access.reads(SECONDS);
    var taken = access.reads(TAKEN);
    List<FloatField.Reader> behind = BEHIND.stream().map(access::reads).toList();
    return rows -> {
      if (screens.anyOpen() || settings.get(GameSettings.HUD).equals("off")) {
        return;
      }
      for (int i = 0; i < rows.count(); i++) {
        int shown = Math.min(SPLITS, taken.get(i));
        float height = CLOCK_HEIGHT + shown * ROW;
        float left = -Overlay.side(canvas);
        float top = overlay.stack(height);
        drawClock(canvas, left, top, height, seconds.get(i));
        for (int row = 0; row < shown; row++) {
          float late = behind.get(row).get(i);
          Palette palette = Palette.of(settings);
          float y = top + CLOCK_HEIGHT + row * ROW + 6;
          canvas.size(19).bold(false).align(Align.LEFT).colour(Theme.LABEL);
          canvas.arg(taken.get(i) + 1.0 - row).text("race.split-gate", left + 22, y);
          canvas.size(22).bold(row == 0).align(Align.RIGHT);
          canvas.colour(late > 0 ? palette.caution() : palette.good());
          canvas.arg(late).text("race.split", left + WIDTH - 22, y);
        }
      }
    };
  }

  private static void drawClock(Canvas canvas, float left, float top, float height, float seconds) {
    int tenths = (int) (10 * seconds);
    int minutes = tenths / 600;
    float y = top + CLOCK_HEIGHT / 2;
    canvas.at(Anchor.TOP).colour(Theme.GLASS).rectangle(left, top, WIDTH, height, Theme.RADIUS);
    canvas.colour(Theme.TEXT).icon(Icon.FLAG, left + 38, y, 32);
    canvas.size(40).bold(true).align(Align.RIGHT);
    canvas.arg(minutes).arg(tenths % 600 / 10.0).text("race.clock", left + WIDTH - 22, y);
  }
}
