package fulmar.systems.autopilot;

import fulmar.systems.assist.internal.Craft;
import fulmar.systems.flight.internal.Airflow;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.flight.internal.Trig;

/** Watches the ground ahead of an aircraft that has no planned route. A work area. */
final class Lookout {
  /** Metres kept above the ground, beside half the span. It takes in the trees. */
  private static final double CLEARANCE = 65;

  /** The same over the sea and over roofs. */
  private static final double SEA_CLEARANCE = 15;

  /** Seconds ahead that a trainer looks, and the metres between the places that it looks at. */
  private static final double REACH_SECONDS = 40;

  private static final double STEP = 100;

  /** The share of its spare thrust that it counts on for climbing, and the steepest climb. */
  private static final double CLIMB_RELIED_ON = 0.6;

  private static final double STEEPEST = 0.15;

  /** Seconds, for a trainer, before it is climbing as well as it can. */
  private static final double REACTION_SECONDS = 2;

  /** Metres of its clearance that it gives up before it turns away. */
  private static final double TOLERANCE = 25;

  /** Radians to each side at which it looks for lower ground, and at twice and three times that. */
  private static final double ASIDE = 0.6;

  /** Metres of height that each radian of bank adds to the case for turning that way. */
  private static final double RESOLVE = 400;

  /** Metres a second squared with which it turns away. */
  private static final double SWERVE = 7;

  /** The least height at which the wheels are safe now. */
  double floor;

  /** The least rate of climb that keeps them so. */
  double rise;

  /** The acceleration to the right that takes it away from ground that it cannot outclimb, or 0. */
  double swerve;

  private final Skyline skyline;
  private final Craft craft;

  Lookout(Skyline skyline, Craft craft) {
    this.skyline = skyline;
    this.craft = craft;
  }

  void scan(FlightModel model, Airwork airwork) {
    Airflow air = craft.air;
    double speed =
        Performance.trueSpeed(1.1 * Performance.CLIMB * airwork.stall, craft.body.position.y);
    double thrust =
        air.fullThrust > 0
            ? model.powerplant().sound(craft.state.failed)
                * model.powerplant().thrust(speed, air.density)
            : 0;
    double spare = (thrust - model.levelDrag(speed, air.density)) / air.weight();
    double climb =
        Ramp.clamp(
            CLIMB_RELIED_ON * spare * speed / Math.max(speed, airwork.groundSpeed), 0, STEEPEST);
    double track = airwork.track();
    double reach = (airwork.groundSpeed + 1) * REACH_SECONDS / Math.sqrt(airwork.agility);
    double wheels = craft.body.position.y - model.parkedHeight();
    double waiting = airwork.groundSpeed * REACTION_SECONDS / airwork.agility;
    double half = model.spec().span() / 2;

    floor =
        half
            + floor(
                track,
                0,
                reach,
                climb,
                waiting + airwork.groundSpeed * Airwork.HEIGHT_SECONDS / airwork.agility);
    rise = airwork.riseTo(floor - wheels);
    swerve = 0;
    // What lies under it already cannot be turned away from.
    if (half + floor(track, 2 * STEP, reach, climb, waiting) > wheels + TOLERANCE
        && floor > half + floor(track, 0, STEP, climb, waiting) + TOLERANCE) {
      double rightHigher = -RESOLVE * craft.body.bank();
      for (int i = 1; i <= 3; i++) {
        rightHigher +=
            floor(track + i * ASIDE, STEP, reach, climb, waiting)
                - floor(track - i * ASIDE, STEP, reach, climb, waiting);
      }
      swerve = rightHigher > 0 ? -SWERVE : SWERVE;
    }
  }

  /** Returns the height from which a climb, begun after some metres, clears a stretch of a line. */
  private double floor(double direction, double from, double to, double climb, double waiting) {
    double east = Trig.sin(direction);
    double south = -Trig.cos(direction);
    double highest = 0;
    for (double along = from; along < to; along += STEP) {
      double x = craft.body.position.x + along * east;
      double z = craft.body.position.z + along * south;
      double ground = skyline.ceiling(x, z);
      double needed =
          Math.max(
              ground + (ground > 0 ? CLEARANCE : SEA_CLEARANCE),
              skyline.roofs(x, z) + SEA_CLEARANCE);
      highest = Math.max(highest, needed - climb * Math.max(0, along - waiting));
    }
    return highest;
  }
}
