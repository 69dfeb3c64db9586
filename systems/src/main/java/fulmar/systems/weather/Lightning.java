package fulmar.systems.weather;

import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Camera;
import org.joml.Vector3f;

/** The resource that says where the latest stroke of lightning is, and how bright in this frame. */
public final class Lightning {
  // Metres from the camera between which a stroke falls.
  private static final double NEAREST = 1400;
  private static final double FARTHEST = 3600;

  /** Every other stroke falls within so many radians of where the camera looks. */
  private static final double AHEAD = 0.4;

  private static final double FADE_SECONDS = 0.09;

  /** One stroke flashes twice: more than three flashes in a second can set off a seizure. */
  private static final double RETURN_SECONDS = 0.22;

  /** For that reason too, a stroke this soon after another is not shown. */
  private static final double REST_SECONDS = 1.2;

  /** Where nothing may flash, a stroke swells to this brightness and ebbs, over its whole rest. */
  private static final double GENTLE_GLOW = 0.06;

  private final Vector3f forward = new Vector3f();
  private boolean gentle;
  private int seen;
  private int shown;
  private double age = Double.POSITIVE_INFINITY;
  private double x;
  private double z;
  private double aimX = Double.NaN;
  private double aimZ;

  Lightning() {}

  /** From 0, between strokes, to 1. */
  public float flash() {
    if (age >= REST_SECONDS) {
      return 0;
    }
    if (gentle) {
      return (float) (GENTLE_GLOW * (1 - Math.cos(Math.TAU * age / REST_SECONDS)) / 2);
    }
    double again = age < RETURN_SECONDS ? 0 : 0.7 * Math.exp((RETURN_SECONDS - age) / FADE_SECONDS);
    return (float) Math.max(Math.exp(-age / FADE_SECONDS), again);
  }

  /** How many strokes have been shown. It chooses the shape of the latest. */
  public int count() {
    return shown;
  }

  /** The east position at which it meets the ground. */
  public double x() {
    return x;
  }

  /** The south position at which it meets the ground. */
  public double z() {
    return z;
  }

  /** Has a stroke of the coming frame fall at a place. Call it in every frame, or leave off. */
  public void aim(double east, double south) {
    aimX = east;
    aimZ = south;
  }

  void present(int strokes, Camera camera, double seconds, boolean gently) {
    double wantedX = aimX;
    aimX = Double.NaN;
    gentle = gently;
    age += seconds;
    boolean struck = strokes > seen && age >= REST_SECONDS;
    seen = strokes;
    if (!struck) {
      return;
    }
    shown++;
    age = 0;
    if (Double.isFinite(wantedX + aimZ)) {
      x = wantedX;
      z = aimZ;
      return;
    }
    forward.set(0, 0, -1).rotate(camera.orientation());
    double spread = shown % 2 == 1 ? AHEAD : Math.PI;
    double bearing = Trig.atan2(forward.x, -forward.z) + spread * (2 * Chance.unit(shown, 6) - 1);
    double distance = NEAREST + (FARTHEST - NEAREST) * Chance.unit(shown, 7);
    x = camera.position().x() + distance * Trig.sin(bearing);
    z = camera.position().z() - distance * Trig.cos(bearing);
  }
}
