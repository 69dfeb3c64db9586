package fulmar.systems.autopilot;

import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.flight.internal.Trig;
import org.jspecify.annotations.Nullable;

/**
 * Judges a way by the terrain under it, supposing that the aircraft climbs all it can until it must
 * descend. The verdict is in metres of detour. A work area.
 */
final class Survey {
  /** The verdict on a way that must not be flown. */
  static final double BLOCKED = Double.POSITIVE_INFINITY;

  // Metres above the ground, beside half the span: wanted, needed, and needed even near a runway.
  // All take in the trees.
  private static final double CLEARANCE = 110;
  private static final double LEAST_CLEARANCE = 60;
  private static final double TREES = 34;

  /** Metres kept above buildings, and above the sea. */
  private static final double ROOF_CLEARANCE = 12;

  // Near a runway the wanted and the needed clearance shrink to these shares of the height above
  // it.
  private static final double WANTED_SHARE = 0.45;
  private static final double NEEDED_SHARE = 0.25;

  /** The share of the needed clearance that a lenient search makes do with. */
  private static final double LENIENCE = 0.7;

  /** Metres of lumps beside a runway that do not count against a route. */
  private static final double FIELD_TOLERANCE = 6;

  /** Metres from lift-off and from the touch in which the skyline is too coarse to judge. */
  private static final double NEAR = 700;

  /** Metres of detour for each square metre, seen from the side, that is short of clearance. */
  private static final double PER_CONFLICT = 0.15;

  /** Metres above or below the approach at which it can still be joined. */
  private static final double ARRIVAL_TOLERANCE = 10;

  // The air sinks by this share of the wind, within so many metres above ground this high.
  private static final double LEE_SINK = 0.12;
  private static final double LEE_DEPTH = 400;
  private static final double HILLS = 60;

  /** From a start near the ground, the needed clearance grows by this much in each metre. */
  private static final double ESCAPE = 0.02;

  private static final double FINAL_STEP = 80;

  /** How many places it has looked at. Its user resets this. */
  int work;

  private final Skyline skyline;

  Survey(Skyline skyline) {
    this.skyline = skyline;
  }

  /** Returns the height to fly at over a place. */
  double wanted(double x, double z, double span) {
    return Math.max(skyline.ceiling(x, z) + CLEARANCE, skyline.roofs(x, z) + 3 * ROOF_CLEARANCE)
        + span / 2;
  }

  /** Returns the height below which something may be hit there. */
  double tops(double x, double z) {
    return Math.max(skyline.ceiling(x, z) + TREES, skyline.roofs(x, z));
  }

  /** Whether nothing but sea lies along a line. */
  boolean isOpenWater(double x, double z, double east, double south, double length) {
    for (double along = 0; along < length; along += FINAL_STEP) {
      double atX = x + along * east;
      double atZ = z + along * south;
      if (skyline.ceiling(atX, atZ) > 0 || skyline.roofs(atX, atZ) > 0) {
        return false;
      }
    }
    return true;
  }

  /** Judges the straight from an approach's gate to its runway. */
  double ofFinal(Approach approach, double span, boolean lenient) {
    Waypoint gate = approach.gate();
    double east = Trig.sin(gate.heading());
    double south = -Trig.cos(gate.heading());
    double cleared = approach.touch() + cleared(approach.strip());
    double conflict = 0;
    for (double toGo = approach.length(); toGo > NEAR; toGo -= FINAL_STEP) {
      double flown = approach.length() - toGo;
      double height = approach.heightAt(toGo);
      conflict +=
          FINAL_STEP
              * judge(
                  gate.x() + flown * east,
                  gate.z() + flown * south,
                  height,
                  height - approach.elevation(),
                  toGo < cleared,
                  span,
                  lenient,
                  Leg.FAR);
    }
    return conflict;
  }

