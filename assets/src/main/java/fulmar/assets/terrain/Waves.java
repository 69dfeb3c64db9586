package fulmar.assets.terrain;

import java.util.SplittableRandom;
import org.joml.Vector4d;

/**
 * The sea's surface, as a sum of Gerstner waves that the shader and the physics both evaluate.
 *
 * <p>Water at rest at {@code p} is moved by each wave up by {@code amplitude * sin(phase)} and
 * along its direction by {@code CHOP * amplitude * cos(phase)}.
 */
public final class Waves {
  /** The number of waves, which are ordered from the longest to the shortest. */
  public static final int COUNT = 10;

  /** Sideways travel of the water for each metre of rise; it sharpens the crests. */
  public static final double CHOP = 0.9;

  private static final double GRAVITY = 9.80665;
  private static final double LENGTH_RATIO = 0.71;
  private static final double SPREAD_RADIANS = 0.95;
  private static final int INVERSION_STEPS = 3;

  /** The square of the radians of a wave along a hull, from which the hull does not feel it. */
  private static final double SHORTEST_FELT = 72;

  private final double[] directionX = new double[COUNT];
  private final double[] directionZ = new double[COUNT];
  private final double[] wavenumber = new double[COUNT];
  private final double[] frequency = new double[COUNT];
  private final double[] amplitude = new double[COUNT];
  private final double[] offset = new double[COUNT];

  /**
   * Makes a sea.
   *
   * @param seed chooses directions and phases
   * @param from where the swell comes from, in radians clockwise from north
   * @param length metres between the crests of the longest wave
   * @param height the significant wave height in metres: four standard deviations of the surface
   */
  public Waves(long seed, double from, double length, double height) {
    var random = new SplittableRandom(seed);
    double variance = 0;
    for (int i = 0; i < COUNT; i++) {
      double side = i % 2 == 0 ? 1 : -1;
      double fan = SPREAD_RADIANS * StrictMath.sqrt(i / (COUNT - 1.0));
      double heading = from + Math.PI + side * fan * random.nextDouble(0.35, 1);
      double metres = length * StrictMath.pow(LENGTH_RATIO, i) * random.nextDouble(0.94, 1.06);
      directionX[i] = StrictMath.sin(heading);
      directionZ[i] = -StrictMath.cos(heading);
      wavenumber[i] = Math.TAU / metres;
      frequency[i] = StrictMath.sqrt(GRAVITY * wavenumber[i]);
      amplitude[i] = StrictMath.pow(metres, 0.8);
      offset[i] = random.nextDouble(Math.TAU);
      variance += amplitude[i] * amplitude[i] / 2;
    }
    double scale = height / (4 * StrictMath.sqrt(variance));
    for (int i = 0; i < COUNT; i++) {
      amplitude[i] *= scale;
    }
  }

  /** Returns a sea as flat as glass. */
  public static Waves calm() {
    return new Waves(0, 0, 40, 0);
  }

  /** Returns the east part of the unit vector along which a wave travels. */
  public double directionX(int wave) {
    return directionX[wave];
  }

  /** Returns the south part of the unit vector along which a wave travels. */
  public double directionZ(int wave) {
    return directionZ[wave];
  }

  /** Returns a wave's radians per metre. */
  public double wavenumber(int wave) {
    return wavenumber[wave];
  }

  /** Returns a wave's rise above sea level in the open sea, in metres. */
  public double amplitude(int wave) {
    return amplitude[wave];
  }

  /** Returns a wave's phase for the water at rest at a point, reduced to less than one turn. */
  public double phase(int wave, double x, double z, double seconds) {
    double distance = directionX[wave] * x + directionZ[wave] * z;
    double phase = wavenumber[wave] * distance - frequency[wave] * seconds + offset[wave];
    return phase - Math.TAU * Math.floor(phase / Math.TAU);
  }

  /**
   * Returns the height of the surface above a point.
   *
   * @param swell the terrain's {@link Layer#SWELL} there, which scales every wave
   */
  public double height(double x, double z, double seconds, double swell) {
    double restX = x;
    double restZ = z;
    // The water above the point came from somewhere else; a fixed-point iteration finds where.
    for (int step = 0; step < INVERSION_STEPS; step++) {
      double movedX = 0;
      double movedZ = 0;
      for (int i = 0; i < COUNT; i++) {
        double travel = amplitude[i] * cosine(phase(i, restX, restZ, seconds));
        movedX += directionX[i] * travel;
        movedZ += directionZ[i] * travel;
      }
      restX = x - movedX * CHOP * swell;
      restZ = z - movedZ * CHOP * swell;
    }
    double height = 0;
    for (int i = 0; i < COUNT; i++) {
      height += amplitude[i] * cosine(phase(i, restX, restZ, seconds) - Math.PI / 2);
    }
    return height * swell;
  }

  /**
   * Stores the plane that the surface has under a hull, at about half the cost of one {@link
   * #height}: as x and z its slopes to the east and the south, as y its height, and as w the metres
   * a second at which it rises. Waves shorter than the hull cancel out along it.
   *
   * @param length of the hull, in metres; 0 gives the surface itself
   */
  public Vector4d plane(
      double x, double z, double seconds, double swell, double length, Vector4d dest) {
    dest.zero();
    double movedX = 0;
    double movedZ = 0;
    for (int i = 0; i < COUNT; i++) {
      // Near sinc(kL / 2), without its lobes.
      double span = wavenumber[i] * length * wavenumber[i] * length;
      if (span > SHORTEST_FELT) {
        break;
      }
      double fade = 1 - span * (1 / SHORTEST_FELT);
      double rise = amplitude[i] * swell * fade * fade * fade;
      double phase = phase(i, x, z, seconds);
      double travel = rise * cosine(phase);
      dest.x += travel * wavenumber[i] * directionX[i];
      dest.y += rise * cosine(phase - Math.PI / 2);
      dest.z += travel * wavenumber[i] * directionZ[i];
      dest.w -= travel * frequency[i];
      movedX += travel * directionX[i];
      movedZ += travel * directionZ[i];
    }
    // The water here came from a little way off, where the surface is that much higher or lower.
    dest.y -= CHOP * (movedX * dest.x + movedZ * dest.z);
    return dest;
  }

  /** A Taylor series, good to 3e-5. StrictMath's cosine allocates when it reduces its argument. */
  private static double cosine(double angle) {
    double t = Math.PI / 2 - Math.abs(angle - Math.TAU * Math.rint(angle / Math.TAU));
    double s = t * t;
    return t * (1 - s / 6 * (1 - s / 20 * (1 - s / 42 * (1 - s / 72))));
  }
}
