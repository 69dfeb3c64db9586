package fulmar.assets.aircraft.internal;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.AircraftSpec.Engines;
import fulmar.assets.content.Table;
import java.util.Locale;
import java.util.OptionalDouble;

/**
 * Refuses figures that no aircraft could meet together. Every limit is generous: it judges by the
 * cleanest airframe and the best propeller, so that nothing real is refused.
 */
final class Airworthiness {
  private static final double GRAVITY = 9.80665;
  private static final double SEA_LEVEL_DENSITY = 1.225;

  // The standard atmosphere: a power law up to the tropopause, and an exponential above it.
  private static final double TROPOPAUSE = 11_000;
  private static final double LAPSE_HEIGHT = 44_330;
  private static final double LAPSE_EXPONENT = 4.256;
  private static final double STRATOSPHERE_SCALE_HEIGHT = 6342;

  private static final double KNOT = 1852 / 3600.0;
  private static final double HORSEPOWER = 745.7;

  private static final double LEAST_ASPECT_RATIO = 1.5;
  private static final double MOST_ASPECT_RATIO = 55;
  private static final double LEAST_STALL_LIFT = 0.5;
  private static final double MOST_CLEAN_LIFT = 3;
  private static final double MOST_FLAPPED_LIFT = 4.5;
  private static final double LEAST_DRAG = 0.01;
  private static final double BEST_PROPELLER = 0.9;
  private static final double LEAST_CRUISE_OVER_STALL = 1.1;

  /** The climb, in m/s, that full power must leave in hand. */
  private static final double LEAST_CLIMB = 0.5;

  private static final double MOST_WATTS_PER_KG = 1500;
  private static final double MOST_THRUST_OVER_WEIGHT = 2.5;

  private final AircraftSpec spec;
  private final Table table;
  private final double weight;

  private Airworthiness(AircraftSpec spec, Table table) {
    this.spec = spec;
    this.table = table;
    this.weight = spec.mass() * GRAVITY;
  }

  static void check(AircraftSpec spec, Table table) {
    Airworthiness figures = new Airworthiness(spec, table);
    figures.checkWing();
    double stall = figures.checkStall();
    if (spec.engines().kind() != EngineKind.NONE) {
      figures.checkEngines(stall);
    }
    spec.cruiseSpeed().ifPresent(cruise -> figures.checkCruise(cruise, stall));
  }

  private void checkWing() {
    double aspect = spec.aspectRatio();
    if (aspect < LEAST_ASPECT_RATIO || aspect > MOST_ASPECT_RATIO) {
      throw table.problem(
          "span",
          String.format(
              Locale.ROOT,
              "this wing would be %.1f times as long as it is broad, and real ones lie between %.1f"
                  + " and %.0f: check the figures and units of span and wing_area",
              aspect,
              LEAST_ASPECT_RATIO,
              MOST_ASPECT_RATIO));
    }
  }

  /** Returns the higher of the stall speeds that are given. */
  private double checkStall() {
    OptionalDouble clean = spec.stallSpeed();
    OptionalDouble flaps = spec.stallSpeedFlaps();
    if (clean.isEmpty() && flaps.isEmpty()) {
      throw table.problem(
          "stall_speed", "it is missing: add it, stall_speed_flaps or both, like \"53 kt\"");
    }
    clean.ifPresent(speed -> checkLift("stall_speed", speed, MOST_CLEAN_LIFT));
    flaps.ifPresent(speed -> checkLift("stall_speed_flaps", speed, MOST_FLAPPED_LIFT));
    double stall = clean.orElseGet(flaps::getAsDouble);
    if (flaps.orElse(0) > stall) {
      throw table.problem(
          "stall_speed_flaps",
          "flaps lower the stall speed, but this is above stall_speed: swap the two");
    }
    return stall;
  }

  private void checkLift(String key, double speed, double mostLift) {
    double slowest = speedAtLift(mostLift);
    double fastest = speedAtLift(LEAST_STALL_LIFT);
    if (speed < slowest || speed > fastest) {
      throw table.problem(
          key,
          String.format(
              Locale.ROOT,
              "%s: %.0f kg on %.1f m2 of wing stalls between %.0f and %.0f kt. Give such a speed,"
                  + " or check mass and wing_area",
              speed < slowest
                  ? "no wing can lift this mass so slowly"
                  : "any wing would still lift this mass far below that speed",
              spec.mass(),
              spec.wingArea(),
              Math.ceil(slowest / KNOT),
              Math.floor(fastest / KNOT)));
    }
  }

  private void checkEngines(double stall) {
    Engines engines = spec.engines();
    boolean jet = engines.kind() == EngineKind.JET;
    double speed = 1.2 * stall;
    double thrustNeeded = leastDrag(speed, SEA_LEVEL_DENSITY) + weight * LEAST_CLIMB / speed;
    double least = ratingFor(thrustNeeded, speed);
    double most =
        (jet ? MOST_THRUST_OVER_WEIGHT * weight : MOST_WATTS_PER_KG * spec.mass())
            / engines.count();
    if (rating() < least || rating() > most) {
      String reason =
          rating() < least
              ? "too weak to climb with this mass and wing: give each engine at least "
                  + shown(least)
              : "more than an aircraft of this mass could carry: give each engine at most "
                  + shown(most);
      throw table.table("engines").problem(jet ? "thrust" : "power", reason + ", or check mass");
    }
  }

  private void checkCruise(double cruise, double stall) {
    double lower = Math.min(spec.cruiseAltitude(), TROPOPAUSE);
    double thinning =
        StrictMath.pow(1 - lower / LAPSE_HEIGHT, LAPSE_EXPONENT)
            * StrictMath.exp((lower - spec.cruiseAltitude()) / STRATOSPHERE_SCALE_HEIGHT);
    double slowest = LEAST_CRUISE_OVER_STALL * stall / Math.sqrt(thinning);
    if (cruise < slowest) {
      throw table.problem(
          "cruise_speed",
          String.format(
              Locale.ROOT,
              "too near the stall at cruise_altitude to stay up: give at least %.0f kt",
              Math.ceil(slowest / KNOT)));
    }
    double least = ratingFor(leastDrag(cruise, SEA_LEVEL_DENSITY * thinning), cruise);
    if (spec.engines().kind() != EngineKind.NONE && rating() < least) {
      throw table.problem(
          "cruise_speed",
          "even the cleanest airframe would need "
              + shown(least)
              + " from each engine at this speed: lower it, or give cruise_altitude");
    }
  }

  private double speedAtLift(double liftCoefficient) {
    return Math.sqrt(2 * weight / (SEA_LEVEL_DENSITY * spec.wingArea() * liftCoefficient));
  }

  /** Skin friction, and the induced drag of an elliptical wing. */
  private double leastDrag(double speed, double density) {
    double force = density * speed * speed / 2 * spec.wingArea();
    return force * LEAST_DRAG + weight * weight / (force * Math.PI * spec.aspectRatio());
  }

  /** One engine's watts, or a jet's newtons. */
  private double rating() {
    return Math.max(spec.engines().power(), spec.engines().thrust());
  }

  private double ratingFor(double totalThrust, double speed) {
    double each = totalThrust / spec.engines().count();
    return spec.engines().kind().hasPropeller() ? each * speed / BEST_PROPELLER : each;
  }

  private String shown(double rating) {
    return spec.engines().kind().hasPropeller()
        ? String.format(Locale.ROOT, "%.0f hp", rating / HORSEPOWER)
        : String.format(Locale.ROOT, "%.1f kN", rating / 1000);
  }
}
