package fulmar.render.internal.pass.grass;

import fulmar.assets.mesh.Mesh;
import fulmar.assets.structures.Box;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import fulmar.assets.world.Landscape;
import java.util.Arrays;
import org.joml.Vector2d;

/**
 * The square metres that buildings and props stand on, a bit for each. The words are the number of
 * tiles along the terrain's side, an entry for each tile that is zero or where its rows start, and
 * the rows. Places are counted from the terrain's north-west corner.
 */
final class Floors {
  /** The metres along a tile's side, and the bits of a word. */
  static final int TILE = Integer.SIZE;

  /** A prop's triangle counts if it comes this many metres near the ground, above or below. */
  private static final double TOUCHING = 0.8;

  /** Metres between the points at which a triangle is tried. */
  private static final double STEP = 0.7;

  private static final double NUDGE = 1e-9;

  private final Terrain terrain;
  private final int tiles;
  private int[] words;
  private int size;

  Floors(Landscape landscape) {
    terrain = landscape.terrain();
    tiles = (int) Math.ceil(terrain.cells() * Terrain.CELL / TILE);
    size = 1 + tiles * tiles;
    words = new int[size + TILE];
    words[0] = tiles;
    for (Building building : landscape.buildings()) {
      building.blocks().stream().filter(Block::grounded).forEach(block -> add(block.box()));
    }
    for (Prop prop : landscape.props()) {
      prop.model().parts().forEach(part -> add(prop, part.mesh()));
    }
  }

  int[] words() {
    return Arrays.copyOf(words, size);
  }

  private void add(Box box) {
    double sin = StrictMath.sin(box.heading());
    double cos = StrictMath.cos(box.heading());
    // A square counts if its middle is within half a metre.
    double along = box.length() / 2 + 0.5;
    double across = box.width() / 2 + 0.5;
    double reach = Math.abs(cos) * along + Math.abs(sin) * across;
    double x = box.x() - terrain.originX();
    double z = box.z() - terrain.originZ();
    for (int row = (int) Math.round(z - reach); row + 0.5 < z + reach; row++) {
      // Where the row crosses each pair of walls. The nudge keeps it from running along them.
      double south = row + 0.5 - z;
      double ends = south * cos / (sin + NUDGE);
      double sides = -south * sin / (cos + NUDGE);
      double toEnd = along / Math.abs(sin + NUDGE);
      double toSide = across / Math.abs(cos + NUDGE);
      double west = x + Math.max(ends - toEnd, sides - toSide);
      double east = x + Math.min(ends + toEnd, sides + toSide);
      mark(row, (int) Math.round(west), (int) Math.round(east));
    }
  }

  private void add(Prop prop, Mesh mesh) {
    double sin = StrictMath.sin(prop.heading());
    double cos = StrictMath.cos(prop.heading());
    float[] local = mesh.positions();
    // Each vertex's place in the world, with its height above the ground between east and south.
    var points = new double[local.length];
    double lowest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < local.length; i += 3) {
      points[i] = prop.x() + local[i] * cos - local[i + 2] * sin;
      points[i + 2] = prop.z() + local[i] * sin + local[i + 2] * cos;
      points[i + 1] = prop.y() + local[i + 1] - terrain.height(points[i], points[i + 2]);
      lowest = Math.min(lowest, points[i + 1]);
    }
    int[] corners = mesh.indices();
    for (int i = 0; i < corners.length && lowest < TOUCHING; i += 3) {
      int a = 3 * corners[i];
      int b = 3 * corners[i + 1];
      int c = 3 * corners[i + 2];
      if (Math.min(points[a + 1], Math.min(points[b + 1], points[c + 1])) < TOUCHING
          && Math.max(points[a + 1], Math.max(points[b + 1], points[c + 1])) > 0) {
        add(points, a, b, c);
      }
    }
  }

  /** Marks the part of a triangle that is not well above the ground. */
  private void add(double[] points, int a, int b, int c) {
    int towardsB = steps(points, a, b);
    int towardsC = steps(points, a, c);
    for (int i = 0; i <= towardsB; i++) {
      double u = (double) i / towardsB;
      for (int j = 0; j <= towardsC && j - 1 <= (1 - u) * towardsC; j++) {
        double v = Math.min((double) j / towardsC, 1 - u);
        if (mix(points, a + 1, b + 1, c + 1, u, v) < TOUCHING) {
          int column = (int) Math.floor(mix(points, a, b, c, u, v) - terrain.originX());
          mark(
              (int) Math.floor(mix(points, a + 2, b + 2, c + 2, u, v) - terrain.originZ()),
              column,
              column + 1);
        }
      }
    }
  }

  private static int steps(double[] points, int from, int to) {
    return (int)
            (Vector2d.length(points[to] - points[from], points[to + 2] - points[from + 2]) / STEP)
        + 1;
  }

  private static double mix(double[] values, int a, int b, int c, double u, double v) {
    return values[a] * (1 - u - v) + values[b] * u + values[c] * v;
  }

  /** Marks a row's squares from one column up to, but not including, another. */
  private void mark(int row, int from, int to) {
    int end = row < 0 || row >= tiles * TILE ? 0 : Math.min(to, tiles * TILE);
    for (int column = Math.max(from, 0); column < end; column += TILE - column % TILE) {
      int entry = 1 + row / TILE * tiles + column / TILE;
      if (words[entry] == 0) {
        words = size + TILE > words.length ? Arrays.copyOf(words, 2 * size) : words;
        words[entry] = size;
        size += TILE;
      }
      words[words[entry] + row % TILE] |=
          (int) ((1L << Math.min(end - column, TILE)) - 1) << (column % TILE);
    }
  }
}
