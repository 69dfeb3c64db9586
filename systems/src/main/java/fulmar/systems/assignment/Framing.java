package fulmar.systems.assignment;

import fulmar.assets.mission.Spot;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How a subject lies in the picture of a camera that looks ahead, and a little down. */
final class Framing {
  /** Radians under the nose. */
  static final double DIP = Math.toRadians(8);

  // The tangents from the picture's middle to its side and its top.
  static final double HALF_WIDTH = 0.21;
  static final double HALF_HEIGHT = 0.14;

  /** The factor by which the distance may differ from the one that was asked for. */
  private static final double LATITUDE = 1.8;

  private static final double MOST_BANK = Math.toRadians(25);

  /** The share of each allowance that costs nothing. */
  private static final double FREE = 0.15;

  // What the whole of each allowance costs.
  private static final double OFF_CENTRE_COST = 0.4;
  private static final double DISTANCE_COST = 0.35;
  private static final double BANK_COST = 0.25;

  /** Each is 0 at best, and 1 or -1 at the limit. A distance is positive when it is too far. */
  double offCentre;

  double distance;
  double bank;

  private final Vector3d seen = new Vector3d();

  /** Turns a point of the picture, from -1 to 1 each way, into a direction in the body's axes. */
  static Vector3d ray(double right, double up, Vector3d dest) {
    double rise = up * HALF_HEIGHT;
    double cos = Trig.cos(DIP);
    double sin = Trig.sin(DIP);
    return dest.set(right * HALF_WIDTH, rise * cos - sin, -cos - rise * sin);
  }

  void look(Vector3dc from, Quaternionfc attitude, Spot subject, double range) {
    attitude.transformInverse(seen.set(subject.x(), subject.y(), subject.z()).sub(from));
    double ahead = -seen.z * Trig.cos(DIP) - seen.y * Trig.sin(DIP);
    double up = seen.y * Trig.cos(DIP) - seen.z * Trig.sin(DIP);
    double aside = Math.max(Math.abs(seen.x) / HALF_WIDTH, Math.abs(up) / HALF_HEIGHT);
    offCentre = ahead > 0 ? aside / ahead : Double.POSITIVE_INFINITY;
    double ratio = seen.length() / range;
    distance = (ratio > 1 ? ratio - 1 : 1 - 1 / ratio) / (LATITUDE - 1);
    double wingTip = attitude.transform(seen.set(1, 0, 0)).y;
    bank = Math.abs(Trig.atan2(wingTip, attitude.transform(seen.set(0, 1, 0)).y)) / MOST_BANK;
  }

  /** Returns the translation key of what spoils the picture, or an empty one. */
  String fault() {
    if (offCentre > 1) {
      return "notice.photo-outside";
    }
    if (Math.abs(distance) > 1) {
      return distance > 0 ? "notice.photo-far" : "notice.photo-near";
    }
    return bank > 1 ? "notice.photo-crooked" : "";
  }

  /** Returns from 0 to 1 for a picture that nothing spoils. */
  double merit() {
    return 1
        - OFF_CENTRE_COST * Ramp.between(offCentre, FREE, 1)
        - DISTANCE_COST * Ramp.between(Math.abs(distance), FREE, 1)
        - BANK_COST * Ramp.between(bank, FREE, 1);
  }
}
