package fulmar.systems.autopilot;

import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Runway;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3dc;

/** Designs the ways in which one aircraft could land at an airport in a wind. */
final class Approaches {
  /** The tangents of 3°, which the PAPI shows, 4.5° and 6°. */
  private static final double[] SLOPES = {0.0524, 0.0787, 0.1051};

  /** Multiples of the shortest final. */
  private static final double[] LENGTHS = {1, 1.6, 2.6};

  private static final int MOST_KEPT = 18;

  /** Metres a second of descent beyond which a steeper slope is not tried. */
  private static final double FASTEST_SINK = 5;

  /** The share of its drag that may go to holding the slope. The rest is for corrections. */
  private static final double DRAG_SHARE = 0.8;

  /** With no engine, the slope is this multiple of the glide, so that there is height to spare. */
  private static final double GLIDE_MARGIN = 1.25;

  /** It is also at least this share of the steepest glide, with the spoilers out. */
  private static final double BRAKED_SHARE = 0.68;

  /** The least angle between the slope and a runway that falls away. */
  private static final double SHALLOWEST = 0.04;

  // Metres a second at the touch. A deck is flown on to, so that the hook comes down on its mark.
  private static final double TOUCHDOWN_SINK = 0.55;
  private static final double DECK_SINK = 2.6;

  // Seconds, for a trainer: of the flare, of the shortest final, and at approach speed.
  private static final double FLARE_SECONDS = 2.6;
  private static final double FINAL_SECONDS = 24;
  private static final double STABLE_SECONDS = 15;
  private static final double DECK_FINAL_SECONDS = 42;

  /** Metres a second squared: the hardest pull of a flare, which only a hill needs. */
  private static final double HARDEST_FLARE = 1.3;

  /** Metres, beside the span, above the runway at which the last turn ends. */
  private static final double GATE_HEIGHT = 55;

  /** On a runway of under so many metres, the aiming point is no more than this share along it. */
  private static final double SHORT_RUNWAY = 1200;

  private static final double AIM_SHARE = 0.14;

  /** Metres short of the middle of the wires at which the wheels touch. */
  private static final double SHORT_OF_WIRES = 4;

  // What each drawback is worth, in metres of detour.
  private static final double PER_TAILWIND = 3000;

  private static final double PER_STEEPNESS = 80_000;
  private static final double UNSEALED = 1500;

  /** The same for a crosswind as fast as the approach. It grows with the square. */
  private static final double CROSSWIND = 80_000;

  private final FlightModel model;
  private final Performance performance;
  private final Vector3dc wind;

  Approaches(FlightModel model, Performance performance, Vector3dc wind) {
    this.model = model;
    this.performance = performance;
    this.wind = wind;
  }

  /** Returns the metres of a runway that its usual approach and landing take. */
  double distance(Strip strip) {
    return touch(strip, slopes(strip).getFirst()) + roll(strip);
  }

  /**
   * Returns the best of those that clear the terrain.
   *
   * @param placement where the airport will be at the landing
   * @param wires the metres from the threshold to each arresting wire, if there are any
   */
  List<Approach> to(
      List<Strip> strips, Placement placement, List<Double> wires, Survey survey, boolean lenient) {
    var clear = new ArrayList<Approach>();
    for (Strip strip : strips) {
      for (double slope : slopes(strip)) {
        double touch =
            wires.isEmpty()
                ? touch(strip, slope)
                : (wires.getFirst() + wires.getLast()) / 2 - SHORT_OF_WIRES;
        for (double multiple : LENGTHS) {
          Approach approach = design(strip, placement.move(strip.runway()), touch, slope, multiple);
          double conflict = survey.ofFinal(approach, performance.span(), lenient);
          if (conflict < Survey.BLOCKED) {
            clear.add(approach.withCost(approach.cost() + conflict));
          }
        }
      }
    }
    clear.sort(Comparator.comparingDouble(approach -> approach.cost() + approach.length()));
    return List.copyOf(clear.subList(0, Math.min(MOST_KEPT, clear.size())));
  }

