package fulmar.assets.roads.internal;

import fulmar.assets.roads.internal.RoadRecipe.Span;
import fulmar.assets.terrain.UnfitWorldException;

/** Lays the line of a bridge that a file asks for, with a stub of road at each end. */
final class Crossing {
  /** The radius of the deck's camber, in metres. */
  private static final double CAMBER = 2600;

  /** The share of a kind's gradient at which the deck comes down to a low shore. */
  private static final double STEEP_RAMP = 0.8;

  /** The same for a high shore, which is one that this reaches within so many metres more. */
  private static final double GENTLE_RAMP = 0.15;

  private static final double GENTLE_EXTRA = 60;

  private static final double LONGEST_ARM = 1500;
  private static final int STUB = 2;

  /** The height of towers above the deck, as a share of the water that they span. */
  private static final double TOWERS = 0.2;

  private final Span span;
  private final Country country;
  private final double east;
  private final double south;

  /** The ramps behind the crown and ahead of it. */
  private final double[] ramps = {STEEP_RAMP, STEEP_RAMP};

  private Crossing(Span span, Country country) {
    this.span = span;
    this.country = country;
    east = StrictMath.sin(span.heading());
    south = -StrictMath.cos(span.heading());
  }

  static Line lay(Span span, Country country) {
    return new Crossing(span, country).line();
  }

  private Line line() {
    if (deck(0) - ground(0) < Profile.ABUTMENT) {
      throw unfit(
          "is no higher than the ground under its middle. Raise it, or move it over the gap");
    }
    int back = arm(-1) + STUB;
    var line = new Line(span.kind(), back + arm(1) + STUB + 1);
    double water = 0;
    for (int i = 0; i < line.size(); i++) {
      double along = (i - back) * Line.SPACING;
      line.x[i] = span.x() + along * east;
      line.z[i] = span.z() + along * south;
      line.y[i] = Math.max(deck(along), Profile.LOWEST);
      line.bridged[i] = i >= STUB && i < line.pieces() - STUB;
      water += ground(along) < Country.WET ? Line.SPACING : 0;
      if (!country.hasRoom(line.x[i], line.z[i], span.kind())) {
        throw unfit("runs into an airport or a landmark. Move one of them");
      }
    }
    for (int i = 0; i < line.size(); i++) {
      double towers = ground((i - back) * Line.SPACING) < Country.WET ? TOWERS * water : 0;
      if (line.y[i] + towers > country.reserve.ceiling(line.x[i], line.z[i])) {
        throw unfit("stands in the way of a runway's approach. Lower it, or move it aside");
      }
    }
    return line;
  }

  /** Returns the number of pieces from the crown to the abutment on one side. */
  private int arm(int way) {
    int steep = steepArm(way);
    ramps[way < 0 ? 0 : 1] = GENTLE_RAMP;
    for (int pieces = steep; pieces <= steep + GENTLE_EXTRA / Line.SPACING; pieces++) {
      double along = way * pieces * Line.SPACING;
      if (deck(along) - ground(along) < Profile.ABUTMENT) {
        return pieces;
      }
    }
    ramps[way < 0 ? 0 : 1] = STEEP_RAMP;
    return steep;
  }

  private int steepArm(int way) {
    for (int pieces = 1; pieces * Line.SPACING < LONGEST_ARM; pieces++) {
      double along = way * pieces * Line.SPACING;
      if (ground(along) < Country.WET) {
        if (deck(along) < Profile.LOWEST_DECK) {
          throw unfit(
              "comes down to the water before it reaches land. Raise it, or turn it towards the shore");
        }
      } else if (deck(along) - ground(along) < Profile.ABUTMENT) {
        return pieces;
      }
    }
    throw unfit("meets no ground within 1,500 m of its middle. Lower it, or turn it");
  }

  private double deck(double along) {
    double gradient = ramps[along < 0 ? 0 : 1] * span.kind().steepest();
    double curved = Math.min(Math.abs(along), gradient * CAMBER);
    return span.height() - curved * curved / (2 * CAMBER) - gradient * (Math.abs(along) - curved);
  }

  private double ground(double along) {
    return country.heights.faceted(span.x() + along * east, span.z() + along * south);
  }

  private UnfitWorldException unfit(String why) {
    return new UnfitWorldException("The bridge " + span.name() + " " + why + ".");
  }
}
