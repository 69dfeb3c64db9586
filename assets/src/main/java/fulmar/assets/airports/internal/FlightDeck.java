package fulmar.assets.airports.internal;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Deck;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Stand;
import fulmar.assets.airports.Windsock;
import fulmar.assets.content.Id;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.terrain.Surface;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The plan of a carrier's deck, in metres ahead of the ship's middle and to starboard. */
final class FlightDeck {
  static final float ELEVATION = 18;

  /** Radians by which the landing area points to port. */
  static final double ANGLE = Math.toRadians(9);

  // The landing area, from the middle of its threshold.
  static final float RAMP_ALONG = -156;
  static final float RAMP_ACROSS = 3;
  static final float LANDING_LENGTH = 226;
  static final float LANDING_WIDTH = 25;

  // The island's middle.
  static final float ISLAND_ALONG = -34;
  static final float ISLAND_ACROSS = 29;

  /** Pairs of along and across, from the starboard bow round by the stern. */
  private static final double[] OUTLINE = {
    160, 12, 96, 18, 70, 37, -112, 37, -132, 22, -155, 20, -161, -16, -118, -21, -96, -36, 20, -41,
    66, -47, 72, -20, 96, -18, 160, -12
  };

  private static final double[] PARKED = {62, 46, 30, 14, -72, -88, -104};
  private static final double PARKED_SPAN = 13;

  /** Where each catapult starts, along and across, and the degrees that it points to starboard. */
  static final List<Catapult> CATAPULTS = List.of(new Catapult(62, 8, -2), new Catapult(58, -9, 1));

  static final float STROKE = 94;

  /** Metres from the ramp to each arresting wire. */
  static final List<Double> WIRES = List.of(50.0, 62.0, 74.0, 86.0);

  record Catapult(double along, double across, double degrees) {}

  private FlightDeck() {}

  static List<Deck.Corner> outline() {
    return IntStream.range(0, OUTLINE.length / 2)
        .mapToObj(i -> new Deck.Corner(OUTLINE[2 * i], OUTLINE[2 * i + 1]))
        .toList();
  }

  /** Returns a carrier. Its first runway is the whole length, and its second the angled deck. */
  static Airport launch(Id id, Id island, double x, double z, double heading) {
    Footprint ship = Footprint.of(x, z, heading, 0, 0);
    var stands = new ArrayList<Stand>();
    for (double along : PARKED) {
      stands.add(
          new Stand(ship.xAt(along, 27), ship.zAt(along, 27), heading - Math.PI / 2, PARKED_SPAN));
    }
    double angled = (heading - ANGLE + Math.TAU) % Math.TAU;
    return new Airport(
        id,
        Airport.Kind.CARRIER,
        island,
        List.of(
            runway(ship, -154, 0, heading, 312, 22),
            runway(ship, RAMP_ALONG, RAMP_ACROSS, angled, LANDING_LENGTH - 2, LANDING_WIDTH)),
        Airport.Side.LEFT,
        List.of(),
        List.of(),
        stands,
        List.of(new Deck(x, z, heading, ELEVATION, outline())),
        CATAPULTS.stream()
            .map(
                c ->
                    runway(ship, c.along, c.across, heading + Math.toRadians(c.degrees), STROKE, 8))
            .toList(),
        List.of(new Windsock(ship.xAt(-6, 35), ELEVATION, ship.zAt(-6, 35))));
  }

  private static Runway runway(
      Footprint ship, double along, double across, double heading, double length, double width) {
    return new Runway(
        ship.xAt(along, across),
        ship.zAt(along, across),
        heading,
        length,
        width,
        ELEVATION,
        Surface.DECK,
        0,
        Runway.Way.AHEAD);
  }
}
