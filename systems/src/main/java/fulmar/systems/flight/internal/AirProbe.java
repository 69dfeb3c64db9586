package fulmar.systems.flight.internal;

import fulmar.assets.terrain.Terrain;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Finds what the air does at one place and time: the wind's growth with height, lift on slopes,
 * thermals, turbulence, rain and icing. It is a work area, and a pure function of its inputs.
 */
public final class AirProbe {
  /** Metres up to which the wind is the one reported for the runway. */
  private static final double RUNWAY_WIND_HEIGHT = 10;

  /** The share that the wind gains far above the ground, and the metres for half of it. */
  private static final double GAIN_ALOFT = 0.6;

  private static final double HALF_GAIN_HEIGHT = 400;

  /** Metres up and down the wind over which a slope is judged. */
  private static final double SLOPE_REACH = 70;

  // Metres above the ground between which a slope's lift is felt, and at which it is whole.
  private static final double SLOPE_DEPTH = 520;
  private static final double SETTLED_HEIGHT = 40;

  private static final double STEEPEST_SLOPE = 0.7;

  /** The share of a slope's lift that its lee side has as sink. */
  private static final double LEE_SINK = 0.45;

  // Metres a second of turbulence: for each of gusts, of lee sink and of thermal lift; and in
  // cloud.
  private static final double GUST_TURBULENCE = 0.22;
  private static final double LEE_TURBULENCE = 0.6;
  private static final double THERMAL_TURBULENCE = 0.12;
  private static final double CLOUD_TURBULENCE = 0.35;
  private static final double STORM_TURBULENCE = 1.3;

  /** Metres a second of gusts from which the lee of a hill is as rough as it gets. */
  private static final double ROUGH_GUSTS = 2;

  /** Metres over which the air changes at the edge of a cloud layer, or at the freezing level. */
  private static final double EDGE = 120;

  /** Metres above the ground by which the gusts' own turbulence has died away. */
  private static final double GUST_DEPTH = 2500;

  // Seconds in which the worst icing covers a wing, and in which warm air clears it.
  private static final double ICING_SECONDS = 240;
  private static final double MELTING_SECONDS = 60;

  /** The multiple of that time that dry air below freezing takes. */
  private static final double SUBLIMATION = 6;

  /** The air's velocity, in world axes. */
  public final Vector3d wind = new Vector3d();

  /** See {@link Configuration#swirl}. */
  public double swirl;

  /** From 0 to 1. */
  public double rain;

  /** The share of a wing's full load of ice that builds in a second; negative where it melts. */
  public double icing;

  private final Terrain terrain;
  private final AirMass air;
  private final Thermals thermals;
  private final Vector3d left = new Vector3d();
  private final Vector3d right = new Vector3d();

  /** Probes a mass of air over a terrain. */
  public AirProbe(Terrain terrain, AirMass air) {
    this.terrain = terrain;
    this.air = air;
    thermals = new Thermals(terrain, air);
  }

  /** Returns the wind at a height above the ground, over the wind at the runway. */
  public static double gradient(double height) {
    double above = Math.max(0, height - RUNWAY_WIND_HEIGHT);
    return 1 + GAIN_ALOFT * above / (above + HALF_GAIN_HEIGHT);
  }