  /**
   * Judges a track from a request's start to an approach's gate.
   *
   * @param limit a verdict beyond which the rest is not looked at
   * @param reached if given, it takes the height at each step
   */
  double ofTrack(
      Request request, Track track, Approach approach, double limit, double @Nullable [] reached) {
    Performance performance = request.performance();
    double wind = request.windSpeed();
    double descent = performance.descent(wind);
    double total = track.length + approach.length();
    double start = request.start().y();
    if (request.top() > approach.ceilingAt(total, descent) + ARRIVAL_TOLERANCE) {
      return BLOCKED;
    }
    double run = request.run();
    double cleared = run == 0 ? 0 : run + cleared(request.departure().strip());
    double speed = performance.manoeuvre();
    double spare =
        run > 0 ? Leg.FAR : (start - skyline.ceiling(request.start().x(), request.start().z())) / 2;
    double height = start;
    double conflict = 0;
    track.rewind();
    for (int i = 0; track.next() && conflict < limit; i++) {
      double ceiling = approach.ceilingAt(total - track.walked, descent);
      height = Math.min(height, ceiling);
      if (reached != null) {
        reached[i] = height;
      }
      if (run == 0 || track.walked > run + NEAR || !track.onFirstPiece()) {
        double above =
            Math.min(
                ceiling - approach.elevation(), run > 0 ? climbed(request, track.walked) : Leg.FAR);
        boolean inLine = track.onFirstPiece() && track.walked < cleared;
        double most = spare + ESCAPE * track.walked;
        conflict +=
            track.step
                * judge(
                    track.x,
                    track.z,
                    height,
                    above,
                    inLine,
                    performance.span(),
                    request.lenient(),
                    most);
      }
      if (track.walked >= run) {
        double ground = skyline.ceiling(track.x, track.z);
        double rise =
            performance.climb()
                - performance.climbLapse() * height
                - (track.curvature == 0 ? 0 : performance.turnLoss())
                - (ground > HILLS && height < ground + LEE_DEPTH ? LEE_SINK * wind : 0);
        double behind = request.windX() * track.east + request.windZ() * track.south;
        double across = request.windZ() * track.east - request.windX() * track.south;
        // A climb takes no credit for a headwind, which may drop.
        behind = rise > 0 ? Math.max(0, behind) : behind - across * across / (2 * speed);
        height += rise * track.step / Math.max(speed + behind, speed / 4);
      }
    }
    boolean low = height < approach.heightAt(approach.length()) - ARRIVAL_TOLERANCE;
    return low || conflict >= limit ? BLOCKED : conflict;
  }

  private static double climbed(Request request, double walked) {
    Performance performance = request.performance();
    return Math.max(0, walked - request.run()) * performance.climb() / performance.manoeuvre();
  }

  /** Returns the metres beyond a runway's ends for which its airport keeps the trees down. */
  private static double cleared(Strip strip) {
    double length = strip.runway().length();
    return length < 800 || strip.isWater() ? 1200 : length < 1800 ? 2500 : 3000;
  }

  /**
   * Returns the verdict on each metre at a place.
   *
   * @param above the metres above the nearer runway
   * @param inLine whether the place is under a runway's cleared approach
   * @param most the most clearance that may be demanded
   */
  private double judge(
      double x,
      double z,
      double height,
      double above,
      boolean inLine,
      double span,
      boolean lenient,
      double most) {
    work++;
    double ground = skyline.ceiling(x, z);
    double needed = Math.min(LEAST_CLEARANCE + span / 2, NEEDED_SHARE * above);
    if (inLine) {
      needed -= FIELD_TOLERANCE;
    } else {
      needed = Math.max(needed, (ground > 0 ? TREES : ROOF_CLEARANCE) + span / 4);
    }
    needed = Math.min(most, lenient ? LENIENCE * needed : needed);
    double roofs = skyline.roofs(x, z) + (inLine || lenient ? 0 : ROOF_CLEARANCE);
    if (height < Math.max(ground + needed, roofs)) {
      return BLOCKED;
    }
    double wanted = Math.min(CLEARANCE + span / 2, WANTED_SHARE * above) - FIELD_TOLERANCE;
    return PER_CONFLICT * Math.max(0, Math.max(ground + wanted, roofs + ROOF_CLEARANCE) - height);
  }
}
