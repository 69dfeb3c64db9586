package fulmar.assets.airports.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Workers;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.UnfitWorldException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What airports ask of the land: smooth ground around the paving, and clear air on approach. */
public final class Earthworks {
  /** Metres from an airport's paving and yards beyond which the land keeps its own shape. */
  private static final double REACH = 340;

  /** The metres of hill above an approach that count as a mountain, which is not dug away. */
  private static final double DEEPEST_CUT = 110;

  // Metres of water.
  private static final double LANE_DEPTH = 2.5;
  static final double SHIP_DEPTH = 14;

  /** Metres around a lane in which shoals are dredged, less and less. */
  private static final double DREDGED = 60;

  /**
   * How made ground meets the land.
   *
   * @param shoulder metres that lie exactly in the runway's plane; more than a cell's diagonal
   * @param slope the steepest cutting or embankment, just beyond the shoulder
   * @param doubling the metres farther out at which its mean slope is twice that
   */
  private record Bank(double shoulder, double slope, double doubling) {}

  private static final Bank AIRPORT = new Bank(22, 0.03, 45);
  private static final Bank STRIP = new Bank(12, 0.14, 9);
  private static final double LONGEST_STRIP = 800;
  private static final double WILD = 3;

  // Metres of level ground around a dock's yard, and of bank beyond that.
  private static final double LANDING_VERGE = 20;
  private static final double LANDING_BANK = 70;

  /** Metres by which a runway's ground may stray from its plane. */
  private static final double SMOOTH = 0.05;

  /** A runway, all that is level with it, and a rectangle around that. */
  private record Works(
      Id airport, Airspace air, Bank bank, List<Footprint> level, int paved, Footprint bounds) {}

  /** A dock's yard, which lies level with its jetty. */
  private record Landing(Footprint yard, double level) {}

  private final List<Works> all = new ArrayList<>();
  private final List<Airport> ships = new ArrayList<>();
  private final List<Landing> landings = new ArrayList<>();
  private final Noise noise = new Noise(0).named("earthworks");

  /** Works out what these airports ask. */
  public Earthworks(List<Airport> airports) {
    for (Airport airport : airports) {
      if (airport.kind() == Airport.Kind.CARRIER) {
        ships.add(airport);
      } else {
        airport.runways().forEach(runway -> all.add(survey(airport, runway)));
      }
      if (airport.kind() == Airport.Kind.DOCK && !airport.decks().isEmpty()) {
        double level = airport.decks().getFirst().elevation();
        airport
            .yards()
            .forEach(
                yard -> landings.add(new Landing(Footprint.of(yard).grown(LANDING_VERGE), level)));
      }
    }
  }

  private static Works survey(Airport airport, Runway runway) {
    var level = new ArrayList<>(List.of(Footprint.of(runway.pavement())));
    boolean main = runway.equals(airport.runways().getFirst()) && !isLane(runway);
    if (main) {
      airport.taxiways().stream()
          .filter(p -> p.use() != Pavement.Use.STAND && p.use() != Pavement.Use.HOLD)
          .forEach(p -> level.add(Footprint.of(p).grown(p.bulge())));
    }
    int paved = isLane(runway) ? 0 : level.size();
    if (main) {
      airport.yards().forEach(yard -> level.add(Footprint.of(yard)));
    }
    Footprint first = level.getFirst();
    double margin = 0;
    for (Footprint part : level) {
      double own = Curves.length(part.halfLength(), part.halfWidth());
      for (int end = -1; end <= 1; end += 2) {
        double x = part.xAt(end * part.halfLength(), 0);
        double z = part.zAt(end * part.halfLength(), 0);
        margin = Math.max(margin, first.distance(x, z) + Math.min(own, part.halfWidth()));
      }
    }
    Bank bank = runway.length() < LONGEST_STRIP ? STRIP : AIRPORT;
    return new Works(airport.id(), new Airspace(runway), bank, level, paved, first.grown(margin));
  }

  private static boolean isLane(Runway runway) {
    return runway.surface() == Surface.WATER;
  }

  /**
   * Grades the world's heights in place.
   *
   * @throws UnfitWorldException if an approach meets a mountain, or a lane or a ship is aground
   */
  public void grade(Field heights, Workers workers) {
    ships.forEach(ship -> requireSeaRoom(ship, heights));
    workers.rows(
        heights.side,
        row -> {
          for (int column = 0, at = row * heights.side; column < heights.side; column++, at++) {
            double x = heights.x(column);
            double z = heights.z(row);
            double height = heights.values[at];
            heights.values[at] = (float) bank(x, z, height > 0 ? cut(x, z, height) : height);
          }
        });
  }

  /**
   * Checks that nothing graded since, and no other airport, has spoilt a runway.
   *
   * @throws UnfitWorldException if one is off its plane
   */
  public void requireSmooth(Field heights) {
    for (Works works : all) {
      Runway runway = works.air.runway;
      for (double along = 0; along <= runway.length() && !isLane(runway); along += Grid.CELL) {
        for (int side = -1; side <= 1; side++) {
          double across = side * runway.width() / 2;
          double ground = heights.faceted(runway.xAt(along, across), runway.zAt(along, across));
          if (Math.abs(ground - runway.elevationAt(along)) > SMOOTH) {
            throw new UnfitWorldException(
                String.format(
                    Locale.ROOT,
                    "Runway %02d of %s is not smooth %.0f m from its threshold, where another"
                        + " airport, a landmark or a town levels the ground. Move them apart.",
                    runway.number(),
                    works.airport,
                    along));
          }
        }
      }
    }
  }

