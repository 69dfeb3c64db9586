package fulmar.assets.airports;

import fulmar.assets.internal.Curves;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Lays out one airport's lamps, after ICAO Annex 14. Lengths are metres. */
final class Lighting {
  /** The height of a lens above what it stands on. */
  private static final double LENS = 0.3;

  private static final double BUOY_LENS = 2.7;

  private static final double EDGE_SPACING = 60;
  private static final double TAXIWAY_SPACING = 40;
  private static final double CURVE_SPACING = 14;
  private static final double BAR_SPACING = 30;

  // Runways this long, and taxiways this wide, have centreline lights and the full approach.
  private static final double PRECISION_LENGTH = 2400;
  private static final double WIDE_TAXIWAY = 23;

  private static final double SHORTEST_WITH_APPROACH = 800;

  // An approach's lights end where they would need a taller mast, or a pile in deeper water.
  private static final double TALLEST_MAST = 45;
  private static final double DEEPEST_PILE = 16;

  // A PAPI's units, from the runway outwards: 20 minutes of arc apart, around a path of 3 degrees.
  private static final double PAPI_STEEPEST = Math.toRadians(3.5);
  private static final double PAPI_STEP = Math.toRadians(1 / 3.0);
  private static final double PAPI_FROM_EDGE = 15;
  private static final double PAPI_SPACING = 9;
  private static final double PAPI_LENS = 0.7;

  private static final double FLOOD_SPACING = 85;

  private final Airport airport;
  private final Terrain terrain;
  private final List<Lamp> lamps = new ArrayList<>();

  Lighting(Airport airport, Terrain terrain) {
    this.airport = airport;
    this.terrain = terrain;
  }

  List<Lamp> lamps() {
    for (Runway runway : airport.runways()) {
      if (runway.surface() == Surface.WATER) {
        edges(runway, Lamp.Kind.BUOY, 75, BUOY_LENS);
      } else if (runway.surface() != Surface.DECK) {
        runway(runway);
      } else if (runway.equals(airport.runways().getLast())) {
        edges(runway, Lamp.Kind.RUNWAY_EDGE, 14, 0.1);
        centreline(runway, 10);
        bar(runway, Lamp.Kind.THRESHOLD, 0, runway.width() / 2, 3, runway.elevation() + 0.1);
      }
    }
    for (Pavement pavement : airport.taxiways()) {
      if (pavement.surface().sealed() && pavement.use() == Pavement.Use.TAXIWAY) {
        taxiway(pavement);
      } else if (pavement.surface() == Surface.CONCRETE && pavement.use() == Pavement.Use.APRON) {
        floods(pavement);
      }
    }
    airport.decks().forEach(this::rim);
    return List.copyOf(lamps);
  }

  private void runway(Runway runway) {
    edges(runway, Lamp.Kind.RUNWAY_EDGE, EDGE_SPACING, LENS);
    boolean sealed = runway.surface().sealed();
    if (sealed && runway.length() >= PRECISION_LENGTH) {
      centreline(runway, BAR_SPACING);
    }
    for (Runway end : List.of(runway, runway.reciprocal())) {
      double half = end.width() / 2;
      double far = end.elevationAt(end.length() + 2) + LENS;
      bar(end, Lamp.Kind.RUNWAY_END, end.length() + 2, half, sealed ? half / 3 : half, far);
      if (end.way().lands()) {
        bar(end, Lamp.Kind.THRESHOLD, -1, half, sealed ? 3 : half, end.elevationAt(-1) + LENS);
      }
      if (end.way().lands() && sealed) {
        papi(end);
        approach(end);
      }
    }
  }

  private void edges(Runway runway, Lamp.Kind kind, double spacing, double height) {
    int count = (int) Math.ceil(runway.length() / spacing);
    double out = runway.width() / 2 + (runway.surface() == Surface.DECK ? 0 : 1.5);
    for (int i = 0; i <= count; i++) {
      double along = runway.length() * i / count;
      for (int side = -1; side <= 1; side += 2) {
        if (!onAnotherRunway(
            runway, runway.xAt(along, side * out), runway.zAt(along, side * out))) {
          add(kind, runway, along, side * out, runway.elevationAt(along) + height);
        }
      }
    }
  }

  private boolean onAnotherRunway(Runway own, double x, double z) {
    return own.surface() != Surface.DECK
        && airport.runways().stream().anyMatch(r -> !r.equals(own) && r.contains(x, z));
  }

  private void centreline(Runway runway, double spacing) {
    for (double along = spacing; along < runway.length(); along += spacing) {
      add(Lamp.Kind.RUNWAY_CENTRELINE, runway, along, 0, runway.elevationAt(along) + 0.05);
    }
  }

  private void bar(Runway end, Lamp.Kind kind, double along, double half, double gap, double y) {
    int count = (int) Math.round(2 * half / gap);
    for (int i = 0; i <= count; i++) {
      add(kind, end, along, half * (2.0 * i / count - 1), y);
    }
  }

