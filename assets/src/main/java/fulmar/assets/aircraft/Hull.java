package fulmar.assets.aircraft;

import java.util.Optional;
import org.joml.Vector3f;

/**
 * The fuselage: a family's stations, stretched to this size.
 *
 * @param cowling that of the engine in its nose
 * @param nose the z of its front, behind any spinner
 * @param height from belly to roof, without a canopy
 * @param belly the y of its lowest point
 */
public record Hull(
    Family family,
    Cowling cowling,
    float nose,
    float length,
    float width,
    float height,
    float belly) {

  /** The fraction of a {@link Family#BOAT}'s length at which its keel steps up. */
  public static final float STEP = 0.45f;

  /** The height in metres of the lowest boat in which one can stand above the bilge. */
  private static final float STANDING_ROOM = 2.1f;

  /** The width, in lengths, beyond which a wrap would fold one section behind the next. */
  private static final float MOST_WRAPPED = 0.16f;

  /** The kinds of fuselage. */
  public enum Family {
    /** A trainer's boxy cabin under the wing, with a rear window and a slim tail cone. */
    CABIN,
    /** A rounded cabin over the wing. */
    TOURER,
    /** Narrow and slab-sided, with seats in tandem. */
    BUSH,
    /** A deep cabin for freight behind one large engine. */
    WORKHORSE,
    /** A hopper, and a cockpit perched high behind it. */
    DUSTER,
    /** Short and taut, under a long canopy. */
    AEROBATIC,
    /** A long slim nose, a bubble canopy and a scoop in the belly. */
    WARBIRD,
    /** A pod and a boom. */
    GLIDER,
    /** A planing bottom with a step. Its waist is its chine. */
    BOAT,
    /** A square cabin behind a long nose. */
    UTILITY,
    /** A slim tube with a pointed nose. */
    REGIONAL,
    /** A fat hold with a ramp under an upswept tail. */
    FREIGHTER,
    /** A short tube with a long sharp nose. */
    EXECUTIVE,
    /** A flight deck on the front of a long round tube. */
    AIRLINER,
    /** A tube with an upper deck in a hump. */
    WIDE_BODY,
    /** A needle nose, a canopy, and intakes that lead to buried engines. */
    FIGHTER;

    /** Whether its pilots sit on a flight deck, ahead of a cabin that one can walk along. */
    public boolean transport() {
      return switch (this) {
        case BOAT, UTILITY, REGIONAL, FREIGHTER, EXECUTIVE, AIRLINER, WIDE_BODY -> true;
        default -> false;
      };
    }
  }

  /**
   * A cross-section: two half superellipses that meet at the waist.
   *
   * @param upperPower the upper half's exponent: 2 is an ellipse, and more is squarer
   * @param wrap how far the sides lie behind the centre line, which rounds a windscreen in plan
   * @param lean how much narrower the roof is than the waist, as a fraction
   */
  public record Section(
      float top,
      float waist,
      float bottom,
      float halfWidth,
      float upperPower,
      float lowerPower,
      float wrap,
      float lean) {

    /** The point at an angle round from the top towards the right, of a section at this z. */
    public Vector3f point(float z, float angle) {
      double sin = StrictMath.sin(angle);
      double cos = StrictMath.cos(angle);
      float power = cos > 0 ? upperPower : lowerPower;
      double norm = StrictMath.pow(Math.abs(sin), power) + StrictMath.pow(Math.abs(cos), power);
      double radius = StrictMath.pow(norm, -1 / power);
      float across = (float) (radius * sin);
      float up = (float) (radius * cos);
      return new Vector3f(
          halfWidth * across * (cos > 0 ? 1 - lean * up * up : 1),
          waist + up * (cos > 0 ? top - waist : waist - bottom),
          z + wrap * across * across);
    }
  }

  /**
   * The opening by which one boards.
   *
   * @param from the fraction of the length at its front
   * @param head the angle round from the top to its upper edge
   * @param sill the angle to its lower edge
   */
  public record Doorway(float from, float to, float head, float sill) {}

  /** The z at a fraction of the length, from 0 at the nose to 1 at the tail. */
  public float z(float along) {
    return nose + along * length;
  }

  /** The y at a fraction of the height, from 0 at the belly to 1 at the roof. */
  public float y(float up) {
    return belly + up * height;
  }

  /** The fraction of the length at which a z lies. */
  public float along(float z) {
    return (z - nose) / length;
  }

  /** The cross-section at a fraction of the length. */
  public Section section(float along) {
    float[] row = Spline.at(Noses.fitted(this), along);
    return new Section(
        y(row[1]),
        y(row[2]),
        y(row[3]),
        row[4] * width / 2,
        row[5],
        row[6],
        row[7] * Math.min(width, MOST_WRAPPED * length),
        row[8]);
  }

  /** The point of the skin at a fraction of the length and an angle round from the top. */
  public Vector3f point(float along, float angle) {
    return section(along).point(z(along), angle);
  }

  /** Whether it is a boat too low to stand in, whose flight deck is its whole cabin. */
  public boolean skiff() {
    return family == Family.BOAT && height < STANDING_ROOM;
  }

  /** The fraction of the length at which the nose ends: the firewall, or the windscreen's foot. */
  public float firewall() {
    return Seating.of(this).firewall();
  }

  /** The door in the left side or, under a canopy, the opening in the deck. */
  public Doorway doorway() {
    return Seating.of(this).doorway();
  }

  /** The canopy that stands on the deck, in the families that have one. */
  public Optional<Canopy> canopy() {
    return Canopy.on(this);
  }
}
