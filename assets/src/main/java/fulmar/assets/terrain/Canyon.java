package fulmar.assets.terrain;

import fulmar.assets.content.Id;
import fulmar.assets.internal.Polyline;

/** The middle of a canyon's floor, measured in metres from the first point that its file gives. */
public final class Canyon {
  /** Metres to each side over which its heading is taken, so that it turns smoothly. */
  private static final double SMOOTHING = 60;

  private final Id id;
  private final Polyline floor;

  /** Takes what the generator has made. Like the type that it takes, this is no part of the API. */
  public Canyon(Id id, Polyline floor) {
    this.id = id;
    this.floor = floor;
  }

  /** Returns its island's id. The second canyon of an island adds "-2" to that, and so on. */
  public Id id() {
    return id;
  }

  /** Returns the east position so far along it. Beyond its ends, it runs straight on. */
  public double x(double along) {
    return floor.at(along).x();
  }

  /** Returns the south position so far along it. */
  public double z(double along) {
    return floor.at(along).z();
  }

  /** Returns the way that it runs there, in radians clockwise from north. */
  public double heading(double along) {
    return StrictMath.atan2(
        x(along + SMOOTHING) - x(along - SMOOTHING), z(along - SMOOTHING) - z(along + SMOOTHING));
  }
}
