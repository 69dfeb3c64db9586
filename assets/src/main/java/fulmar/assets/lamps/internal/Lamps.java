package fulmar.assets.lamps.internal;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.mesh.Color;
import java.util.List;

/** The usual lamps. A well-lit street has about 25 lux under each. */
public final class Lamps {
  public static final Color SODIUM = new Color(1, 0.42f, 0.085f);
  public static final Color GOLDEN = new Color(1, 0.56f, 0.19f);
  public static final Color WARM = new Color(1, 0.72f, 0.4f);
  public static final Color NEUTRAL = new Color(0.95f, 0.88f, 0.74f);
  public static final Color COLD = new Color(0.72f, 0.88f, 1);
  public static final Color RED = new Color(1, 0.016f, 0.008f);
  public static final Color GREEN = new Color(0.02f, 0.8f, 0.16f);

  /** The colours of a fairground. */
  public static final List<Color> FESTIVE =
      List.of(
          new Color(1, 0.04f, 0.03f),
          new Color(1, 0.5f, 0.03f),
          new Color(0.04f, 0.9f, 0.2f),
          new Color(0.04f, 0.6f, 1),
          new Color(0.2f, 0.05f, 1),
          new Color(1, 0.04f, 0.6f));

  /** Candela for each lux and square metre of distance, given how a lamp fades to its reach. */
  private static final double FADING = 1.7;

  // A lamp's reach, as a multiple of its height or of the distance to what it lights.
  private static final double DOWNLIGHT_REACH = 4.2;
  private static final double FLOOD_REACH = 2.4;

  private static final double DOWNLIGHT_SPREAD = Math.toRadians(100);
  private static final double WARNING_SECONDS = 3;

  private Lamps() {}

  /** Returns a lamp that gives so many lux to the ground, so many metres below it. */
  public static Luminaire downlight(Color color, double lux, double height) {
    double candela = FADING * lux * height * height;
    return Luminaire.of(Luminaire.Kind.STREET, color)
        .withLens(0.1 + 0.012 * height, 2 * Math.sqrt(candela))
        .casting(candela, DOWNLIGHT_REACH * height)
        .aimed(0, -1, 0, DOWNLIGHT_SPREAD);
  }

  /**
   * Returns a hidden floodlight that gives so many lux to a point, which is given from the lamp.
   *
   * @param degrees from its axis to the edge of its light
   */
  public static Luminaire flood(
      Color color, double lux, double x, double y, double z, double degrees) {
    double squared = x * x + y * y + z * z;
    return Luminaire.of(Luminaire.Kind.FLOOD, color)
        .casting(FADING * lux * squared, FLOOD_REACH * Math.sqrt(squared))
        .aimed(x, y, z, Math.toRadians(degrees));
  }

  /** Returns a hidden source that stands for many small ones, and gives so many lux close by. */
  public static Luminaire wash(Color color, double lux, double reach) {
    return Luminaire.of(Luminaire.Kind.ORNAMENT, color).casting(lux * reach * reach / 36, reach);
  }

  /** Returns a small decorative bulb. */
  public static Luminaire bulb(Color color) {
    return Luminaire.of(Luminaire.Kind.ORNAMENT, color).withLens(0.07, 16);
  }

  /** Returns a steady red light, for something tall. */
  public static Luminaire obstruction() {
    return Luminaire.of(Luminaire.Kind.OBSTRUCTION, RED).withLens(0.12, 90);
  }

  /** Returns a brighter one for something very tall. They all flash together. */
  public static Luminaire warning() {
    return obstruction().withLens(0.17, 380).flashing(WARNING_SECONDS, 0.55, 0.8);
  }
}
