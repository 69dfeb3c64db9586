package fulmar.systems.flight.internal;

/** The US Standard Atmosphere of 1976 up to 47 km, by geometric altitude in metres. */
public final class Atmosphere {
  /** Metres a second squared. */
  public static final double GRAVITY = 9.80665;

  /** Kilograms a cubic metre. */
  public static final double SEA_LEVEL_DENSITY = 1.225;

  private static final double GAS_CONSTANT = 287.05287;
  private static final double HEAT_RATIO = 1.4;
  private static final double EARTH_RADIUS = 6_356_766;
  private static final double SEA_LEVEL_KELVIN = 288.15;
  private static final double SEA_LEVEL_PASCALS = 101_325;
  private static final double[] LAYER_BASE = {0, 11_000, 20_000, 32_000, Double.POSITIVE_INFINITY};
  private static final double[] KELVIN_PER_METRE = {-0.0065, 0, 0.001, 0.0028};

  private static final double TROPOPAUSE = 11_000;
  private static final double SEA_LEVEL_SOUND = 340.5;

  /** Metres a second for each metre of height. */
  private static final double SOUND_LAPSE = 0.0041;

  private static final double LOWEST = -2_000;
  private static final double HIGHEST = 47_000;
  private static final double STEP = 100;
  private static final double[] DENSITY = tabulateDensity();

  private Atmosphere() {}

  /** Returns kilograms a cubic metre, from a table: this is the one that ticks call. */
  public static double density(double altitude) {
    double at = (Ramp.clamp(altitude, LOWEST, HIGHEST) - LOWEST) * (1 / STEP);
    int below = (int) at;
    return DENSITY[below] + (at - below) * (DENSITY[below + 1] - DENSITY[below]);
  }

  /** Returns kelvin. */
  public static double temperature(double altitude) {
    double height = geopotential(altitude);
    double kelvin = SEA_LEVEL_KELVIN;
    for (int layer = 0; layer == 0 || height > LAYER_BASE[layer]; layer++) {
      kelvin += KELVIN_PER_METRE[layer] * depthIn(layer, height);
    }
    return kelvin;
  }

  /** Returns pascals. */
  public static double pressure(double altitude) {
    double height = geopotential(altitude);
    double kelvin = SEA_LEVEL_KELVIN;
    double pascals = SEA_LEVEL_PASCALS;
    for (int layer = 0; layer == 0 || height > LAYER_BASE[layer]; layer++) {
      double lapse = KELVIN_PER_METRE[layer];
      double depth = depthIn(layer, height);
      double top = kelvin + lapse * depth;
      pascals *=
          lapse == 0
              ? StrictMath.exp(-GRAVITY * depth / (GAS_CONSTANT * kelvin))
              : StrictMath.pow(top / kelvin, -GRAVITY / (GAS_CONSTANT * lapse));
      kelvin = top;
    }
    return pascals;
  }

  /** Returns metres a second. */
  public static double speedOfSound(double altitude) {
    return Math.sqrt(HEAT_RATIO * GAS_CONSTANT * temperature(altitude));
  }

  /** Returns the same within 0.3% up to 20 km, quickly: this is the one that ticks call. */
  public static double roughSpeedOfSound(double altitude) {
    return SEA_LEVEL_SOUND - SOUND_LAPSE * Ramp.clamp(altitude, LOWEST, TROPOPAUSE);
  }

  private static double depthIn(int layer, double height) {
    return Math.min(height, LAYER_BASE[layer + 1]) - LAYER_BASE[layer];
  }

  private static double geopotential(double altitude) {
    double within = Ramp.clamp(altitude, LOWEST, HIGHEST);
    return EARTH_RADIUS * within / (EARTH_RADIUS + within);
  }

  private static double[] tabulateDensity() {
    double[] table = new double[(int) ((HIGHEST - LOWEST) / STEP) + 2];
    for (int i = 0; i < table.length; i++) {
      double altitude = LOWEST + i * STEP;
      table[i] = pressure(altitude) / (GAS_CONSTANT * temperature(altitude));
    }
    return table;
  }
}
