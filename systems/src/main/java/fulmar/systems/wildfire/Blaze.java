package fulmar.systems.wildfire;

import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Crop;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Variable;
import java.util.Arrays;
import org.joml.Vector2d;
import org.joml.Vector3dc;

/**
 * A fire on a grid over the land. The front crosses into each cell at a speed that its fuel, the
 * wind and the slope give, in the manner of Rothermel's model. A cell burns once, for a while.
 */
final class Blaze {
  /** The metres along a cell's side, and the seconds in a step. */
  static final double CELL = 12;

  static final double STEP = 0.25;

  /** Seconds for which a cell burns. */
  static final double BURN = 27;

  /** The wetness that puts a cell out, and that keeps one from catching. */
  static final double SOAKED = 0.5;

  /** Metres a second of the front, through level woods in a calm. */
  private static final double CREEP = 0.27;

  // What multiplies that: for the square of each metre a second of wind, and for a gradient of 1.
  private static final double FANNING = 0.125;
  private static final double CLIMBING = 2;

  /** Metres behind the foremost flame that count as the fire's head. */
  private static final double HEAD = 60;

  /** Seconds in which soaked ground dries. */
  private static final double DRYING = 900;

  /** The share by which the fuel of neighbouring cells differs. */
  private static final double PATCHINESS = 0.22;

  final Spot centre;
  final int columns;
  final int rows;
  private final double east;
  private final double south;
  private final float[] fuel;
  private final float[] ground;

  /** How far the front has come into a cell that has not caught, from 0 to 1. */
  private final float[] reached;

  /** The seconds that a cell has burnt for, and those since it went out. */
  private final float[] burnt;

  private final float[] since;
  private final float[] wet;

  /** The cells that burn, the foremost last. */
  private final float[] alight;

  private final Variable alightCount;
  private final Variable caught;
  private final Variable endedAt;
  private final float[] paces;
  private final double[] fanning = new double[9];

  Blaze(Script script, Spot centre, int columns, int rows) {
    this.centre = centre;
    east = centre.east();
    south = centre.south();
    this.columns = columns;
    this.rows = rows;
    int cells = columns * rows;
    fuel = new float[cells];
    ground = new float[cells];
    paces = new float[cells];
    Terrain terrain = script.landscape().terrain();
    for (int cell = 0; cell < cells; cell++) {
      ground[cell] = (float) terrain.height(x(cell), z(cell));
      boolean rim = cell < columns || cell >= cells - columns || (cell + 1) % columns < 2;
      double patch = 1 + PATCHINESS * (2 * chance(cell) - 1);
      fuel[cell] = rim || ground[cell] < 1 ? 0 : (float) (patch * fuel(terrain, x(cell), z(cell)));
    }
    reached = script.floats(cells);
    burnt = script.floats(cells);
    since = script.floats(cells);
    wet = script.floats(cells);
    alight = script.floats(cells);
    alightCount = script.variable();
    caught = script.variable();
    endedAt = script.variable();
  }

  /** Returns a number from 0 to 1 that belongs to a cell. */
  static double chance(int cell) {
    int bits = cell * 0x9E3779B9;
    bits = (bits ^ bits >>> 15) * 0x85EBCA6B;
    return ((bits ^ bits >>> 13) & 0xFFFF) / 65_536.0;
  }

  private static double fuel(Terrain terrain, double x, double z) {
    double open =
        switch (Crop.at(terrain, x, z)) {
          case WHEAT, STUBBLE, HAY -> 0.95;
          case NONE, PASTURE, RAPE -> 0.75;
          case GREENS, PLOUGH -> 0.5;
        };
    double bare =
        terrain.layer(Layer.ROCK, x, z)
            + terrain.layer(Layer.SAND, x, z)
            + terrain.layer(Layer.SNOW, x, z);
    return (open + (1 - open) * terrain.layer(Layer.CANOPY, x, z)) * Math.max(0, 1 - bare);
  }

  double x(int cell) {
    return centre.x() + along(cell) * east - across(cell) * south;
  }

  double y(int cell) {
    return ground[cell];
  }

  double z(int cell) {
    return centre.z() + along(cell) * south + across(cell) * east;
  }

  private double along(int cell) {
    return (Math.floorDiv(cell, columns) + 0.5 - rows / 2.0) * CELL;
  }

  private double across(int cell) {
    return (cell % columns + 0.5 - columns / 2.0) * CELL;
  }

  /** Returns the cell at a point, or the nearest one of the rim. */
  int cellAt(double x, double z) {
    double along = (x - centre.x()) * east + (z - centre.z()) * south;
    double across = (z - centre.z()) * east - (x - centre.x()) * south;
    int row = (int) Ramp.clamp(along / CELL + rows / 2.0, 0, rows - 1);
    return row * columns + (int) Ramp.clamp(across / CELL + columns / 2.0, 0, columns - 1);
  }

  boolean hasFuel(int cell) {
    return fuel[cell] > 0;
  }

  boolean burns(int cell) {
    return burnt[cell] > 0 && since[cell] == 0;
  }

  double secondsBurnt(int cell) {
    return burnt[cell];
  }

  double secondsOut(int cell) {
    return since[cell];
  }

  double wetness(int cell) {
    return wet[cell];
  }

  double reached(int cell) {
    return reached[cell];
  }

