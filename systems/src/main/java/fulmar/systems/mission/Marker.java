package fulmar.systems.mission;

import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Canvas;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * Points at a place in the world: a caret over it while it is in view, else an arrow towards it.
 */
final class Marker {
  // Half axes, in canvas units, of the ellipse that the marker stays within. It is clear of the
  // controls panel on the narrowest canvas.
  private static final float REACH_X = 450;
  private static final float REACH_Y = 330;

  private static final float ARROW = 20;
  private static final float CARET = 11;
  private static final float GAP = 14;
  private static final float TEXT_SIZE = 20;
  private static final int SHADOW = 0x10182078;
  private static final double KILOMETRE = 1000;

  private final Vector3d seen = new Vector3d();

  /** Marks a thing of a radius, with its distance from the aircraft. */
  void draw(Canvas canvas, Camera camera, Vector3dc target, double radius, double distance) {
    camera.orientation().transformInverse(target.sub(camera.position(), seen));
    double focal = Canvas.HEIGHT / 2 / Math.tan(camera.verticalFov() / 2);
    double scale = focal / Math.max(-seen.z, 1);
    float x = (float) (seen.x * scale);
    float y = (float) (-seen.y * scale);
    float out = Vector3f.length(x / REACH_X, y / REACH_Y, 0);
    canvas.at(Anchor.CENTRE).size(TEXT_SIZE).bold(true).align(Align.CENTRE);
    if (seen.z < 0 && out <= 1) {
      float top = y - (float) (radius * scale) - GAP;
      // A ring that fills the view needs no marker.
      if (top > -REACH_Y) {
        arrow(canvas, x, top - CARET, 0, 1, CARET);
        label(canvas, distance, x, top - 2 * CARET - TEXT_SIZE);
      }
    } else if (distance > 2 * radius) {
      // What lies behind is reached by turning, so the arrow leans to the side.
      double side = seen.x + Math.copySign(Math.max(0, seen.z), seen.x) + Double.MIN_NORMAL;
      double length = Math.sqrt(side * side + seen.y * seen.y) + Double.MIN_NORMAL;
      float towardsX = (float) (side / length);
      float towardsY = (float) (-seen.y / length);
      float edge =
          1 / Math.max(Vector3f.length(towardsX / REACH_X, towardsY / REACH_Y, 0), 1 / REACH_X);
      arrow(canvas, towardsX * edge, towardsY * edge, towardsX, towardsY, ARROW);
      label(canvas, distance, towardsX * (edge - 3.6f * ARROW), towardsY * (edge - 2.2f * ARROW));
    }
  }

  private static void arrow(
      Canvas canvas, float x, float y, float towardsX, float towardsY, float size) {
    triangle(canvas.colour(SHADOW), x, y, towardsX * (size + 3), towardsY * (size + 3));
    triangle(canvas.colour(Objective.GOLD), x, y, towardsX * size, towardsY * size);
  }

  private static void triangle(Canvas canvas, float x, float y, float dx, float dy) {
    float baseX = x - 0.6f * dx;
    float baseY = y - 0.6f * dy;
    canvas.triangle(x + dx, y + dy, baseX - dy, baseY + dx, baseX + dy, baseY - dx);
  }

  private static void label(Canvas canvas, double distance, float x, float y) {
    canvas.colour(Objective.WHITE).plate(Objective.PLATE);
    if (distance < KILOMETRE) {
      canvas.arg(10 * Math.rint(distance / 10)).text("mission.metres", x, y);
    } else {
      canvas.arg(distance / KILOMETRE).text("mission.kilometres", x, y);
    }
  }
}
