package fulmar.assets.aircraft;

import java.util.Optional;
import org.joml.Vector3f;

/**
 * A bubble on the deck: a windscreen, a hood that opens, and a fairing that runs out into the
 * spine. Places along it are fractions of the fuselage's length.
 */
public final class Canopy {
  /**
   * A row holds the place, the rise above the deck in heights, the share of the width, the
   * exponent.
   */
  private static final float[][] DUSTER = {
    {0.375f, 0.00f, 0.20f, 2.5f},
    {0.388f, 0.09f, 0.52f, 2.8f},
    {0.435f, 0.37f, 0.64f, 3.4f},
    {0.470f, 0.42f, 0.64f, 3.6f},
    {0.540f, 0.43f, 0.56f, 3.4f},
    {0.600f, 0.32f, 0.42f, 2.6f},
    {0.700f, 0.12f, 0.24f, 2.2f},
    {0.800f, 0.00f, 0.05f, 2.0f},
  };

  private static final float[][] AEROBATIC = {
    {0.255f, 0.00f, 0.06f, 2.0f},
    {0.268f, 0.05f, 0.40f, 2.0f},
    {0.320f, 0.21f, 0.70f, 2.1f},
    {0.420f, 0.37f, 0.79f, 2.2f},
    {0.500f, 0.39f, 0.73f, 2.2f},
    {0.580f, 0.30f, 0.56f, 2.1f},
    {0.700f, 0.14f, 0.31f, 2.0f},
    {0.860f, 0.00f, 0.05f, 2.0f},
  };

  private static final float[][] WARBIRD = {
    {0.305f, 0.00f, 0.10f, 2.0f},
    {0.316f, 0.04f, 0.42f, 2.2f},
    {0.362f, 0.20f, 0.69f, 2.4f},
    {0.410f, 0.27f, 0.76f, 2.4f},
    {0.460f, 0.25f, 0.72f, 2.3f},
    {0.520f, 0.14f, 0.48f, 2.1f},
    {0.570f, 0.00f, 0.06f, 2.0f},
  };

  private static final float[][] FIGHTER = {
    {0.135f, 0.00f, 0.03f, 2.0f},
    {0.147f, 0.05f, 0.18f, 2.0f},
    {0.190f, 0.22f, 0.33f, 2.2f},
    {0.245f, 0.32f, 0.37f, 2.3f},
    {0.300f, 0.29f, 0.36f, 2.3f},
    {0.360f, 0.20f, 0.32f, 2.2f},
    {0.500f, 0.09f, 0.28f, 2.0f},
    {0.740f, 0.00f, 0.08f, 2.0f},
  };

  private static final int HALVINGS = 18;

  private final Hull hull;
  private final float[][] rows;
  private final float arch;
  private final float hoodEnd;

  private Canopy(Hull hull, float[][] rows, float arch, float hoodEnd) {
    this.hull = hull;
    this.rows = rows;
    this.arch = arch;
    this.hoodEnd = hoodEnd;
  }

  static Optional<Canopy> on(Hull hull) {
    return switch (hull.family()) {
      case DUSTER -> Optional.of(new Canopy(hull, DUSTER, 0.437f, 0.545f));
      case AEROBATIC -> Optional.of(new Canopy(hull, AEROBATIC, 0.305f, 0.575f));
      case WARBIRD -> Optional.of(new Canopy(hull, WARBIRD, 0.365f, 0.535f));
      case FIGHTER -> Optional.of(new Canopy(hull, FIGHTER, 0.19f, 0.33f));
      default -> Optional.empty();
    };
  }

  /** Where the windscreen begins. */
  public float from() {
    return rows[0][0];
  }

  /** Where the windscreen ends and the hood begins. */
  public float arch() {
    return arch;
  }

  /** Where the glass ends and the fairing begins. */
  public float hoodEnd() {
    return hoodEnd;
  }

  /** Where the fairing has run out. */
  public float to() {
    return rows[rows.length - 1][0];
  }

  /** The cross-section at a place: its waist and bottom are the sill, which lies on the skin. */
  public Hull.Section section(float along) {
    float[] row = Spline.at(rows, along);
    Hull.Section deck = hull.section(along);
    float halfWidth = Math.min(row[2] * hull.width() / 2, 0.9f * deck.halfWidth());
    float inner = 0;
    float outer = (float) Math.PI / 2;
    for (int i = 0; i < HALVINGS; i++) {
      float middle = (inner + outer) / 2;
      if (deck.point(0, middle).x < halfWidth) {
        inner = middle;
      } else {
        outer = middle;
      }
    }
    Vector3f sill = deck.point(0, inner);
    float top = deck.top() + row[1] * hull.height();
    return new Hull.Section(top, sill.y, sill.y, halfWidth, row[3], 2, 0, 0);
  }
}
