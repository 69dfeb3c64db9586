package fulmar.assets.towns.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.internal.Workers;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.roads.Road;
import fulmar.assets.towns.Town;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Grows a town's streets out of its through roads, so that each is joined to them. A street starts
 * where no other runs beside it, follows the {@link Bearings}, and ends on another street if it
 * can. The spacing is Jobard and Lefer's, from "Creating Evenly-Spaced Streamlines" (1997).
 */
final class StreetGrowth {
  // Metres.
  private static final double STEP = 12;
  private static final double SNAP = 22;
  private static final double LAST_REACH = 48;
  private static final double SHORTEST_DEAD_END = 55;
  private static final double LONGEST = 1500;
  private static final double AVENUES_APART = 340;
  private static final double PROMENADE = 46;

  /** A street goes on until others are this share of the usual spacing away. */
  private static final double SQUEEZE = 0.62;

  /** Streets keep within this share of their limit, which leaves the grading some room. */
  private static final double GRADIENT_SHARE = 0.8;

  private static final double STEEPEST_HILLSIDE = 0.27;

  // Radians.
  private static final double BEND = 0.13;
  private static final double[] SWERVES = {0, 0.15, -0.15, 0.32, -0.32};
  private static final double WHOLE_TURN = 2.2;

  /** Where a street may start. A promenade keeps to the shore. */
  private record Seed(double x, double z, double angle, Road.Kind kind, boolean promenade) {}

  private final Zoning zoning;
  private final Site site;
  private final Ground ground;
  private final Bearings bearings;
  private final StreetMap map;
  private final List<Frontage> roads;
  private final List<Road> streets = new ArrayList<>();
  private final Deque<Seed> seeds = new ArrayDeque<>();

  /** Whether no road comes into the town, so that its streets must start from its centre. */
  private final boolean isRoadless;

  StreetGrowth(Zoning zoning, List<Road> through, Workers workers) {
    this.zoning = zoning;
    site = zoning.site();
    ground = site.ground;
    roads = new ArrayList<>(through.stream().map(Frontage::new).toList());
    bearings = new Bearings(zoning, roads, workers);
    map = new StreetMap(zoning.extent().area());
    through.forEach(map::add);
    isRoadless =
        through.stream()
            .flatMap(road -> road.nodes().stream())
            .noneMatch(node -> zoning.site().depth(node.x(), node.z()) > 0);
  }

  /** Grows the main streets, and returns them with the through roads. */
  List<Frontage> growAvenues() {
    Town town = zoning.extent().plan.town();
    boolean city = town.kind() == Town.Kind.CITY;
    Road.Kind main = city ? Road.Kind.AVENUE : Road.Kind.STREET;
    // A road that only ends at the centre is carried on through it.
    double angle = bearings.nearest(town.x(), town.z(), 0);
    if (isRoadless || ground.roads().overlap(Footprint.of(town.x(), town.z(), 0, 2, 2))) {
      for (int arm = 0; arm < 4; arm++) {
        seeds.add(new Seed(town.x(), town.z(), angle + arm * Math.PI / 2, main, false));
      }
    }
    if (city) {
      roads.forEach(road -> sow(road, main));
    }
    grow(city);
    return List.copyOf(roads);
  }

  /** Grows the rest, around the lots that the site has given away, and returns all that it grew. */
  List<Road> growStreets() {
    roads.forEach(road -> sow(road, Road.Kind.STREET));
    grow(true);
    return streets;
  }

  private void grow(boolean branching) {
    while (!seeds.isEmpty()) {
      Seed seed = seeds.removeFirst();
      double x = seed.x + 20 * StrictMath.cos(seed.angle);
      double z = seed.z + 20 * StrictMath.sin(seed.angle);
      if (site.depth(x, z) < 0 || isCrowded(seed, x, z, seed.angle, 1)) {
        continue;
      }
      List<Road.Node> nodes = trace(seed);
      if (nodes.size() > 2) {
        var street = new Road(seed.kind, nodes);
        streets.add(street);
        map.add(street);
        roads.add(new Frontage(street));
        if (branching) {
          sow(roads.getLast(), seed.kind);
        }
        sowEnd(seed, roads.getLast());
      }
    }
  }

  private void sow(Frontage road, Road.Kind kind) {
    for (double along = 0; along <= road.length(); along += STEP / 2) {
      Frontage.Spot spot = road.at(along);
      if (site.depth(spot.x(), spot.z()) > 0
          && !spot.bridged()
          && !road.at(along + SNAP).bridged()
          && !road.at(along - SNAP).bridged()) {
        double angle = StrictMath.atan2(spot.south(), spot.east());
        seeds.add(new Seed(spot.x(), spot.z(), angle + Math.PI / 2, kind, false));
        seeds.add(new Seed(spot.x(), spot.z(), angle - Math.PI / 2, kind, false));
      }
    }
  }

  /** A street that reaches the shore starts a promenade, both ways. */
  private void sowEnd(Seed seed, Frontage road) {
    Frontage.Spot end = road.at(road.length());
    if (!seed.promenade && shore(end.x(), end.z()) < PROMENADE + STEP) {
      double inland = inland(end.x(), end.z());
      seeds.addFirst(new Seed(end.x(), end.z(), inland + Math.PI / 2, seed.kind, true));
      seeds.addFirst(new Seed(end.x(), end.z(), inland - Math.PI / 2, seed.kind, true));
    }
  }

