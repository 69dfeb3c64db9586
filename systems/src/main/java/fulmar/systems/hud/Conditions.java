package fulmar.systems.hud;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.ecs.Access;
import fulmar.systems.daytime.Clock;
import fulmar.systems.daytime.Sun;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.weather.Weather;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3d;

/** The card under the minimap: the time, the weather, the wind and the level of assists. */
final class Conditions {
  private static final int MINUTES_PER_DAY = 24 * 60;

  /** The wind is shown as a mean over about so many seconds, so that its figures can be read. */
  private static final double SMOOTHING_SECONDS = 3;

  /** Metres a second under which the wind has no direction. */
  private static final double CALM = 0.25;

  private static final float WIDTH = 224;
  private static final float HEIGHT = 66;

  private final Clock clock;
  private final Sun sun;
  private final Weather weather;
  private final Wind wind;
  private final Map<Id, String> names = new HashMap<>();
  private final Vector3d mean = new Vector3d(Double.NaN);

  Conditions(Access access) {
    clock = access.resource(Clock.class);
    sun = access.resource(Sun.class);
    weather = access.resource(Weather.class);
    wind = access.resource(Wind.class);
    for (Id id : access.resource(Content.class).weather().ids()) {
      names.put(id, "weather." + id.toString().replace(':', '.'));
    }
  }

  void draw(Canvas canvas, Readings readings, float top, float dt) {
    if (!mean.isFinite()) {
      mean.set(wind.velocity());
    }
    mean.lerp(wind.velocity(), Math.min(1, dt / SMOOTHING_SECONDS));
    float left = Overlay.side(canvas) - WIDTH;
    float upper = top + 20;
    float lower = top + HEIGHT - 19;
    canvas.at(Anchor.TOP).colour(Theme.GLASS).rectangle(left, top, WIDTH, HEIGHT, Theme.RADIUS);

    boolean day = sun.direction().y() > 0;
    canvas.colour(day ? Theme.CAUTION : Theme.LABEL);
    canvas.icon(day ? Icon.SUN : Icon.MOON, left + 23, upper, 20);
    int minute = Math.floorMod((int) Math.floor(clock.timeOfDay() / 60), MINUTES_PER_DAY);
    canvas.colour(Theme.TEXT).bold(true).size(19).box(72, 1);
    canvas.arg(Math.floorDiv(minute, 60)).arg(minute % 60).text("hud.clock", left + 41, upper);

    // The arrow points where the wind blows, with the way ahead upwards.
    float turn = (float) Trig.atan2(mean.x, -mean.z) - readings.heading;
    canvas.colour(Theme.LABEL, mean.length() < CALM ? 0 : 1);
    canvas.icon(Icon.ARROW, left + 23, lower, 17, turn);
    canvas.colour(Theme.TEXT).bold(false).size(Theme.LABEL_SIZE).box(76, 1);
    readings.units.speed(canvas, mean.length()).text(Units.ALONE, left + 41, lower);

    canvas.colour(Theme.LABEL).align(Align.RIGHT).box(92, 1);
    canvas.text(names.getOrDefault(weather.conditions(), "hud.calm"), left + WIDTH - 14, upper);
    if (readings.flying) {
      canvas.text(readings.level.translationKey(), left + WIDTH - 14, lower);
    }
  }
}