  /** Returns the airport whose approach something of this height above the sea would block. */
  public Optional<Id> blockedBy(double x, double z, double top) {
    return all.stream()
        .filter(works -> works.air.isUnderApproach(x, z))
        .filter(works -> top > works.air.level(x, z) + works.air.rise(x, z))
        .map(Works::airport)
        .findFirst();
  }

  private static void requireSeaRoom(Airport ship, Field heights) {
    Runway deck = ship.runways().getFirst();
    for (double along = -deck.length(); along < 2 * deck.length(); along += Grid.CELL) {
      if (heights.linear(deck.xAt(along, 0), deck.zAt(along, 0)) > -SHIP_DEPTH) {
        throw new UnfitWorldException(
            "The carrier " + ship.id() + " is aground. Move it out to deep water.");
      }
    }
  }

  /** Lowers ground that nears a surface. It keeps some relief, so that no hill has a flat facet. */
  private double cut(double x, double z, double height) {
    double lowered = height;
    for (Works works : all) {
      double rise = works.air.rise(x, z);
      double above = rise == Double.POSITIVE_INFINITY ? 0 : lowered - works.air.level(x, z);
      if (above <= rise / 2) {
        continue;
      } else if (above - rise > DEEPEST_CUT && works.air.isUnderApproach(x, z)) {
        throw inTheWay(works, x, z, above - rise);
      } else if (isLane(works.air.runway) && works.level.getFirst().distance(x, z) == 0) {
        throw new UnfitWorldException(
            "The water lane of " + works.airport + " runs on to land. Move it, or shorten it.");
      }
      double room = rise / 2 * (0.7 + 0.3 * Math.clamp(2 * noise.fractal(x, z, 170, 3), -1, 1));
      lowered += rise / 2 + limited(above - rise / 2, room) - above;
    }
    return lowered;
  }

  private static UnfitWorldException inTheWay(Works works, double x, double z, double depth) {
    Runway runway = works.air.runway;
    Runway end = works.air.along(x, z) < 0 ? runway : runway.reciprocal();
    return new UnfitWorldException(
        String.format(
            Locale.ROOT,
            "A mountain stands %.0f m into the approach to runway %02d of %s, %.0f m from the"
                + " threshold. Turn, move or raise the runway, or have aircraft land towards the"
                + " mountain with one_way = true.",
            depth,
            end.number(),
            works.airport,
            -end.along(x, z)));
  }

  private double bank(double x, double z, double height) {
    double graded = height;
    for (int i = 0; height > 0 && i < landings.size(); i++) {
      double near = ramp(LANDING_BANK, 0, landings.get(i).yard.distance(x, z));
      graded = mix(graded, Math.min(graded, landings.get(i).level), near);
    }
    for (Works works : all) {
      if (works.bounds.distance(x, z) > REACH) {
        continue;
      }
      double out = distance(works.level, works.level.size(), x, z) - works.bank.shoulder;
      if (isLane(works.air.runway)) {
        double share = ramp(DREDGED, 0, out) * (out <= 0 ? 1 : ramp(0, -1, graded));
        graded = mix(graded, Math.min(graded, -LANE_DEPTH), graded < 0 ? share : 0);
      } else if (out <= 0) {
        return works.air.level(x, z);
      } else if (out < REACH - works.bank.shoulder) {
        double level = works.air.level(x, z);
        double wandering = out * (1 + 0.35 * noise.at(x, z, 210));
        double most = works.bank.slope * wandering * (1 + wandering / works.bank.doubling);
        // A bank is steep where it meets the sea, so that the shore stays where it was drawn.
        double banked = level + limited(graded - level, most * (1 + 4 * ramp(3, 0, graded)));
        graded = mix(graded, banked, ramp(REACH - works.bank.shoulder, REACH / 2, out));
      }
    }
    return graded;
  }

  /** Returns a value that is small beside a limit as it is, and brings a large one just under. */
  private static double limited(double value, double limit) {
    double sum = value * value * value * value + limit * limit * limit * limit;
    return sum == 0 ? 0 : value * Math.abs(limit) / Math.sqrt(Math.sqrt(sum));
  }

  private static double distance(List<Footprint> parts, int count, double x, double z) {
    double nearest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < count && nearest > 0; i++) {
      nearest = Math.min(nearest, parts.get(i).distance(x, z));
    }
    return nearest;
  }

  /** Returns the height that no ground, tree or building may pass. */
  public double ceiling(double x, double z) {
    double lowest = Double.POSITIVE_INFINITY;
    for (Works works : all) {
      double rise = works.air.rise(x, z);
      if (rise < Double.POSITIVE_INFINITY) {
        lowest = Math.min(lowest, works.air.level(x, z) + rise);
      }
    }
    return lowest;
  }

  /**
   * Returns the metres to the nearest pavement. Far from an airport, only its runways count. Past a
   * short strip's shoulder each metre counts as several, so that wild ground comes close to it.
   */
  public double fromPaving(double x, double z) {
    double nearest = Double.POSITIVE_INFINITY;
    for (Works works : all) {
      int count = works.bounds.distance(x, z) > REACH ? Math.min(works.paved, 1) : works.paved;
      double out = distance(works.level, count, x, z);
      double wild = works.bank.equals(STRIP) ? WILD * Math.max(out - STRIP.shoulder, 0) : 0;
      nearest = Math.min(nearest, out + wild);
    }
    return nearest;
  }
}
