package fulmar.systems.hud;

import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Runway;
import fulmar.assets.chart.Projection;
import fulmar.assets.terrain.Surface;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.systems.daytime.Sun;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.navigation.ChartPicture;
import fulmar.systems.navigation.Marker;
import fulmar.systems.navigation.Markers;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Theme;
import java.util.List;
import org.joml.Vector2f;

/** The chart round the player, with the way ahead upwards. It draws back as the speed rises. */
final class Minimap {
  private static final float RADIUS = 106;
  private static final float FRAME = 6;
  private static final float TOKEN = 11;

  // From its middle to its edge: the metres at rest, the seconds of flight added, and the most.
  private static final float NEAREST = 1500;
  private static final float SECONDS_AHEAD = 22;
  private static final float FARTHEST = 6500;

  private static final float ZOOM_SECONDS = 2;

  /** The brightness of its paper at night, when white would dazzle. */
  private static final float NIGHT_LIGHT = 0.5f;

  /** The levels of red that it then loses, and of blue that it gains. */
  private static final int MOONLIGHT = 26;

  static final float BOTTOM = Theme.MARGIN + 2 * (RADIUS + FRAME) + 8;

  private record Field(Icon icon, Placement placement, double x, double z) {}

  private final ChartPicture chart;
  private final Markers markers;
  private final Sun sun;
  private final List<Field> fields;
  private final Vector2f place = new Vector2f();
  private float range = Float.NaN;

  Minimap(Access access) {
    chart = access.resource(ChartPicture.class);
    markers = access.resource(Markers.class);
    sun = access.resource(Sun.class);
    Airports airports = access.resource(Airports.class);
    fields =
        access.resource(Landscape.class).airports().values().stream()
            .map(airport -> field(airport.runways().getFirst(), airports.placement(airport.id())))
            .toList();
  }

  private static Field field(Runway main, Placement placement) {
    Icon icon = main.surface() == Surface.WATER ? Icon.ANCHOR : Icon.PLANE;
    return new Field(
        icon, placement, main.xAt(main.length() / 2, 0), main.zAt(main.length() / 2, 0));
  }

