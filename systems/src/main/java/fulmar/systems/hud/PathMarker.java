package fulmar.systems.hud;

import fulmar.systems.present.Anchor;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * The flight-path marker, which lies over the very place that the aircraft is going to, and the
 * true horizon to each side of it.
 */
final class PathMarker {
  /** Metres a second under which there is no path to speak of. */
  private static final float SLOWEST = 8;

  /** The cosine of the angle from the view's middle, beyond which the camera looks elsewhere. */
  private static final double AHEAD = 0.8;

  /** Metres from the aircraft beyond which a camera is a spectator's. */
  private static final double ABOARD = 160;

  private static final float RADIUS = 10;
  private static final float WING = 17;
  private static final float FIN = 10;
  private static final float HORIZON_FROM = 64;
  private static final float HORIZON_TO = 124;
  private static final float STROKE = 2.5f;
  private static final int EDGE = 0x06101A90;

  private final Camera camera;
  private final Vector3d seen = new Vector3d();
  private final Vector2f place = new Vector2f();
  private final Vector2f along = new Vector2f();

  PathMarker(Camera camera) {
    this.camera = camera;
  }

  void draw(Canvas canvas, Readings readings) {
    Vector3f velocity = readings.velocity;
    if (readings.onGround
        || velocity.length() < SLOWEST
        || camera.position().distance(readings.x, readings.y, readings.z) > ABOARD
        || !project(canvas, velocity.x, velocity.y, velocity.z)) {
      return;
    }
    canvas.at(Anchor.CENTRE);
    orient(readings.right.x, readings.right.y, readings.right.z);
    bird(canvas.colour(EDGE), STROKE + 2.5f);
    bird(canvas.colour(Theme.TEXT), STROKE);
    if (project(canvas, velocity.x, 0, velocity.z)) {
      orient(-velocity.z, 0, velocity.x);
      spokes(canvas.colour(EDGE, 0.6f), HORIZON_FROM, HORIZON_TO, STROKE + 1.5f);
      spokes(canvas.colour(Theme.TEXT, 0.8f), HORIZON_FROM, HORIZON_TO, STROKE - 0.7f);
    }
  }

  /** Finds the {@link #place} of a direction, and returns whether that is well in view. */
  private boolean project(Canvas canvas, double east, double up, double south) {
    camera.orientation().transformInverse(seen.set(east, up, south));
    double scale = Signposts.focalLength(canvas, camera) / -seen.z;
    place.set((float) (seen.x * scale), (float) (-seen.y * scale));
    return -seen.z > AHEAD * seen.length() && Math.abs(place.y) < canvas.height() / 2;
  }

  private void orient(double east, double up, double south) {
    camera.orientation().transformInverse(seen.set(east, up, south));
    double angle = Math.atan2(-seen.y, seen.x);
    along.set((float) Math.cos(angle), (float) Math.sin(angle));
  }

  private void bird(Canvas canvas, float stroke) {
    canvas.arc(place.x, place.y, RADIUS, stroke, 0, (float) Math.TAU);
    spokes(canvas, RADIUS, RADIUS + WING, stroke);
    spoke(canvas, along.y, -along.x, RADIUS, RADIUS + FIN, stroke);
  }

  private void spokes(Canvas canvas, float from, float to, float stroke) {
    spoke(canvas, along.x, along.y, from, to, stroke);
    spoke(canvas, -along.x, -along.y, from, to, stroke);
  }

  private void spoke(Canvas canvas, float across, float down, float from, float to, float stroke) {
    canvas.line(
        place.x + from * across,
        place.y + from * down,
        place.x + to * across,
        place.y + to * down,
        stroke);
  }
}
