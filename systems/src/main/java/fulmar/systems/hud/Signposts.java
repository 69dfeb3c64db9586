package fulmar.systems.hud;

import fulmar.systems.navigation.Marker;
import fulmar.systems.navigation.Markers;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import org.joml.Vector2f;
import org.joml.Vector3d;

/**
 * Points out the waypoint and a mission's goal in the world: a token over each while it is in view,
 * and otherwise an arrow towards it, with its distance.
 */
final class Signposts {
  // From the screen's edges to the ellipse that they keep within, clear of the instruments.
  private static final float SIDE_ROOM = 300;
  private static final float END_ROOM = 200;
  private static final float WIDEST = 820;

  private static final float TOKEN = 17;
  private static final float POINT = 30;
  private static final int RIM = 0x0A1826D8;

  /** A near distance is told in steps of so many feet or metres, so that it can be read. */
  private static final double STEP = 10;

  private final Camera camera;
  private final Markers markers;
  private final Vector3d seen = new Vector3d();
  private float ceiling;

  Signposts(Camera camera, Markers markers) {
    this.camera = camera;
    this.markers = markers;
  }

  /** The waypoint is the first of the markers. */
  static boolean isLedTo(Markers markers, int index) {
    return markers.get(index).shown() && (index == 0 || markers.get(index).leading());
  }

  /** The waypoint differs from the rest by more than its colour. */
  static Icon icon(int index) {
    return index == 0 ? Icon.PIN : Icon.FLAG;
  }

  /** The canvas units from the middle of the picture of what is as far aside as it is ahead. */
  static double focalLength(Canvas canvas, Camera camera) {
    return canvas.height() / 2 / Math.tan(camera.verticalFov() / 2);
  }

  /** Draws an icon on a coloured disc, with a dark rim that parts it from any ground. */
  static void token(
      Canvas canvas, Icon icon, float x, float y, float radius, int rgba, float turn) {
    // An arc of no length is a dot that, unlike a disc, moves by less than a pixel.
    canvas.colour(RIM).arc(x, y, 0, 2 * radius + 4, 0, 0);
    canvas.colour(rgba).arc(x, y, 0, 2 * radius, 0, 0);
    canvas.colour(Theme.INK).icon(icon, x, y, 1.35f * radius, turn);
  }

  /** Draws them clear of the banners, which end so far from the top of the screen. */
  void draw(Canvas canvas, Readings readings, float banners) {
    ceiling = banners - canvas.height() / 2;
    for (int i = 0; i < markers.count(); i++) {
      if (isLedTo(markers, i)) {
        draw(canvas, readings, markers.get(i), icon(i));
      }
    }
  }

  private void draw(Canvas canvas, Readings readings, Marker marker, Icon icon) {
    seen.set(marker.x(), marker.y(), marker.z());
    double distance = seen.distance(readings.x, readings.y, readings.z);
    camera.orientation().transformInverse(seen.sub(camera.position()));
    double scale = focalLength(canvas, camera) / Math.max(-seen.z, 1);
    float reachX = Math.min(WIDEST, Overlay.side(canvas) - SIDE_ROOM);
    float reachY = canvas.height() / 2 - END_ROOM;
    float x = (float) (seen.x * scale);
    float y = (float) (-seen.y * scale);
    int colour = readings.palette.adapt(marker.colour());
    canvas.at(Anchor.CENTRE);
    if (seen.z < 0 && Vector2f.length(x / reachX, y / reachY) <= 1) {
      float top = y - (float) (marker.radius() * scale) - POINT - 4;
      // A ring that fills the view needs no marker.
      boolean needed = top > -reachY - POINT - 4;
      if (needed && isCovered(canvas, x, top - TOKEN - 32)) {
        float under = Math.max(2 * y - top, ceiling + POINT);
        pointer(canvas, icon, x, under, 0, -1, colour);
        label(canvas, readings, distance, x, under + TOKEN + 24);
      } else if (needed) {
        pointer(canvas, icon, x, top, 0, 1, colour);
        label(canvas, readings, distance, x, top - TOKEN - 24);
      }
    } else if (distance > 2 * marker.radius()) {
      // What lies behind is reached by turning, so the arrow leans to the side.
      double side = seen.x + Math.copySign(Math.max(0, seen.z), seen.x);
      double angle = Math.atan2(-seen.y, side);
      float across = (float) Math.cos(angle);
      float down = (float) Math.sin(angle);
      float edge = 1 / Vector2f.length(across / reachX, down / reachY) - POINT;
      boolean covered = isCovered(canvas, across * edge, down * edge - POINT);
      float level = covered ? ceiling + POINT : down * edge;
      pointer(canvas, icon, across * edge, level, across, down, colour);
      label(canvas, readings, distance, across * (edge - 78), level - down * 44);
    }
  }

  private boolean isCovered(Canvas canvas, float x, float y) {
    return y < ceiling && Math.abs(x) < Overlay.between(canvas) / 2 + 2 * POINT;
  }

  private static void pointer(
      Canvas canvas, Icon icon, float x, float y, float across, float down, int rgba) {
    tip(canvas.colour(RIM), x, y, across, down, POINT + 4, TOKEN + 1);
    token(canvas, icon, x, y, TOKEN, rgba, 0);
    float from = TOKEN - 4;
    tip(canvas.colour(rgba), x + from * across, y + from * down, across, down, POINT - from, 10);
  }

  private static void tip(
      Canvas canvas, float x, float y, float across, float down, float length, float half) {
    canvas.triangle(
        x + length * across,
        y + length * down,
        x - half * down,
        y + half * across,
        x + half * down,
        y - half * across);
  }

  private static void label(Canvas canvas, Readings readings, double distance, float x, float y) {
    double step = readings.flying ? STEP / readings.units.height(1) : 1;
    canvas.colour(Theme.TEXT).size(17).bold(true).align(Align.CENTRE).plate(Theme.GLASS);
    readings.units.distance(canvas, step * Math.rint(distance / step)).text(Units.ALONE, x, y);
  }
}
