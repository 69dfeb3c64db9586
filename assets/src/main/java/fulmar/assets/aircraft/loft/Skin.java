package fulmar.assets.aircraft.loft;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.MeshBuilder;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A smooth surface through a grid of points, facing away from its middle. A repeated row or column
 * makes a crease.
 */
final class Skin {
  /** Points closer than a hundredth of a millimetre are the same point. */
  private static final float SAME_SQUARED = 1e-10f;

  private static final float LEAST_AREA_SQUARED = 1e-16f;

  /** Gives the point at a row and column. */
  interface Points {
    Vector3fc at(int row, int column);
  }

  /** Chooses cells by their first row and column. */
  interface Cells {
    boolean has(int row, int column);
  }

  private final int rows;
  private final int columns;
  private final boolean wraps;
  private final Vector3fc[] points;
  private final boolean reversed;

  private Skin(int rows, int columns, boolean wraps, Points source) {
    this.rows = rows;
    this.columns = columns;
    this.wraps = wraps;
    points = new Vector3fc[rows * columns];
    Arrays.setAll(points, i -> source.at(i / columns, i % columns));
    reversed = enclosedVolume() < 0;
  }

  /** A surface whose last column joins its first smoothly. */
  static Skin tube(int rows, int columns, Points points) {
    return new Skin(rows, columns, true, points);
  }

  /** A surface whose first and last columns are edges. */
  static Skin sheet(int rows, int columns, Points points) {
    return new Skin(rows, columns, false, points);
  }

  /** A profile of (radius, z) pairs turned about the z axis. */
  static Skin lathe(int sides, float... profile) {
    return tube(
        profile.length / 2,
        sides,
        (row, column) -> {
          float angle = 2 * Curves.PI * column / sides;
          float radius = profile[2 * row];
          return new Vector3f(
              radius * Curves.sin(angle), radius * Curves.cos(angle), profile[2 * row + 1]);
        });
  }

  Vector3fc point(int row, int column) {
    return points[index(row, column)];
  }

  /** Adds the whole surface in white. */
  MeshBuilder addTo(MeshBuilder mesh) {
    return addTo(mesh, (_, _) -> true);
  }

  /** Adds some cells in white. */
  MeshBuilder addTo(MeshBuilder mesh, Cells cells) {
    return add(mesh, cells, _ -> Color.WHITE, false);
  }

  /** Adds some cells with a colour for each row. */
  MeshBuilder addTo(MeshBuilder mesh, Cells cells, IntFunction<Color> colors) {
    return add(mesh, cells, colors, false);
  }

  /** Adds the whole surface with a colour for each row. */
  MeshBuilder addColoredTo(MeshBuilder mesh, IntFunction<Color> colors) {
    return add(mesh, (_, _) -> true, colors, false);
  }

  /** Adds some cells, to be seen from within. */
  MeshBuilder addInsideTo(MeshBuilder mesh, Cells cells, Color color) {
    return add(mesh, cells, _ -> color, true);
  }

  private MeshBuilder add(
      MeshBuilder mesh, Cells cells, IntFunction<Color> colors, boolean inside) {
    boolean flip = reversed != inside;
    int[] vertices = new int[points.length];
    Arrays.fill(vertices, -1);
    int[] corners = new int[3];
    Vector3f area = new Vector3f();
    for (int row = 0; row < rows - 1; row++) {
      for (int column = 0; column < cellColumns(); column++) {
        for (int half = cells.has(row, column) ? 0 : 2; half < 2; half++) {
          if (triangle(row, column, half, corners, area).lengthSquared() >= LEAST_AREA_SQUARED) {
            int first = vertex(mesh, vertices, corners[0], colors, flip);
            int second = vertex(mesh, vertices, corners[1], colors, flip);
            int third = vertex(mesh, vertices, corners[2], colors, flip);
            mesh.triangle(first, flip ? third : second, flip ? second : third);
          }
        }
      }
    }
    return mesh.color(Color.WHITE);
  }

  private int vertex(
      MeshBuilder mesh, int[] vertices, int corner, IntFunction<Color> colors, boolean flip) {
    if (vertices[corner] < 0) {
      Vector3f normal = normal(corner / columns, corner % columns).mul(flip ? -1 : 1);
      vertices[corner] =
          mesh.color(colors.apply(corner / columns)).vertex(points[corner], normal, 0, 0);
    }
    return vertices[corner];
  }

  private int cellColumns() {
    return wraps ? columns : columns - 1;
  }

  /**
   * Finds the corners of half a cell, and returns twice its area along its normal. The diagonal
   * changes half way round, so that the two sides of a tube are mirror images.
   */
  private Vector3f triangle(int row, int column, int half, int[] corners, Vector3f area) {
    int a = row * columns + column;
    int b = a + columns;
    int d = column + 1 == columns ? a - column : a + 1;
    int c = d + columns;
    boolean rising = 2 * column < cellColumns();
    corners[0] = half == 0 || rising ? a : b;
    corners[1] = half == 0 ? b : c;
    corners[2] = half == 0 && rising ? c : d;
    Vector3fc from = points[corners[0]];
    Vector3fc to = points[corners[2]];
    return points[corners[1]]
        .sub(from, area)
        .cross(to.x() - from.x(), to.y() - from.y(), to.z() - from.z());
  }

  private float enclosedVolume() {
    Vector3f middle = new Vector3f();
    for (Vector3fc point : points) {
      middle.fma(1f / points.length, point);
    }
    int[] corners = new int[3];
    Vector3f area = new Vector3f();
    float volume = 0;
    for (int cell = 0; cell < 2 * (rows - 1) * cellColumns(); cell++) {
      triangle(cell / 2 / cellColumns(), cell / 2 % cellColumns(), cell % 2, corners, area);
      volume += area.dot(points[corners[0]]) - area.dot(middle);
    }
    return volume;
  }

  private Vector3f normal(int row, int column) {
    Vector3f normal = tangent(row, column, 1, 0).cross(tangent(row, column, 0, 1));
    if (normal.lengthSquared() < 1e-8f) {
      // A pole has no way round, so it borrows the direction from the ring beside it.
      boolean first = row == 0 || tangent(row - 1, column, 0, 1).lengthSquared() == 0;
      int beside = first ? row + 1 : row - 1;
      normal = tangent(row, column, 1, 0).cross(tangent(beside, column, 0, 1));
    }
    return normal;
  }

  private Vector3f tangent(int row, int column, int rowStep, int columnStep) {
    Vector3fc here = point(row, column);
    Vector3f tangent = new Vector3f();
    for (int way = -1; way <= 1; way += 2) {
      Vector3f step =
          point(row + way * rowStep, column + way * columnStep).sub(here, new Vector3f());
      if (step.lengthSquared() > SAME_SQUARED) {
        tangent.fma(way, step.normalize());
      }
    }
    return tangent;
  }

  private int index(int row, int column) {
    int inRow = wraps ? Math.floorMod(column, columns) : Math.clamp(column, 0, columns - 1);
    return Math.clamp(row, 0, rows - 1) * columns + inRow;
  }
}