  void draw(Canvas canvas, Readings readings, float dt) {
    float speed = readings.flying ? readings.velocity.length() : 0;
    float wanted = Math.min(FARTHEST, NEAREST + SECONDS_AHEAD * speed);
    range = Float.isNaN(range) ? wanted : range + (wanted - range) * Math.min(1, dt / ZOOM_SECONDS);
    float x = Overlay.side(canvas) - RADIUS - FRAME;
    float y = Theme.MARGIN + RADIUS + FRAME;
    canvas.at(Anchor.TOP).colour(Theme.GLASS).disc(x, y, RADIUS + FRAME);
    if (chart.surveyed()) {
      paper(canvas, readings, x, y);
    }
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      Placement now = field.placement;
      if (locate(readings, now.worldX(field.x, field.z), now.worldZ(field.x, field.z))) {
        canvas.colour(Theme.INK, 0.9f).arc(x + place.x, y + place.y, 0, 2 * TOKEN, 0, 0);
        canvas.colour(Theme.TEXT).icon(field.icon, x + place.x, y + place.y, 1.35f * TOKEN);
      }
    }
    north(canvas, readings.heading, x, y);
    for (int i = markers.count() - 1; i >= 0; i--) {
      marker(canvas, readings, i, x, y);
    }
    canvas.colour(Theme.INK).icon(Icon.ARROW, x, y - 0.5f, 31);
    canvas.colour(Theme.TEXT).icon(Icon.ARROW, x, y, 21);
  }

  private void paper(Canvas canvas, Readings readings, float x, float y) {
    Projection sheet = chart.projection();
    float span = (float) (2 * range / sheet.metresPerPixel() / sheet.width());
    float u = (float) (sheet.column(readings.x) / sheet.width());
    float v = (float) (sheet.row(readings.z) / sheet.height());
    float day = (float) Ramp.between(sun.direction().y(), -0.1, 0.1);
    int light = Math.round(255 * (NIGHT_LIGHT + (1 - NIGHT_LIGHT) * day));
    int moonlit = Math.round(MOONLIGHT * (1 - day));
    canvas.colour((light - moonlit) << 24 | light << 16 | (light + moonlit) << 8 | 0xF0);
    float side = 2 * RADIUS;
    canvas.picture(
        chart.index(),
        x - RADIUS,
        y - RADIUS,
        side,
        side,
        RADIUS,
        u,
        v,
        span,
        span,
        -readings.heading);
  }

  private static void north(Canvas canvas, float heading, float x, float y) {
    float across = x - (RADIUS + 1) * (float) Math.sin(heading);
    float down = y - (RADIUS + 1) * (float) Math.cos(heading);
    canvas.colour(Theme.INK).arc(across, down, 0, 24, 0, 0);
    canvas.colour(Theme.TEXT).bold(true).size(15).align(Align.CENTRE);
    canvas.text("compass.n", across, down);
  }

  /** What the HUD leads to stays on the rim when it is beyond it, at the end of a line. */
  private void marker(Canvas canvas, Readings readings, int index, float x, float y) {
    Marker marker = markers.get(index);
    boolean near = locate(readings, marker.x(), marker.z());
    int colour = readings.palette.adapt(marker.colour());
    if (Signposts.isLedTo(markers, index)) {
      if (!near) {
        place.normalize(RADIUS - TOKEN);
      }
      canvas.colour(colour).line(x, y, x + place.x, y + place.y, 3);
      Signposts.token(canvas, Signposts.icon(index), x + place.x, y + place.y, TOKEN, colour, 0);
    } else if (marker.shown() && marker.sign() == Marker.Sign.AREA) {
      area(canvas, (float) marker.radius() * RADIUS / range, x, y, colour);
    } else if (marker.shown() && near && marker.sign() == Marker.Sign.DOT) {
      canvas.colour(Theme.INK).arc(x + place.x, y + place.y, 0, 12, 0, 0);
      canvas.colour(colour).arc(x + place.x, y + place.y, 0, 8, 0, 0);
    } else if (marker.shown() && near) {
      Icon icon = marker.sign() == Marker.Sign.FLAG ? Icon.FLAG : Icon.STAR;
      Signposts.token(canvas, icon, x + place.x, y + place.y, 0.8f * TOKEN, colour, 0);
    }
  }

  /**
   * Draws as much of a circle about {@link #place} as lies on the paper, and its way on the rim.
   */
  private void area(Canvas canvas, float radius, float x, float y, int colour) {
    float away = Math.max(place.length(), 1e-3f);
    float outwards = (float) Math.atan2(place.x, -place.y);
    float within = halfAngle(away, radius, RADIUS);
    if (within > 0) {
      float start = outwards + (float) Math.PI - within;
      canvas.colour(Theme.INK, 0.6f).arc(x + place.x, y + place.y, radius, 6, start, 2 * within);
      canvas.colour(colour).arc(x + place.x, y + place.y, radius, 3.5f, start, 2 * within);
    }
    if (away + radius > RADIUS) {
      float rim = Math.max(0.12f, halfAngle(away, RADIUS, radius));
      canvas.colour(colour).arc(x, y, RADIUS + FRAME / 2, FRAME - 1, outwards - rim, 2 * rim);
    }
  }

  /** Half the angle of a circle's edge that lies within another, by the law of cosines. */
  private static float halfAngle(float apart, float own, float other) {
    float cosine = (apart * apart + own * own - other * other) / (2 * apart * own);
    return (float) Math.acos(Math.clamp(cosine, -1, 1));
  }

  /** Finds a point's {@link #place} from the middle, and returns whether a token fits there. */
  private boolean locate(Readings readings, double east, double south) {
    double sin = Math.sin(readings.heading) * RADIUS / range;
    double cos = Math.cos(readings.heading) * RADIUS / range;
    double across = east - readings.x;
    double down = south - readings.z;
    place.set((float) (across * cos + down * sin), (float) (down * cos - across * sin));
    return place.length() < RADIUS - TOKEN;
  }
}
