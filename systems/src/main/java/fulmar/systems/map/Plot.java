package fulmar.systems.map;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Query;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.navigation.Marker;
import fulmar.systems.navigation.Markers;
import fulmar.systems.navigation.internal.ChartView;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.walker.Walker;
import java.util.List;

/** Draws what is plotted on the chart: the grid, traffic, markers, the player and the cursor. */
final class Plot {
  static final float PLAYER_SIGN = 17;

  private static final int CIRCLE_SIDES = 64;
  private static final int GRID = 0x3A5F7A30;
  private static final int RUNWAY = 0x2E2A3CFF;
  private static final int STRIP = 0xF9ECC0FF;

  /** Metres, as the picture has them. */
  private static final double RUNWAY_WIDTH = 62;

  private static final int OWN_SHIP = 0xE8431FFF;
  private static final int TRAFFIC = 0x1B4F8AFF;

  /**
   * The track is drawn as far as so many seconds take the player, from a speed in metres a second.
   */
  private static final float TRACK_SECONDS = 60;

  private static final float LEAST_SPEED = 3;

  /** The most canvas units that the scale's bar takes, and the least between grid lines. */
  private static final float SCALE_ROOM = 170;

  /** Metres under which {@link Units} tells a distance in feet or metres. */
  private static final double SHORT = 914;

  private record Strip(double fromX, double fromZ, double toX, double toZ, boolean sealed) {
    static Strip of(Runway way) {
      return new Strip(
          way.x(),
          way.z(),
          way.xAt(way.length(), 0),
          way.zAt(way.length(), 0),
          way.surface().sealed());
    }
  }

  private final List<Strip> runways;
  private final ChartView view;
  private final Whereabouts player;
  private final Markers markers;
  private final Query traffic;
  private final Body drawTraffic;

