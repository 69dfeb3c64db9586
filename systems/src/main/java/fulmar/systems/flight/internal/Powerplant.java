package fulmar.systems.flight.internal;

import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.AircraftSpec.Engines;

/**
 * All of an aircraft's engines together.
 *
 * @param rating watts for propellers, newtons for jets, at sea level
 * @param slipSpeed below this a propeller's thrust levels off; at this a jet's has halved
 * @param boost the multiple of an unsupercharged engine's power that it gives, up to its rating
 * @param spoolSeconds in which the power follows two thirds of a change of throttle
 * @param reverse the share of the thrust that can be turned backwards; zero if none can
 * @param idleDrag the drag coefficient of idling propellers
 * @param stoppedDrag the drag coefficient of the engines when all have stopped
 */
public record Powerplant(
    EngineKind kind,
    int count,
    double rating,
    double slipSpeed,
    double boost,
    double spoolSeconds,
    double reverse,
    double idleDrag,
    double stoppedDrag) {
  // Fitted to the Cessna R172K's climb and take-off roll, and the Cub's and the P-51D's climb.
  private static final double PEAK_EFFICIENCY = 0.92;
  private static final double SLIP_SPEED = 44.5;
  private static final double SLIP_WATTS = 100_000;
  private static final double SLIP_EXPONENT = 0.13;

  /** A slow aircraft has a fine propeller, which slips no more than this share of its cruise. */
  private static final double SLIP_OVER_CRUISE = 0.95;

  // Metres a second at which the thrust has halved: a fan's falls sooner than a fighter's.
  private static final double FAN_RAM_SPEED = 310;
  private static final double TURBOJET_RAM_SPEED = 1500;

  /** Gagg and Ferrar: a piston engine gives nothing at this share of sea-level density. */
  private static final double PISTON_CEILING = 0.117;

  // Kilograms of fuel for a joule at the shaft, and for a newton-second of a jet's rating.
  private static final double PISTON_THIRST = 7.5e-8;
  private static final double TURBOPROP_THIRST = 8.5e-8;
  private static final double JET_THIRST = 1.1e-5;

  /** The share of the full flow of fuel that an idling engine burns. */
  private static final double IDLE_THIRST = 0.07;

  // The engines' drag, as shares of the airframe's.
  private static final double IDLING_DRAG = 0.45;
  private static final double WINDMILLING_DRAG = 0.4;
  private static final double FEATHERED_DRAG = 0.05;

  private static final double REVERSE = 0.5;

  /** Estimates a file's engines, with no supercharger. */
  static Powerplant of(Engines engines, Breed breed, double designSpeed, double parasiteDrag) {
    EngineKind kind = engines.kind();
    double each = kind.hasPropeller() ? engines.power() : engines.thrust();
    double slip =
        kind.hasPropeller()
            ? Math.min(
                SLIP_SPEED * StrictMath.pow(each / SLIP_WATTS, SLIP_EXPONENT),
                SLIP_OVER_CRUISE * designSpeed)
            : breed == Breed.FIGHTER || designSpeed > FAN_RAM_SPEED
                ? TURBOJET_RAM_SPEED
                : FAN_RAM_SPEED;
    double spool =
        switch (kind) {
          case PISTON, NONE -> 0.35;
          case TURBOPROP -> 0.9;
          case JET -> breed == Breed.FIGHTER ? 1 : 1.4 + Ramp.between(each, 0, 300_000);
        };
    // Any but a light aircraft's blades turn edge-on when the engine stops.
    boolean plain = kind == EngineKind.PISTON && (breed == Breed.LIGHT || breed == Breed.AEROBATIC);
    boolean reverses = kind == EngineKind.TURBOPROP || breed == Breed.AIRLINER;
    return new Powerplant(
        kind,
        engines.count(),
        each * engines.count(),
        slip,
        1,
        spool,
        reverses ? REVERSE : 0,
        kind.hasPropeller() ? IDLING_DRAG * parasiteDrag : 0,
        kind == EngineKind.NONE ? 0 : (plain ? WINDMILLING_DRAG : FEATHERED_DRAG) * parasiteDrag);
  }

  Powerplant boosted(double multiple) {
    return new Powerplant(
        kind, count, rating, slipSpeed, multiple, spoolSeconds, reverse, idleDrag, stoppedDrag);
  }

  /** Returns the newtons at full power. */
  public double thrust(double airspeed, double density) {
    double available = rating * lapse(density);
    return kind == EngineKind.JET
        ? available * slipSpeed / (slipSpeed + airspeed)
        : available * PEAK_EFFICIENCY / Math.sqrt(airspeed * airspeed + slipSpeed * slipSpeed);
  }

  /** Returns the newtons at full power, at rest by the sea. */
  double staticThrust() {
    return kind == EngineKind.JET ? rating : rating * PEAK_EFFICIENCY / slipSpeed;
  }

  /** Returns the power, from 0 to 1, a step later, as it follows the throttle. */
  public double spool(double power, double throttle, double dt) {
    double gap = throttle - power;
    // It arrives in the end, or a closed throttle would leave numbers so small that they are slow.
    return Math.abs(gap) < 1e-5 ? throttle : power + gap * dt / (spoolSeconds + dt);
  }

  /** Returns the seconds from a standstill to idling. */
  public double startSeconds() {
    return 1 + 2.5 * spoolSeconds;
  }

  /** Returns the kilograms of fuel that all the engines burn in a second. */
  public double fuelFlow(double power, double density) {
    double thirst =
        switch (kind) {
          case PISTON, NONE -> PISTON_THIRST;
          case TURBOPROP -> TURBOPROP_THIRST;
          case JET -> JET_THIRST;
        };
    return thirst * rating * lapse(density) * (IDLE_THIRST + (1 - IDLE_THIRST) * power);
  }

  /** Returns the share of the engines that a set of failures, a bit for each, leaves. */
  public double sound(int failed) {
    return failed == 0 || count == 0
        ? 1
        : 1 - (double) Integer.bitCount(failed & ((1 << count) - 1)) / count;
  }

  /** Returns the share of the rating that is left in thin air. */
  double lapse(double density) {
    double ratio = density * (1 / Atmosphere.SEA_LEVEL_DENSITY);
    // A turbine follows the density to the power of three quarters.
    double natural =
        kind == EngineKind.PISTON
            ? (ratio - PISTON_CEILING) * (1 / (1 - PISTON_CEILING))
            : Math.sqrt(ratio * Math.sqrt(ratio));
    return Ramp.clamp(boost * natural, 0, 1);
  }
}