  private Approach design(Strip strip, Runway then, double touch, double slope, double multiple) {
    double speed = groundSpeed(strip);
    double patience = 1 / Math.sqrt(performance.agility());
    double seconds = strip.isDeck() ? DECK_FINAL_SECONDS : FINAL_SECONDS * patience;
    double length =
        multiple
            * Math.max(
                seconds * speed,
                (GATE_HEIGHT + performance.span()) / slope + flare(strip, slope) / 2);
    double stable = STABLE_SECONDS * patience * speed + flare(strip, slope);
    double spare =
        Math.max(performance.landingDrag() - slope, (1 - DRAG_SHARE) * performance.landingDrag());
    double fast = performance.manoeuvre();
    double slow = performance.approach();
    double configure =
        stable + (fast * fast - slow * slow) / (2 * Atmosphere.GRAVITY * DRAG_SHARE * spare);
    Strip placed = Strip.of(strip.airport(), then);
    double across = placed.crosswind(wind) / slow;
    double cost =
        PER_TAILWIND * Math.max(0, placed.tailwind(wind) - 1)
            + CROSSWIND * across * across
            + PER_STEEPNESS * Math.max(0, slope - SLOPES[0])
            + (then.surface().sealed() ? 0 : UNSEALED);
    return new Approach(
        strip,
        touch,
        strip.isDeck() ? then.length() : Math.max(touch + speed, then.length() - roll(strip) / 2),
        slope,
        touchSlope(strip),
        flare(strip, slope),
        length,
        stable,
        performance.powered() ? configure : Math.min(configure, length),
        new Waypoint(then.xAt(touch - length, 0), 0, then.zAt(touch - length, 0), then.heading()),
        !performance.powered(),
        cost);
  }

  private List<Double> slopes(Strip strip) {
    double drift = performance.approach() / groundSpeed(strip);
    double least = SHALLOWEST - strip.runway().gradient();
    if (!performance.powered()) {
      double most = performance.landingDrag() * drift;
      return List.of(
          Math.max(
              least,
              Math.max(GLIDE_MARGIN * performance.landingGlide() * drift, BRAKED_SHARE * most)));
    }
    var slopes = new ArrayList<>(List.of(Math.max(least, SLOPES[0])));
    for (double slope : SLOPES) {
      if (slope > slopes.getLast()
          && !strip.isDeck()
          && slope < DRAG_SHARE * performance.landingDrag() * drift
          && slope * groundSpeed(strip) < FASTEST_SINK) {
        slopes.add(slope);
      }
    }
    return slopes;
  }

  private double groundSpeed(Strip strip) {
    double speed = Performance.trueSpeed(performance.approach(), strip.runway().elevation());
    return Math.max(speed / 2, speed + (strip.isDeck() ? 0 : strip.tailwind(wind)));
  }

  private double touchSlope(Strip strip) {
    return Math.min(
        (strip.isDeck() ? DECK_SINK : TOUCHDOWN_SINK) / groundSpeed(strip), 0.9 * SLOPES[0]);
  }

  private double flare(Strip strip, double slope) {
    double speed = groundSpeed(strip);
    double change = speed * (slope + strip.runway().gradient() - touchSlope(strip));
    return speed
        * Math.max(FLARE_SECONDS / Math.sqrt(performance.agility()), change / HARDEST_FLARE);
  }

  /** The straight part of the slope points at the aiming point: the PAPI's, if there is one. */
  private double touch(Strip strip, double slope) {
    Runway runway = strip.runway();
    boolean roomy = runway.surface().sealed() && runway.length() >= SHORT_RUNWAY;
    double aim =
        roomy ? runway.aimingPoint() : Math.min(runway.aimingPoint(), AIM_SHARE * runway.length());
    double angle = slope + runway.gradient();
    return aim + flare(strip, slope) * (angle - touchSlope(strip)) / (2 * angle);
  }

  private double roll(Strip strip) {
    return FieldLengths.landingRoll(model, performance, strip.runway(), strip.tailwind(wind));
  }
}
