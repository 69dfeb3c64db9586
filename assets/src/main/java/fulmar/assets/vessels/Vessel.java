package fulmar.assets.vessels;

import fulmar.assets.mesh.Color;

/** One ship or boat of a {@link SeaRoute}. */
public final class Vessel {
  private final VesselKind kind;
  private final Color colour;
  private final double start;

  Vessel(VesselKind kind, Color colour, double start) {
    this.kind = kind;
    this.colour = colour;
    this.start = start;
  }

  /** Returns what it is. */
  public VesselKind kind() {
    return kind;
  }

  /** Returns the colour of its hull. */
  public Color colour() {
    return colour;
  }

  /** Returns the metres along its route at which it is when the game starts. */
  public double start() {
    return start;
  }
}
