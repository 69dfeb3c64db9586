package fulmar.game.campaign;

import fulmar.assets.airports.Runway;
import fulmar.assets.mission.Spot;
import fulmar.assets.plants.TreeGrid;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.ecs.World;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector3d;

/** Searches the real world for a way to a place: by air, by water or on foot. */
final class Ways {
  /** Metres of walking from where an aircraft can stop. Running, it takes under two minutes. */
  static final double LONGEST_WALK = 750;

  static final double LONGEST_TAXI = 600;

  /** Metres about an aircraft's middle that must be clear: a trainer's wing, and some to spare. */
  private static final double WING = 7;

  // A trainer's flight: the metres in one step, and the most that it turns and climbs in one.
  private static final double STEP = 40;
  private static final double TURN = Math.TAU / 24;
  private static final double CLIMB = 3.6;

  /** Metres over the highest land nearby at which it is in the open sky. */
  private static final double OPEN = 30;

  // Metres of water and of level ground in which a light aircraft lands, and takes off again.
  private static final double LANE = 500;
  private static final double STRIP = 220;

  private static final double DRAUGHT = 0.8;
  private static final double STEEPEST_STRIP = 0.07;

  /** A walker manages 50 degrees. */
  private static final double STEEPEST_WALK = 0.8;

  /** Seconds at which what moves is looked at, such as a turbine's blades. */
  private static final double[] MOMENTS = {0, 0.7, 1.4, 9};

  private record Cell(int east, int south) {}

  private interface Link {
    boolean joins(double fromX, double fromZ, double toX, double toZ);
  }

  private interface Goal {
    boolean isAt(double x, double z);
  }

  private final Terrain terrain = Islands.STAGE.landscape().terrain();
  private final List<Runway> runways =
      Islands.STAGE.landscape().airports().values().stream()
          .flatMap(airport -> airport.runways().stream())
          .toList();
  private final SolidGrid solids;
  private final TreeGrid trees;

  Ways(World world) {
    solids = world.resource(SolidGrid.class);
    trees = world.resource(TreeGrid.class);
  }

  /** Whether a trainer can dive from the open sky, pass level through a point, and climb out. */
  boolean byAir(double x, double y, double z) {
    for (int way = 0; way < 12; way++) {
      if (leaves(new Spot(x, y, z, way * TURN), 0, new HashSet<>())
          && leaves(new Spot(x, y, z, way * TURN + Math.PI), 0, new HashSet<>())) {
        return true;
      }
    }
    return false;
  }

  private boolean leaves(Spot from, int steps, Set<List<Long>> tried) {
    if (steps > 8 && from.y() > Math.max(0, terrain.highest(from.x(), from.z(), 200)) + OPEN) {
      return true;
    }
    List<Long> state =
        List.of(
            Math.round(from.x() / STEP),
            Math.round(from.z() / STEP),
            Math.round(from.heading() / TURN));
    if (steps > 90 || tried.size() > 3000 || !tried.add(state)) {
      return false;
    }
    boolean passing = steps < 3;
    for (int turn : passing ? List.of(0) : List.of(0, 1, -1)) {
      Spot to = from.facing(from.heading() + turn * TURN).moved(STEP, 0, passing ? 0 : CLIMB);
      if (isFlyable(from, to) && leaves(to, steps + 1, tried)) {
        return true;
      }
    }
    return false;
  }

  private boolean isFlyable(Spot from, Spot to) {
    for (double back = 0; back <= STEP; back += STEP / 5) {
      for (int side = -1; side <= 1; side++) {
        Spot under = to.moved(-back, side * WING, 0);
        if (from.y() < Math.max(0, terrain.height(under.x(), under.z())) + WING) {
          return false;
        }
      }
    }
    return Arrays.stream(MOMENTS).allMatch(moment -> isClear(from, to, WING, moment));
  }