  private List<Road.Node> trace(Seed seed) {
    var nodes = new ArrayList<>(List.of(node(seed.x, seed.z)));
    int joined = 1;
    double angle = seed.angle;
    while (nodes.size() * STEP < LONGEST && Math.abs(angle - seed.angle) < WHOLE_TURN) {
      Road.Node at = nodes.getLast();
      angle = steer(seed, at, angle, nodes.size() == joined);
      if (Double.isNaN(angle)) {
        break;
      }
      double east = StrictMath.cos(angle);
      double south = StrictMath.sin(angle);
      Road.Node next = node(at.x() + STEP * east, at.z() + STEP * south);
      boolean crowded = isCrowded(seed, next.x(), next.z(), angle, SQUEEZE);
      StreetMap.Crossing crossing =
          map.crossing(at.x(), at.z(), east, south, crowded ? LAST_REACH : SNAP);
      if (crossing == null && !crowded) {
        nodes.add(next);
        continue;
      }
      if (crossing == null || !join(seed, nodes, crossing, east, south)) {
        // It has run into the side of another, so it ends at its last junction or well short.
        int kept = nodes.size() - 2;
        boolean close = zoning.at(at.x(), at.z()).isLoose();
        return nodes.subList(
            0, close && (kept - joined) * STEP > SHORTEST_DEAD_END ? kept : joined);
      }
      joined = nodes.size();
      if (crowded || (seed.kind == Road.Kind.STREET && !seed.promenade && site.dice.chance(0.25))) {
        return nodes;
      }
    }
    Road.Node last = nodes.getLast();
    boolean ashore = shore(last.x(), last.z()) < PROMENADE + STEP && nodes.size() > joined + 1;
    boolean worthIt = ashore || (nodes.size() - joined) * STEP > SHORTEST_DEAD_END;
    return worthIt ? nodes : nodes.subList(0, joined);
  }

  private boolean join(
      Seed seed, List<Road.Node> nodes, StreetMap.Crossing crossing, double east, double south) {
    StreetMap.Piece piece = crossing.piece();
    Road.Node at = nodes.getLast();
    double x = at.x() + crossing.distance() * east;
    double z = at.z() + crossing.distance() * south;
    if (piece.bridged()
        || Math.abs(east * piece.east() + south * piece.south()) > StreetMap.PARALLEL
        || (nodes.size() == 1 && !seed.promenade)
        || !isPassable(seed, at, x, z)) {
      return false;
    }
    nodes.add(node(x, z));
    return true;
  }

  /** Returns the direction of the next piece, or NaN if there is no way on. */
  private double steer(Seed seed, Road.Node at, double angle, boolean atJunction) {
    double wanted = bearings.nearest(at.x(), at.z(), angle);
    if (seed.promenade) {
      double inland = Math.IEEEremainder(inland(at.x(), at.z()) - angle, Math.TAU);
      double tooNear = Math.clamp((PROMENADE + 4 - shore(at.x(), at.z())) / 40, -0.4, 0.4);
      wanted = angle + inland - Math.copySign(Math.PI / 2 - tooNear, inland);
    }
    double bend = atJunction ? 0 : seed.promenade ? 2 * BEND : BEND;
    for (double swerve : SWERVES) {
      double tried = angle + Math.clamp(wanted - angle, -bend, bend) + swerve;
      double x = at.x() + STEP * StrictMath.cos(tried);
      double z = at.z() + STEP * StrictMath.sin(tried);
      if (site.depth(x, z) < 0 || shore(x, z) < (seed.promenade ? PROMENADE / 2 : PROMENADE)) {
        break;
      } else if (isPassable(seed, at, x, z)) {
        return tried;
      }
    }
    return Double.NaN;
  }

  private boolean isPassable(Seed seed, Road.Node from, double x, double z) {
    Footprint piece = Footprint.between(from.x(), from.z(), x, z, seed.kind.width());
    double height = ground.height(x, z);
    double left = ground.height(piece.xAt(0, -STEP), piece.zAt(0, -STEP));
    double right = ground.height(piece.xAt(0, STEP), piece.zAt(0, STEP));
    return Math.min(height, Math.min(left, right)) > Ground.DRY
        && Math.abs(height - from.y()) < GRADIENT_SHARE * seed.kind.steepest() * Lots.depth(piece)
        && Math.abs(left - right) < STEEPEST_HILLSIDE * 2 * STEP
        && !site.isTaken(piece.grown(0.4))
        && !ground.claimed().overlap(piece.grown(1))
        && ground.isClearOfAirfields(x, z);
  }

  private boolean isCrowded(Seed seed, double x, double z, double angle, double share) {
    Zoning.Zone zone = zoning.at(x, z);
    double apart =
        seed.promenade
            ? PROMENADE
            : seed.kind == Road.Kind.AVENUE
                ? AVENUES_APART * share
                : bearings.isLengthwise(x, z, angle) ? zone.narrow : zone.wide;
    return map.isCrowded(x, z, StrictMath.cos(angle), StrictMath.sin(angle), share * apart);
  }

  /** Returns the metres inland, as if the shore ran just behind any quay. */
  private double shore(double x, double z) {
    double shore = ground.shore(x, z);
    for (Quay quay : zoning.extent().plan.quays()) {
      double behind = quay.basin().distance(x, z) + PROMENADE - STEP;
      shore = Math.min(behind, mix(behind, shore, ramp(PROMENADE + STEP, 3 * PROMENADE, behind)));
    }
    return shore;
  }

  private double inland(double x, double z) {
    return StrictMath.atan2(
        shore(x, z + SNAP) - shore(x, z - SNAP), shore(x + SNAP, z) - shore(x - SNAP, z));
  }

  private Road.Node node(double x, double z) {
    return new Road.Node(x, ground.height(x, z), z, false);
  }
}
