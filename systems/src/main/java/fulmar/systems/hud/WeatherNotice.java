package fulmar.systems.hud;

import fulmar.assets.content.Id;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;
import fulmar.systems.weather.Weather;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;

/** The weather's name and the wind, under the clock. */
final class WeatherNotice {
  private static final double KNOT = 1852.0 / 3600;

  /** The wind is shown as a mean over about so many seconds, so that its figures can be read. */
  private static final double SMOOTHING_SECONDS = 3;

  private static final float WIDTH = 196;
  private static final float HEIGHT = 40;
  private static final float TOP = Theme.MARGIN + 56;

  private final Weather weather;
  private final Wind wind;
  private final Map<Id, String> names = new HashMap<>();
  private final Vector3d mean = new Vector3d(Double.NaN);

  WeatherNotice(Weather weather, Wind wind, List<Id> kinds) {
    this.weather = weather;
    this.wind = wind;
    kinds.forEach(id -> names.put(id, "weather." + id.toString().replace(':', '.')));
  }

  /** Draws an arrow that points where the wind blows, with the aircraft's heading upwards. */
  void draw(Canvas canvas, double heading, double seconds) {
    if (!mean.isFinite()) {
      mean.set(wind.velocity());
    }
    mean.lerp(wind.velocity(), Math.min(1, seconds / SMOOTHING_SECONDS));
    float left = -Theme.MARGIN - WIDTH;
    float y = TOP + HEIGHT / 2;
    canvas.at(Anchor.TOP_RIGHT).colour(Theme.GLASS).rectangle(left, TOP, WIDTH, HEIGHT, HEIGHT / 2);
    canvas.colour(Theme.TEXT).size(Theme.LABEL_SIZE).box(90, 1);
    canvas.text(names.getOrDefault(weather.conditions(), "hud.calm"), left + 18, y);
    double knots = mean.length() / KNOT;
    canvas.colour(Theme.LABEL).align(Align.RIGHT).box(54, 1);
    canvas.arg(knots).text("hud.wind", -Theme.MARGIN - 16, y);
    if (knots >= 0.5) {
      double bearing = Trig.atan2(mean.x, -mean.z) - heading;
      arrow(canvas, left + 116, y, (float) Trig.sin(bearing), (float) -Trig.cos(bearing));
    }
  }

  private static void arrow(Canvas canvas, float x, float y, float across, float down) {
    canvas.colour(Theme.ACCENT).line(x - 8 * across, y - 8 * down, x, y, 2.5f);
    canvas.triangle(
        x + 10 * across, y + 10 * down, x - 6 * down, y + 6 * across, x + 6 * down, y - 6 * across);
  }
}