  private boolean isClear(Spot from, Spot to, double radius, double moment) {
    var start = new Vector3d(from.x(), from.y(), from.z());
    var step = new Vector3d(to.x(), to.y(), to.z()).sub(start);
    return solids.sweep(start, step, radius, moment) == SolidGrid.MISS
        && trees.sweep(from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), radius)
            == TreeGrid.MISS;
  }

  /** The metres that a floatplane must taxi from a lane to a point, or infinity. */
  double byWater(double x, double z) {
    return flood(x, z, 12, LONGEST_TAXI, this::isSailable, this::hasLane);
  }

  private boolean isSailable(double fromX, double fromZ, double toX, double toZ) {
    return terrain.height(fromX, fromZ) < -DRAUGHT
        && terrain.height(toX, toZ) < -DRAUGHT
        && isClear(new Spot(fromX, 2, fromZ, 0), new Spot(toX, 2, toZ, 0), WING + 1, 0);
  }

  private boolean hasLane(double x, double z) {
    return hasRun(x, z, LANE, this::isSailable);
  }

  /** The metres that a pilot must walk or swim to a point from an aircraft, or infinity. */
  double onFoot(double x, double z) {
    Goal stop =
        (atX, atZ) ->
            terrain.height(atX, atZ) < 0
                ? hasLane(atX, atZ)
                : isRunway(atX, atZ) || hasRun(atX, atZ, STRIP, this::isRollable);
    return terrain.height(x, z) > 0.3
        ? flood(x, z, 3, LONGEST_WALK, this::isWalkable, stop)
        : Double.POSITIVE_INFINITY;
  }

  private boolean isRunway(double x, double z) {
    return runways.stream().anyMatch(runway -> runway.contains(x, z));
  }

  private boolean isWalkable(double fromX, double fromZ, double toX, double toZ) {
    Spot from = over(fromX, fromZ, 0.85);
    Spot to = over(toX, toZ, 0.85);
    return Math.abs(to.y() - from.y()) < STEEPEST_WALK * from.distance(toX, toZ)
        && isClear(from, to, 0.35, 0);
  }

  private boolean isRollable(double fromX, double fromZ, double toX, double toZ) {
    Spot from = over(fromX, fromZ, 2);
    Spot to = over(toX, toZ, 2);
    return terrain.height(toX, toZ) > 0.3
        && Math.abs(to.y() - from.y()) < STEEPEST_STRIP * from.distance(toX, toZ)
        && isClear(from, to, WING, 0);
  }

  private Spot over(double x, double z, double height) {
    return new Spot(x, Math.max(0, terrain.height(x, z)) + height, z, 0);
  }

  /** Whether a straight run leads from a point, with a way to climb out at its end. */
  private boolean hasRun(double x, double z, double length, Link link) {
    for (int way = 0; way < 24; way++) {
      Spot at = new Spot(x, 0, z, way * TURN);
      double run = 0;
      for (Spot next = at.moved(10, 0, 0);
          run < length && link.joins(at.x(), at.z(), next.x(), next.z());
          next = at.moved(10, 0, 0)) {
        at = next;
        run += 10;
      }
      Spot aloft = over(at.x(), at.z(), WING + 1).facing(at.heading());
      if (run >= length && leaves(aloft, 3, new HashSet<>())) {
        return true;
      }
    }
    return false;
  }

  /** Spreads over a grid until it meets a goal, for which it looks in one cell of nine. */
  private static double flood(double x, double z, double side, double most, Link link, Goal goal) {
    var steps = new HashMap<>(Map.of(new Cell(0, 0), 0));
    var edge = new ArrayDeque<>(steps.keySet());
    List<Cell> sides = List.of(new Cell(1, 0), new Cell(-1, 0), new Cell(0, 1), new Cell(0, -1));
    while (!edge.isEmpty()) {
      Cell cell = edge.remove();
      int taken = Objects.requireNonNull(steps.get(cell));
      double atX = x + side * cell.east;
      double atZ = z + side * cell.south;
      if (cell.east % 3 == 0 && cell.south % 3 == 0 && goal.isAt(atX, atZ)) {
        return side * taken;
      }
      for (Cell way : sides) {
        Cell next = new Cell(cell.east + way.east, cell.south + way.south);
        if (side * taken < most
            && !steps.containsKey(next)
            && link.joins(atX, atZ, atX + side * way.east, atZ + side * way.south)) {
          steps.put(next, taken + 1);
          edge.add(next);
        }
      }
    }
    return Double.POSITIVE_INFINITY;
  }

  /** Whether a pilot can stand at a point with room all round. */
  boolean isRoomy(double x, double z) {
    return isClear(over(x, z, 1.5), over(x, z, 3), 1.2, 0);
  }
}
