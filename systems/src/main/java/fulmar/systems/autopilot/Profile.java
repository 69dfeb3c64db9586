package fulmar.systems.autopilot;

import fulmar.systems.flight.internal.Skyline;
import java.util.List;

/** Gives a track its heights, and measures by how much it fails to clear the terrain. */
final class Profile {
  /** Metres kept above the ground, which takes in the trees. */
  static final double CLEARANCE = 80;

  /** The steepest planned descent, in metres for each metre flown. */
  static final double DESCENT = 0.085;

  /** Near a runway the clearance shrinks to this share of the height above it. */
  private static final double CLEARANCE_SHARE = 0.45;

  /** Metres of lumps beside a runway that do not count against a route. */
  private static final double FIELD_TOLERANCE = 6;

  /** Arriving too high for the approach counts like a hill of that height and this many metres. */
  private static final double HIGH_ARRIVAL_LENGTH = 300;

  /** Metres kept above buildings. */
  private static final double ROOF_CLEARANCE = 20;

  /** Metres from lift-off and from the aiming point, in which the airport keeps the way clear. */
  private static final double SURVEYED = 700;

  /** A route is blocked if it has less than this share of its clearance anywhere. */
  private static final double LEAST_CLEARANCE = 0.5;

  /** Metres above or below the approach from which it cannot be flown. */
  private static final double HOPELESS_ARRIVAL = 40;

  /** Where a route starts: at a height, after a ground run if there is one. */
  record Start(double height, double groundRun, double climbGradient) {}

  /**
   * How it ends: down a slope, for the last {@code length} metres in line with the runway. The
   * {@code slowing} metres before those are no steeper, so that speed can be lost.
   */
  record Approach(double elevation, double slope, double length, double slowing) {
    double heightAt(double toGo) {
      double gentle = length + slowing;
      return elevation + slope * Math.clamp(toGo, 0, gentle) + DESCENT * Math.max(0, toGo - gentle);
    }
  }

  /** The legs with their heights. */
  final List<Leg> legs;

  /** Square metres, seen from the side, by which the terrain reaches into the clearance. */
  final double conflict;

  /** Whether it comes so near to the ground, or arrives so badly, that it should not be flown. */
  final boolean blocked;

  /** Plans heights down to an aiming point that lies {@code distance} along the legs. */
  Profile(
      List<Leg> flat,
      double distance,
      Start start,
      Approach approach,
      double cruise,
      Skyline skyline) {
    double[] wanted = overTerrain(flat, cruise, start.climbGradient(), skyline);
    Leg[] raised = new Leg[flat.size()];
    double flown = 0;
    double area = 0;
    boolean grazes = false;
    for (int i = 0; i < raised.length; i++) {
      Leg leg = flat.get(i);
      double toGo = distance - flown;
      double descending = approach.heightAt(toGo);
      double climbing =
          start.height() + start.climbGradient() * Math.max(0, flown - start.groundRun());
      double height = Math.min(descending, Math.max(wanted[i], start.height() - DESCENT * flown));
      double clearance = Math.min(CLEARANCE, CLEARANCE_SHARE * (descending - approach.elevation()));
      if (start.groundRun() > 0) {
        clearance = Math.min(clearance, CLEARANCE_SHARE * (climbing - start.height()));
      }
      double needed = skyline.ceiling(leg.x(), leg.z()) + clearance - FIELD_TOLERANCE;
      double reached = Math.min(height, climbing);
      if (toGo > SURVEYED && (start.groundRun() == 0 || flown > start.groundRun() + SURVEYED)) {
        double roofs = skyline.roofs(leg.x(), leg.z());
        grazes |= reached < Math.max(roofs, needed - (1 - LEAST_CLEARANCE) * clearance);
        needed = Math.max(needed, roofs + ROOF_CLEARANCE);
      }
      area += toGo > 0 ? Math.max(0, needed - reached) * leg.length() : 0;
      raised[i] = leg.at(height, toGo);
      flown += leg.length();
    }
    double settled =
        Math.max(distance - approach.length(), Math.min(distance, approach.length()) / 2);
    double tooHigh = start.height() - DESCENT * settled - approach.heightAt(distance - settled);
    double tooLow =
        approach.heightAt(distance - settled) - start.height() - start.climbGradient() * settled;
    legs = List.of(raised);
    blocked = grazes || Math.max(tooHigh, tooLow) > HOPELESS_ARRIVAL;
    conflict = area + Math.max(0, Math.max(tooHigh, tooLow)) * HIGH_ARRIVAL_LENGTH;
  }

  /** Returns the lowest heights, from a floor up, that clear the terrain by gentle slopes. */
  static double[] overTerrain(List<Leg> legs, double floor, double climbGradient, Skyline skyline) {
    double[] heights = new double[legs.size()];
    for (int i = 0; i < heights.length; i++) {
      Leg leg = legs.get(i);
      heights[i] = Math.max(floor, skyline.ceiling(leg.x(), leg.z()) + CLEARANCE);
      heights[i] = Math.max(heights[i], skyline.roofs(leg.x(), leg.z()) + ROOF_CLEARANCE);
      if (i > 0) {
        heights[i] = Math.max(heights[i], heights[i - 1] - DESCENT * legs.get(i - 1).length());
      }
    }
    for (int i = heights.length - 2; i >= 0; i--) {
      heights[i] = Math.max(heights[i], heights[i + 1] - climbGradient * legs.get(i).length());
    }
    return heights;
  }
}