  Plot(Access access, ChartView view, Whereabouts player) {
    this.view = view;
    this.player = player;
    runways =
        access.resource(Landscape.class).airports().values().stream()
            .filter(field -> field.kind() == Airport.Kind.AIRPORT)
            .flatMap(field -> field.runways().stream())
            .map(Strip::of)
            .toList();
    markers = access.resource(Markers.class);
    Canvas canvas = access.writesResource(Canvas.class);
    traffic = access.query();
    traffic.without(Player.PLAYER);
    traffic.without(Aircraft.CHOCKED);
    var position = traffic.reads(Pose.POSITION);
    var heading = traffic.reads(Instruments.HEADING);
    var running = traffic.reads(Aircraft.RUNNING);
    var left = traffic.optional(Walker.LEFT_BEHIND);
    drawTraffic =
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            float x = view.x(position.x(i));
            float y = view.y(position.z(i));
            if ((running.get(i) > 0 || left.has(i)) && view.shows(x, y, 12, 12)) {
              canvas.colour(ChartView.PAPER, 0.75f).disc(x, y, 10);
              canvas
                  .colour(left.has(i) ? OWN_SHIP : TRAFFIC)
                  .icon(Icon.PLANE, x, y, 20, heading.get(i));
            }
          }
        };
  }

  /** Draws what lies under the names: a grid whose squares are as long as the scale's bar. */
  void under(Canvas canvas, Units units) {
    double step = step(units);
    float right = view.left() + view.width();
    float bottom = view.top() + view.height();
    canvas.at(Anchor.TOP_LEFT).colour(GRID);
    for (double x = Math.ceil(view.worldX(view.left()) / step) * step;
        view.x(x) < right;
        x += step) {
      view.line(canvas, view.x(x), view.top(), view.x(x), bottom, 1);
    }
    for (double z = Math.ceil(view.worldZ(view.top()) / step) * step;
        view.y(z) < bottom;
        z += step) {
      view.line(canvas, view.left(), view.y(z), right, view.y(z), 1);
    }
    for (int i = 0; i < runways.size(); i++) {
      runway(canvas, runways.get(i));
    }
    traffic.forEach(drawTraffic);
  }

  /** Over the picture's own, which are faint from afar and soft from near. */
  private void runway(Canvas canvas, Strip strip) {
    float width = (float) Math.max(3.5, RUNWAY_WIDTH / view.scale());
    float x0 = view.x(strip.fromX);
    float y0 = view.y(strip.fromZ);
    float x1 = view.x(strip.toX);
    float y1 = view.y(strip.toZ);
    view.line(canvas.colour(RUNWAY), x0, y0, x1, y1, width);
    if (!strip.sealed) {
      view.line(canvas.colour(STRIP), x0, y0, x1, y1, 0.55f * width);
    }
  }

  /** The metres in the longest distance that is round in the player's units, and fits its room. */
  private double step(Units units) {
    double metres = round(SCALE_ROOM * view.scale(), units.distance(1));
    return metres < SHORT
        ? round(Math.min(SHORT, SCALE_ROOM * view.scale()), units.height(1))
        : metres;
  }

  private static double round(double metres, double inUnit) {
    double most = metres * inUnit;
    double power = Math.pow(10, Math.floor(Math.log10(most)));
    return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1) / inUnit;
  }

  void over(Canvas canvas, Units units, Palette palette, Cursor cursor) {
    canvas.at(Anchor.TOP_LEFT);
    scale(canvas, units);
    Marker waypoint = markers.waypoint();
    if (player.present && waypoint.shown()) {
      canvas.colour(palette.adapt(waypoint.colour()));
      view.line(
          canvas,
          view.x(player.x),
          view.y(player.z),
          view.x(waypoint.x()),
          view.y(waypoint.z()),
          3.5f);
    }
    if (player.present) {
      player(canvas);
    }
    for (int i = markers.count() - 1; i >= 0; i--) {
      Marker marker = markers.get(i);
      if (marker.shown() && (i == 0 || marker.leading())) {
        marker(canvas, marker, i == 0 ? Icon.PIN : Icon.FLAG, palette);
      } else if (marker.shown()) {
        sign(canvas, marker, palette.adapt(marker.colour()));
      }
    }
    cursor(canvas, view.x(cursor.x), view.y(cursor.z));
  }

  private void player(Canvas canvas) {
    float x = view.x(player.x);
    float y = view.y(player.z);
    float length =
        player.speed < LEAST_SPEED ? 0 : (float) (TRACK_SECONDS * player.speed / view.scale());
    float east = (float) Math.sin(player.track);
    float down = (float) -Math.cos(player.track);
    canvas.colour(OWN_SHIP);
    for (float ahead = PLAYER_SIGN; ahead < Math.min(length, view.width()); ahead += 14) {
      view.line(
          canvas,
          x + ahead * east,
          y + ahead * down,
          x + (ahead + 8) * east,
          y + (ahead + 8) * down,
          3);
    }
    x = insideX(x, PLAYER_SIGN + 4);
    y = insideY(y, PLAYER_SIGN + 4);
    canvas.colour(Theme.TEXT).disc(x, y, PLAYER_SIGN + 2.5f);
    canvas.colour(OWN_SHIP).disc(x, y, PLAYER_SIGN);
    canvas.colour(Theme.TEXT);
    canvas.icon(
        player.onFoot ? Icon.PERSON : Icon.PLANE, x, y, 26, player.onFoot ? 0 : player.heading);
  }

  /** What is out of view is shown at the view's edge. */
  private float insideX(float x, float margin) {
    return Math.clamp(x, view.left() + margin, view.left() + view.width() - margin);
  }

  private float insideY(float y, float margin) {
    return Math.clamp(y, view.top() + margin, view.top() + view.height() - margin);
  }

  private void marker(Canvas canvas, Marker marker, Icon icon, Palette palette) {
    float x = insideX(view.x(marker.x()), 20);
    float y = insideY(view.y(marker.z()) - 18, 22);
    canvas.colour(Theme.INK).icon(icon, x, y, 46);
    canvas.colour(palette.adapt(marker.colour())).icon(icon, x, y - 0.5f, 38);
  }

  /** What the HUD does not lead to is shown only where it lies. */
  private void sign(Canvas canvas, Marker marker, int colour) {
    float x = view.x(marker.x());
    float y = view.y(marker.z());
    if (marker.sign() == Marker.Sign.AREA) {
      float radius = (float) (marker.radius() / view.scale());
      circle(canvas.colour(Theme.INK, 0.6f), x, y, radius, 7);
      circle(canvas.colour(colour), x, y, radius, 4);
    } else if (view.shows(x, y, 14, 14)) {
      float radius = marker.sign() == Marker.Sign.DOT ? 5 : 11;
      canvas.colour(Theme.INK).disc(x, y, radius + 2);
      canvas.colour(colour).disc(x, y, radius);
      if (marker.sign() != Marker.Sign.DOT) {
        Icon icon = marker.sign() == Marker.Sign.FLAG ? Icon.FLAG : Icon.STAR;
        canvas.colour(Theme.INK).icon(icon, x, y, 15);
      }
    }
  }

  /** It is made of lines, since the view cuts those at its edges. */
  private void circle(Canvas canvas, float x, float y, float radius, float stroke) {
    for (int side = 0; side < CIRCLE_SIDES; side++) {
      double from = side * Math.TAU / CIRCLE_SIDES;
      double to = from + Math.TAU / CIRCLE_SIDES;
      view.line(
          canvas,
          x + radius * (float) Math.cos(from),
          y + radius * (float) Math.sin(from),
          x + radius * (float) Math.cos(to),
          y + radius * (float) Math.sin(to),
          stroke);
    }
  }

  private void cursor(Canvas canvas, float x, float y) {
    if (!view.shows(x, y, 0, 0)) {
      return;
    }
    for (int pass = 0; pass < 2; pass++) {
      canvas.colour(pass == 0 ? ChartView.PAPER : Theme.INK);
      for (int corner = 0; corner < 4; corner++) {
        canvas.arc(
            x, y, Cursor.REACH + 2, pass == 0 ? 6 : 3, 0.3f + corner * (float) Math.PI / 2, 0.97f);
      }
    }
  }

  private void scale(Canvas canvas, Units units) {
    double metres = step(units);
    float length = (float) (metres / view.scale());
    float x = view.left() + 24;
    float y = view.top() + view.height() - 26;
    canvas.colour(ChartView.PAPER, 0.92f).rectangle(x - 12, y - 15, length + 118, 30, 8);
    canvas.colour(Theme.INK).rectangle(x, y + 2, length, 3, 0);
    canvas.rectangle(x, y - 6, 2, 10, 0);
    canvas.rectangle(x + length - 2, y - 6, 2, 10, 0);
    units.distance(canvas.size(18).box(92, 1), metres).text(Units.ALONE, x + length + 10, y);
  }
}
