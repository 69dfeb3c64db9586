package fulmar.assets.night;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Lamp;
import fulmar.assets.airports.Runway;
import fulmar.assets.lamps.Luminaire;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.mesh.Color;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Terrain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives an airport's lamps their colours and strengths. Lengths are metres. */
final class AirfieldLamps {
  private static final Color WHITE = new Color(1, 0.8f, 0.52f);
  private static final Color BLUE = new Color(0.02f, 0.1f, 1);
  private static final Color AMBER = new Color(1, 0.36f, 0.02f);

  /** A lamp that faces an approach is seen from this far round, in radians. */
  private static final double ONE_WAY = Math.toRadians(104);

  /**
   * The same for a runway's beams, which are so many times as bright as its lamps are from aside.
   */
  private static final double BEAMED = Math.toRadians(28);

  private static final double ALONG_RUNWAY = 4;

  private static final double PAPI_SPREAD = Math.toRadians(35);

  /** The flash runs in along the approach once a second, at so many metres a second. */
  private static final double RABBIT_SPEED = 900;

  /** A deck's lamps are close together, and need be no brighter than this. */
  private static final double DECK_GLARE = 45;

  private static final double APRON_LUX = 11;

  /** A paved runway this long has lamps in its touchdown zones, so far along and so far apart. */
  private static final double PRECISION_LENGTH = 2400;

  private static final double TOUCHDOWN_ZONE = 900;
  private static final double BARS_APART = 60;

  private AirfieldLamps() {}

  static List<Luminaire> of(Airport airport, Terrain terrain) {
    var lamps = new ArrayList<Luminaire>();
    for (Lamp lamp : Lamp.at(airport, terrain)) {
      Luminaire fitting = fitting(lamp, airport, terrain).at(lamp.x(), lamp.y(), lamp.z());
      boolean afloat = airport.kind() == Airport.Kind.CARRIER;
      lamps.add(afloat ? fitting.withLens(0.08, Math.min(fitting.glare(), DECK_GLARE)) : fitting);
      if (!afloat
          && (lamp.kind() == Lamp.Kind.RUNWAY_EDGE || lamp.kind() == Lamp.Kind.RUNWAY_CENTRELINE)) {
        lamps.addAll(beams(fitting, lamp.heading()));
      }
      if (lamp.kind() == Lamp.Kind.APPROACH) {
        flasher(lamp, airport).ifPresent(lamps::add);
      }
    }
    for (Runway runway : airport.runways()) {
      if (runway.surface().sealed() && runway.length() >= PRECISION_LENGTH) {
        Stream.of(runway, runway.reciprocal())
            .filter(end -> end.way().lands())
            .forEach(end -> touchdownZone(end, lamps));
      }
    }
    return lamps;
  }

  /** A runway's lamp sends most of its light along the runway, each way. */
  private static List<Luminaire> beams(Luminaire lamp, double heading) {
    Luminaire beam =
        lamp.casting(0, 0).withLens(lamp.radius(), ALONG_RUNWAY * lamp.glare()).showingByDay(0.002);
    double east = StrictMath.sin(heading);
    double south = -StrictMath.cos(heading);
    return List.of(beam.aimed(east, 0, south, BEAMED), beam.aimed(-east, 0, -south, BEAMED));
  }

  /** Bars of three lamps lie flush in the paving, on each side of the centreline. */
  private static void touchdownZone(Runway end, List<Luminaire> lamps) {
    Luminaire lamp = signal(WHITE, 0.07, 20).aimed(-end.directionX(), 0, -end.directionZ(), BEAMED);
    for (double along = BARS_APART; along <= TOUCHDOWN_ZONE; along += BARS_APART) {
      for (double across : new double[] {-12, -10.5, -9, 9, 10.5, 12}) {
        lamps.add(
            lamp.at(end.xAt(along, across), end.elevationAt(along) + 0.05, end.zAt(along, across)));
      }
    }
  }

  private static Luminaire fitting(Lamp lamp, Airport airport, Terrain terrain) {
    return switch (lamp.kind()) {
      case RUNWAY_EDGE -> signal(WHITE, 0.13, 42).casting(60, 7);
      case RUNWAY_CENTRELINE -> signal(WHITE, 0.08, 10);
      case THRESHOLD -> oneWay(signal(Lamps.GREEN, 0.13, 110), lamp).casting(18, 5);
      case RUNWAY_END -> oneWay(signal(Lamps.RED, 0.13, 160), lamp).casting(24, 6);
      case APPROACH ->
          facing(signal(WHITE, 0.14, 90), lamp, ONE_WAY / 2).showingByDay(0.03).casting(40, 8);
      case PAPI ->
          facing(Luminaire.of(Luminaire.Kind.GLIDE_PATH, Lamps.RED), lamp, PAPI_SPREAD)
              .withLens(0.16, 420)
              .showingByDay(0.6);
      case TAXIWAY_EDGE -> signal(BLUE, 0.11, 36).casting(40, 5);
      case TAXIWAY_CENTRELINE -> signal(Lamps.GREEN, 0.07, 7);
      case FLOOD -> flood(lamp, airport, terrain);
      case BUOY -> signal(AMBER, 0.16, 90).showingByDay(0.1);
      case DECK_EDGE -> signal(AMBER, 0.1, 30).casting(16, 5);
    };
  }

  private static Luminaire signal(Color color, double radius, double glare) {
    return Luminaire.of(Luminaire.Kind.AIRFIELD, color).withLens(radius, glare);
  }

  private static Luminaire oneWay(Luminaire signal, Lamp lamp) {
    return facing(signal, lamp, ONE_WAY).showingByDay(0.025);
  }

  private static Luminaire facing(Luminaire signal, Lamp lamp, double spread) {
    return signal.aimed(
        -StrictMath.sin(lamp.heading()),
        StrictMath.tan(lamp.angle()),
        StrictMath.cos(lamp.heading()),
        spread);
  }

  /** The middle lamp of each bar has one. */
  private static Optional<Luminaire> flasher(Lamp lamp, Airport airport) {
    return airport.runways().stream()
        .flatMap(runway -> Stream.of(runway, runway.reciprocal()))
        .filter(end -> Math.abs(end.across(lamp.x(), lamp.z())) < 0.1)
        .map(end -> end.along(lamp.x(), lamp.z()))
        .filter(along -> along < 0)
        .findFirst()
        .map(
            along ->
                facing(signal(Lamps.COLD, 0.2, 700), lamp, ONE_WAY / 2)
                    .flashing(1, 0.05, 0.3 + along / RABBIT_SPEED)
                    .at(lamp.x(), lamp.y() + 0.3, lamp.z()));
  }

  /** It stands at the edge of an apron, and is turned on the middle. */
  private static Luminaire flood(Lamp lamp, Airport airport, Terrain terrain) {
    Footprint apron =
        airport.taxiways().stream()
            .filter(pavement -> pavement.use() == Pavement.Use.APRON)
            .map(Footprint::of)
            .min(Comparator.comparingDouble(each -> each.distance(lamp.x(), lamp.z())))
            .orElseThrow();
    double height = lamp.y() - terrain.height(lamp.x(), lamp.z());
    double right = (lamp.z() - apron.z()) * apron.east() - (lamp.x() - apron.x()) * apron.south();
    double out =
        -Math.signum(right) * Math.clamp(0.9 * apron.halfWidth(), 2 * height, 2.6 * height);
    return Lamps.flood(
            Lamps.GOLDEN, APRON_LUX, -out * apron.south(), -height, out * apron.east(), 105)
        .withLens(0.55, 600);
  }
}
