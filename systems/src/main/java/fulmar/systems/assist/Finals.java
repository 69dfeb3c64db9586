package fulmar.systems.assist;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Runway;
import fulmar.assets.terrain.Surface;
import fulmar.systems.assist.internal.Craft;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Finds the runway that an aircraft is on, or lined up to land on, and measures its place and
 * motion in that runway's axes, which on a ship move. A work area.
 */
final class Finals {
  // How far out an approach starts: metres, or seconds at the stall speed if that is further.
  private static final double REACH = 2500;
  private static final double REACH_SECONDS = 75;

  // Its funnel: metres aside and above for each metre out, and metres above the runway itself.
  private static final double SPREAD = 0.16;
  private static final double STEEPEST = 0.17;
  private static final double CEILING = 45;

  /** Radians between the runway and the track, within which the two are lined up. */
  private static final double ASKEW = 0.4;

  /** How much wider all that is for the runway already found, so that it is not lost again. */
  private static final double KEEPING = 1.6;

  /** The share of a runway beyond which it is too late to land. */
  private static final double LATEST = 0.65;

  // The slopes that the lights show, on land and on a ship.
  private static final double GLIDE = Math.toRadians(3);
  private static final double DECK_GLIDE = Math.toRadians(3.5);

  /** Metres along a carrier's landing area at which the wheels put the hook among the wires. */
  private static final double WIRES = 62;

  /** Metres of runway under which there is none to spare. */
  private static final double SHORT = 800;

  /** The share of the width, to each side of the centreline, that is left to the player. */
  private static final double OWN_WIDTH = 0.11;

  private record End(int airport, Runway runway, double east, double south, boolean lands) {}

  // Metres past the threshold and right of the centreline, and metres a second the same ways.
  double along;
  double across;
  double closing;
  double drift;

  /** Metres from the wheels to the runway's plane. */
  double above;

  /** The runway's heading now. */
  double heading;

  private final Floors floors;
  private final Craft craft;
  private final End[] ends;
  private final Vector3d motion = new Vector3d();
  private int index = -1;

  Finals(List<Airport> airports, Floors floors, Craft craft) {
    this.floors = floors;
    this.craft = craft;
    var all = new ArrayList<End>();
    for (int i = 0; i < airports.size(); i++) {
      List<Runway> runways = airports.get(i).runways();
      boolean ship = airports.get(i).kind() == Airport.Kind.CARRIER;
      for (Runway runway : ship ? List.of(runways.getLast()) : runways) {
        for (Runway end : ship ? List.of(runway) : List.of(runway, runway.reciprocal())) {
          all.add(new End(i, end, end.directionX(), end.directionZ(), end.way().lands()));
        }
      }
    }
    ends = all.toArray(End[]::new);
  }

  /** Returns the index of the runway's end, or -1, given the last answer. */
  int find(FlightModel model, int last, double stall) {
    double best = Double.POSITIVE_INFINITY;
    index = -1;
    for (int i = 0; i < ends.length; i++) {
      if (suits(model, ends[i])) {
        measure(model, ends[i]);
        double misfit = misfit(ends[i].runway, stall) / (i == last ? KEEPING : 1);
        if (misfit < 1 && misfit < best) {
          best = misfit;
          index = i;
        }
      }
    }
    if (found()) {
      measure(model, ends[index]);
    }
    return index;
  }

  private boolean suits(FlightModel model, End end) {
    boolean seaplane = Situation.isSeaplane(model);
    boolean wheeled = !seaplane || model.spec().retractable();
    return (end.lands || craft.onGround)
        && (end.runway.surface() == Surface.WATER ? seaplane : wheeled);
  }

  private void measure(FlightModel model, End end) {
    Vector3dc at = craft.body.position;
    Placement placement = floors.placement(end.airport);
    double east = placement.chartX(at.x(), at.z()) - end.runway.x();
    double south = placement.chartZ(at.x(), at.z()) - end.runway.z();
    placement.turnToChart(
        placement.velocityAt(at.x(), at.z(), motion).negate().add(craft.body.velocity));
    along = east * end.east + south * end.south;
    across = south * end.east - east * end.south;
    closing = motion.x * end.east + motion.z * end.south;
    drift = motion.z * end.east - motion.x * end.south;
    above = at.y() - model.parkedHeight() - end.runway.elevation() - end.runway.gradient() * along;
    heading = end.runway.heading() + placement.turn();
  }

  /** Returns under 1 inside the funnel, and less the better it is lined up. */
  private double misfit(Runway runway, double stall) {
    if (craft.onGround) {
      boolean on =
          along > -runway.width()
              && along < runway.length()
              && Math.abs(across) < runway.width() / 2;
      return on
          ? Math.abs(Trig.wrap(craft.body.heading() - heading)) / ASKEW
          : Double.POSITIVE_INFINITY;
    }
    double out = Math.max(0, runway.aimingPoint() - along);
    double height = above + runway.gradient() * Math.min(along, 0);
    boolean late = along > LATEST * runway.length() && above > CEILING / 10;
    if (late || along > runway.length() || height < -CEILING / 2) {
      return Double.POSITIVE_INFINITY;
    }
    double aside = Math.abs(across) / (runway.width() + SPREAD * out);
    double askew = Math.abs(Trig.atan2(drift, closing)) / ASKEW;
    double far = out / Math.max(REACH, REACH_SECONDS * stall);
    return Math.max(Math.max(aside, askew), Math.max(far, height / (CEILING + STEEPEST * out)));
  }

  boolean found() {
    return index >= 0;
  }

  /** Returns the runway as it is charted. One must have been found. */
  Runway runway() {
    return ends[index].runway;
  }

  boolean isDeck() {
    return found() && runway().surface() == Surface.DECK;
  }

  boolean isWater() {
    return found() && runway().surface() == Surface.WATER;
  }

  boolean isShort() {
    return runway().length() < SHORT;
  }

  /** Returns the metres that it descends in each metre towards the runway. */
  double slope() {
    return -craft.body.velocity.y / Math.max(closing, 1);
  }

  /** Returns the metres by which it is further to the right than a good landing allows. */
  double astray() {
    return isDeck() ? across : across - Ramp.limit(across, OWN_WIDTH * runway().width());
  }

  /**
   * Returns the slope nearest to its own that ends in the touchdown zone. One that is low flies
   * flatter, until it meets the lights' slope, which is clear of the ground.
   *
   * @param seconds the least in which an error of height is made good
   */
  double goodSlope(double seconds) {
    Runway runway = runway();
    double near = isDeck() ? WIRES : runway.aimingPoint() * (isShort() ? 0.5 : 0.7);
    double far =
        isDeck() || isShort() ? near : runway.aimingPoint() + (runway.length() - SHORT) / 10;
    double least = seconds * Math.max(closing, 1);
    double steepest = slopeTo(near, least);
    steepest -= 2 * Math.max(0, glide() - steepest) * Ramp.between(near - along, least, 3 * least);
    return Math.min(Math.max(slope(), slopeTo(far, least)), steepest);
  }

  private double slopeTo(double point, double least) {
    double height = above + runway().gradient() * (along - point);
    return glide() + (height - glide() * (point - along)) / Math.max(point - along, least);
  }

  private double glide() {
    return isDeck() ? DECK_GLIDE : GLIDE;
  }
}