  /**
   * Looks at the air around an aircraft.
   *
   * @param runwayWind the wind near the ground
   * @param wing from the aircraft's centre to where its right wing's lift acts, in world axes
   * @param height of the aircraft above the ground
   */
  public void probe(
      Vector3dc runwayWind, Vector3dc at, Vector3dc wing, double height, double seconds) {
    double aloft = Ramp.between(height, 0, SETTLED_HEIGHT);
    double slope = slopeLift(runwayWind, at, height) * aloft;
    runwayWind.mul(gradient(height), wind).add(0, slope, 0);
    double underTops = Ramp.between(at.y(), air.cloudTop, air.cloudTop - EDGE);
    // Scattered clouds are mostly missed.
    double inCloud =
        Ramp.between(air.cover, 0.25, 0.9)
            * Ramp.between(at.y(), air.cloudBase, air.cloudBase + EDGE)
            * underTops;
    rain = air.rain * underTops;
    icing = icing(at.y(), Math.max(inCloud, air.snow * underTops));

    left.zero();
    right.zero();
    if (air.thermals > 0 && thermals.find(at, height, seconds)) {
      left.y = thermals.lift(at.x() - wing.x(), at.z() - wing.z());
      right.y = thermals.lift(at.x() + wing.x(), at.z() + wing.z());
    }
    double lee = Math.max(0, -slope) * Ramp.between(air.gusts, 0, ROUGH_GUSTS);
    double roughness =
        aloft * GUST_TURBULENCE * air.gusts * Ramp.between(height, GUST_DEPTH, 0)
            + LEE_TURBULENCE * lee
            + THERMAL_TURBULENCE * Math.abs(left.y)
            + inCloud * (CLOUD_TURBULENCE + STORM_TURBULENCE * air.darkness);
    if (roughness > 0) {
      double x = at.x() - air.driftX;
      double z = at.z() - air.driftZ;
      addEddies(x - wing.x(), at.y() - wing.y(), z - wing.z(), seconds, roughness, left);
      addEddies(x + wing.x(), at.y() + wing.y(), z + wing.z(), seconds, roughness, right);
    }
    wind.fma(0.5, left).fma(0.5, right);
    swirl = (left.y - right.y) / (2 * wing.length());
  }

  private double slopeLift(Vector3dc runwayWind, Vector3dc at, double height) {
    double speed = runwayWind.length();
    if (speed == 0 || height > SLOPE_DEPTH) {
      return 0;
    }
    double east = runwayWind.x() * SLOPE_REACH / speed;
    double south = runwayWind.z() * SLOPE_REACH / speed;
    double rise =
        Math.max(0, terrain.height(at.x() + east, at.z() + south))
            - Math.max(0, terrain.height(at.x() - east, at.z() - south));
    double slope = Ramp.limit(rise / (2 * SLOPE_REACH), STEEPEST_SLOPE);
    return speed * slope * (slope < 0 ? LEE_SINK : 1) * (1 - height / SLOPE_DEPTH);
  }

  private double icing(double altitude, double moisture) {
    double cold = Ramp.between(altitude, air.freezingLevel - EDGE, air.freezingLevel);
    double building = cold * moisture / ICING_SECONDS;
    return building > 0 ? building : -(1 - cold * (1 - 1 / SUBLIMATION)) / MELTING_SECONDS;
  }

  /**
   * Adds six waves, from 45 to 620 m long, that run every way and share no period. Their heights
   * fall with the cube root of their lengths, as real eddies' do; each axis has about unit
   * strength.
   */
  private static void addEddies(
      double x, double y, double z, double seconds, double strength, Vector3d dest) {
    double a = 0.90 * Trig.sin(0.0083 * x + 0.0031 * y + 0.0049 * z + 0.11 * seconds);
    double b = 0.76 * Trig.sin(-0.0071 * x + 0.0083 * y + 0.0131 * z + 0.17 * seconds + 1);
    double c = 0.63 * Trig.sin(0.0263 * x - 0.0109 * y - 0.0097 * z + 0.29 * seconds + 2);
    double d = 0.53 * Trig.sin(0.0149 * x + 0.0211 * y + 0.0431 * z + 0.43 * seconds + 3);
    double e = 0.44 * Trig.sin(0.0613 * x + 0.0307 * y - 0.0523 * z + 0.71 * seconds + 4);
    double f = 0.37 * Trig.sin(0.1031 * x - 0.0419 * y + 0.0857 * z + 1.13 * seconds + 5);
    dest.add(
        strength * (a - b + 0.7 * (d - c) + e),
        strength * (0.6 * (a + b) + c + d + e + f),
        strength * (b - 0.5 * a + c - d - f));
  }
}