  /** It stands on the left, unless a taxiway is in the way there. */
  private void papi(Runway end) {
    double along = end.aimingPoint();
    double first = end.width() / 2 + PAPI_FROM_EDGE;
    boolean blocked =
        IntStream.range(0, 8).anyMatch(i -> isPaved(end, along, -first - i * PAPI_SPACING / 2));
    for (int unit = 0; unit < 4; unit++) {
      double across = (blocked ? 1 : -1) * (first + unit * PAPI_SPACING);
      double x = end.xAt(along, across);
      double z = end.zAt(along, across);
      double y = Math.max(end.elevationAt(along), terrain.height(x, z)) + PAPI_LENS;
      lamps.add(new Lamp(Lamp.Kind.PAPI, x, y, z, end.heading(), PAPI_STEEPEST - unit * PAPI_STEP));
    }
  }

  /** A line of barrettes in the threshold's plane, with a crossbar at 300 m. */
  private void approach(Runway end) {
    boolean precision = end.length() >= PRECISION_LENGTH;
    double reach = precision ? 720 : end.length() >= SHORTEST_WITH_APPROACH ? 420 : 0;
    for (double out = BAR_SPACING; out <= reach; out += BAR_SPACING) {
      double ground = terrain.height(end.xAt(-out, 0), end.zAt(-out, 0));
      if (ground < -DEEPEST_PILE || end.elevation() - ground > TALLEST_MAST) {
        return;
      }
      boolean crossbar = out == 300 || (precision && out == 150);
      double half = crossbar ? (precision ? 15 : 9) : precision ? 2 : 1.5;
      double y = Math.max(end.elevation(), ground) + (isPaved(end, -out, 0) ? 0.05 : 0.6);
      bar(end, Lamp.Kind.APPROACH, -out, half, crossbar ? 1.5 : half / (precision ? 2 : 1), y);
    }
  }

  private void taxiway(Pavement taxiway) {
    double bend = taxiway.bend();
    int count = (int) Math.ceil(taxiway.length() / (bend == 0 ? TAXIWAY_SPACING : CURVE_SPACING));
    double step =
        bend == 0
            ? taxiway.length() / count
            : taxiway.length() * StrictMath.sin(bend / 2 / count) / StrictMath.sin(bend / 2);
    double x = taxiway.x();
    double z = taxiway.z();
    double out = taxiway.width() / 2 + 1.5;
    for (int i = 0; i < count; i++) {
      double heading = taxiway.heading() + bend * ((i + 0.5) / count - 0.5);
      var chord = new Runway(x, z, heading, step, 0, 0, taxiway.surface());
      double y = terrain.height(x, z);
      for (int side = -1; side <= 1; side += 2) {
        if (!isPaved(chord, step / 2, side * out) && !isPaved(chord, step / 2, side * (out + 3))) {
          add(Lamp.Kind.TAXIWAY_EDGE, chord, step / 2, side * out, y + LENS);
        }
      }
      if (taxiway.width() >= WIDE_TAXIWAY && !onAnotherRunway(chord, x, z)) {
        add(Lamp.Kind.TAXIWAY_CENTRELINE, chord, 0, 0, y + 0.05);
      }
      x = chord.xAt(step, 0);
      z = chord.zAt(step, 0);
    }
  }

  /** Masts stand along the side that is farther from the runway, clear of every stand. */
  private void floods(Pavement apron) {
    var axes =
        new Runway(apron.x(), apron.z(), apron.heading(), apron.length(), 0, 0, apron.surface());
    Runway main = airport.runways().getFirst();
    double away = Math.signum(-axes.across(main.x(), main.z())) * (apron.width() / 2 - 2);
    int count = (int) (apron.length() / FLOOD_SPACING);
    double height = Math.clamp(0.16 * apron.width(), 12, 30);
    for (int i = 0; count > 0 && i <= count; i++) {
      double along = 2 + (apron.length() - 4) * i / count;
      double x = axes.xAt(along, away);
      double z = axes.zAt(along, away);
      if (airport.stands().stream()
          .allMatch(s -> Curves.length(s.x() - x, s.z() - z) > 0.7 * s.span())) {
        add(Lamp.Kind.FLOOD, axes, along, away, terrain.height(x, z) + height);
      }
    }
  }

  private void rim(Deck deck) {
    var axes = new Runway(deck.x(), deck.z(), deck.heading(), 0, 0, 0, Surface.DECK);
    Deck.Corner from = deck.outline().getLast();
    for (Deck.Corner to : deck.outline()) {
      double length = Curves.length(to.along() - from.along(), to.across() - from.across());
      int count = (int) Math.ceil(length / 20);
      for (int i = 0; i < count; i++) {
        double along = Curves.mix(from.along(), to.along(), (double) i / count);
        double across = Curves.mix(from.across(), to.across(), (double) i / count);
        add(Lamp.Kind.DECK_EDGE, axes, along, across, deck.elevation() + 0.15);
      }
      from = to;
    }
  }

  private boolean isPaved(Runway axes, double along, double across) {
    return terrain.surface(axes.xAt(along, across), axes.zAt(along, across)).sealed();
  }

  private void add(Lamp.Kind kind, Runway axes, double along, double across, double y) {
    lamps.add(
        new Lamp(kind, axes.xAt(along, across), y, axes.zAt(along, across), axes.heading(), 0));
  }
}