  /** The number of cells that burned at the last step. */
  int alight() {
    return alightCount.count();
  }

  /** One of them. */
  int alight(int index) {
    return (int) alight[index];
  }

  /** The square metres that have caught. */
  double area() {
    return caught.get() * CELL * CELL;
  }

  void light(int cell) {
    if (burnt[cell] == 0 && hasFuel(cell)) {
      burnt[cell] = (float) STEP;
      caught.add(1);
      alight[alight()] = cell;
      alightCount.add(1);
    }
  }

  /** Moves it on by a {@link #STEP}. */
  void spread(Vector3dc wind, double dryness) {
    fan(wind);
    Arrays.fill(paces, 0);
    for (int i = 0; i < alight(); i++) {
      if (burns(alight(i))) {
        heatNeighbours(alight(i));
      }
    }
    alightCount.set(0);
    for (int cell = 0; cell < fuel.length; cell++) {
      boolean soaked = wet[cell] >= SOAKED;
      wet[cell] = (float) Math.max(0, wet[cell] - STEP / DRYING);
      if (burnt[cell] == 0) {
        reached[cell] += soaked ? 0 : (float) (paces[cell] * dryness * (1 - wet[cell]) * STEP);
        if (reached[cell] >= 1) {
          light(cell);
        }
      } else if (since[cell] > 0 || soaked || burnt[cell] >= BURN) {
        since[cell] += (float) STEP;
      } else {
        burnt[cell] += (float) STEP;
        alight[alight()] = cell;
        alightCount.add(1);
      }
    }
  }

  /** Works out what the wind does towards each neighbour. It drives a narrow head. */
  private void fan(Vector3dc wind) {
    double ahead = wind.x() * east + wind.z() * south;
    double right = wind.z() * east - wind.x() * south;
    double squared = ahead * ahead + right * right + Double.MIN_NORMAL;
    for (int way = 0; way < fanning.length; way++) {
      int row = way / 3 - 1;
      int column = way % 3 - 1;
      double with = (row * ahead + column * right) / Math.max(1, Vector2d.length(row, column));
      double fanned = FANNING * with * with * (with * with / squared);
      fanning[way] = with > 0 ? 1 + fanned : 1 / (1 + fanned);
    }
  }

  /** The rim has no fuel, so a cell that burns has all its neighbours. */
  private void heatNeighbours(int cell) {
    for (int way = 0; way < fanning.length; way++) {
      int row = way / 3 - 1;
      int column = way % 3 - 1;
      int next = cell + row * columns + column;
      if (burnt[next] == 0) {
        double distance = CELL * Vector2d.length(row, column);
        double slope = Ramp.clamp(1 + CLIMBING * (ground[next] - ground[cell]) / distance, 0.8, 2);
        double pace = CREEP * fuel[next] * fanning[way] * slope / distance;
        paces[next] = (float) Math.max(paces[next], pace);
      }
    }
  }

  /** Wets a disc, most in its middle, and returns whether any of it burns or has just done. */
  boolean soak(double x, double z, double radius, double water) {
    boolean hit = false;
    int middle = cellAt(x, z);
    int reach = (int) (radius / CELL) + 1;
    int lastRow = Math.min(rows - 1, middle / columns + reach);
    int lastColumn = Math.min(columns - 1, middle % columns + reach);
    for (int row = Math.max(0, middle / columns - reach); row <= lastRow; row++) {
      for (int column = Math.max(0, middle % columns - reach); column <= lastColumn; column++) {
        int cell = row * columns + column;
        double share = 1 - Vector2d.lengthSquared(x(cell) - x, z(cell) - z) / (radius * radius);
        if (share > 0) {
          wet[cell] = (float) Math.min(1, wet[cell] + share * water);
          hit |= burnt[cell] > 0 && burnt[cell] < BURN && since[cell] < 2;
        }
      }
    }
    return hit;
  }

  /** Puts out what is left, at a time of the mission. It is not stepped again. */
  void beatOut(double now) {
    for (int i = 0; i < alight(); i++) {
      since[alight(i)] = (float) STEP;
    }
    alightCount.set(0);
    endedAt.set(now);
  }

  boolean isOver() {
    return endedAt.get() != 0;
  }

  /** Returns the seconds for which it has been out, at a time of the mission. */
  double secondsOver(double now) {
    return isOver() ? now - endedAt.get() : 0;
  }

  /** Returns the burning cell in the middle of its head, which leads it. There must be one. */
  int heart() {
    double front = along(alight(alight() - 1));
    double x = 0;
    double z = 0;
    int count = 0;
    for (int i = alight() - 1; i >= 0 && along(alight(i)) > front - HEAD; i--) {
      x += x(alight(i));
      z += z(alight(i));
      count++;
    }
    int middle = nearest(x / count, z / count);
    // Water is best laid where the flames are going.
    return burns(middle + columns) ? middle + columns : middle;
  }

  /** Returns the burning cell that is nearest a point. There must be one. */
  int nearest(double x, double z) {
    int nearest = alight(0);
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < alight(); i++) {
      double squared = Vector2d.lengthSquared(x(alight(i)) - x, z(alight(i)) - z);
      if (squared < least) {
        least = squared;
        nearest = alight(i);
      }
    }
    return nearest;
  }
}
