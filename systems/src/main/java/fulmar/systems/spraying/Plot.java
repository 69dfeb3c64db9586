package fulmar.systems.spraying;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Crop;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import fulmar.systems.airdrop.internal.RunIn;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Variable;
import fulmar.systems.present.Stains;
import org.joml.Vector2d;
import org.joml.Vector3dc;

/** The crops within a rectangle of the land, as a grid, and how much spray each cell has had. */
final class Plot {
  /** The dose from which a cell is treated. One pass at the right height gives 1. */
  static final double ENOUGH = 0.5;

  /** Metres: the finest cell, and the strip beside a hedge that is not sown. */
  private static final double FINEST = 3;

  private static final double HEADLAND = 2;

  /** The cells of clean ground round the rectangle, for its stain to fade in. */
  private static final int RIM = 2;

  /** The depth of the curtain of spray, in cells. */
  private static final double CURTAIN = 2;

  final Spot centre;
  final double length;
  final double width;
  final double cell;
  final int columns;
  final int rows;
  final int sownCells;
  private final boolean[] sown;
  private final float[] doses;
  private final Variable treated;

  Plot(Table table, Script script) {
    centre = script.place(table, "field");
    length = table.quantity("length", Dimension.LENGTH, 20, 1000);
    width = table.quantity("width", Dimension.LENGTH, 20, 500);
    cell = Math.max(FINEST, Math.sqrt(length * width / (0.7 * Stains.MOST_CELLS)));
    columns = (int) Math.round(width / cell) + 2 * RIM;
    rows = (int) Math.round(length / cell) + 2 * RIM;
    sown = new boolean[columns * rows];
    Terrain terrain = script.landscape().terrain();
    int count = 0;
    for (int row = RIM; row < rows - RIM; row++) {
      for (int column = RIM; column < columns - RIM; column++) {
        Spot at = centre.moved(along(row), across(column), 0);
        double edge = terrain.layer(Layer.FIELD_EDGE, at.x(), at.z()) * Layer.EDGE_METRES;
        sown[row * columns + column] =
            Crop.at(terrain, at.x(), at.z()) != Crop.NONE && edge > HEADLAND;
        count += isSown(column, row) ? 1 : 0;
      }
    }
    if (count * cell * cell < length * width / 2) {
      throw table.problem("field", "less than half of this is farmland: move it on to fields");
    }
    sownCells = count;
    doses = script.floats(sown.length);
    treated = script.variable();
  }

  /** Returns the metres from the centre to a row's middle. */
  double along(int row) {
    return (row + 0.5 - rows / 2.0) * cell;
  }

  /** Returns the metres from the centre to a column's middle. */
  double across(int column) {
    return (column + 0.5 - columns / 2.0) * cell;
  }

  boolean isSown(int column, int row) {
    return sown[row * columns + column];
  }

  double dose(int column, int row) {
    return doses[row * columns + column];
  }

  int treatedCells() {
    return treated.count();
  }

  double coverage() {
    return treated.get() / sownCells;
  }

  /** Whether a point is over the rectangle, grown by so many metres. */
  boolean holds(Vector3dc point, double margin) {
    return Math.abs(RunIn.along(centre, point)) < length / 2 + margin
        && Math.abs(RunIn.across(centre, point)) < width / 2 + margin;
  }

  /**
   * Lets a curtain of spray settle, and returns the square metres of whole doses that did good.
   *
   * @param travel of the curtain in this tick
   * @param share of the spray that reaches the ground
   */
  double settle(Vector3dc middle, Vector3dc travel, double swath, double share) {
    double ahead = travel.x() * RunIn.east(centre) + travel.z() * RunIn.south(centre);
    double right = travel.z() * RunIn.east(centre) - travel.x() * RunIn.south(centre);
    double step = Vector2d.length(ahead, right) + Double.MIN_NORMAL;
    double depth = Math.max(CURTAIN * cell, step);
    double midAlong = RunIn.along(centre, middle);
    double midAcross = RunIn.across(centre, middle);
    int reach = (int) ((swath + depth) / 2 / cell) + 1;
    int midRow = (int) Math.floor(midAlong / cell + rows / 2.0);
    int midColumn = (int) Math.floor(midAcross / cell + columns / 2.0);
    double good = 0;
    for (int row = Math.max(0, midRow - reach); row <= Math.min(rows - 1, midRow + reach); row++) {
      int last = Math.min(columns - 1, midColumn + reach);
      for (int column = Math.max(0, midColumn - reach); column <= last; column++) {
        double a = along(row) - midAlong;
        double b = across(column) - midAcross;
        if (isSown(column, row)
            && Math.abs(a * ahead + b * right) < step * depth / 2
            && Math.abs(b * ahead - a * right) < step * swath / 2) {
          good += add(row * columns + column, share * step / depth);
        }
      }
    }
    return good * cell * cell;
  }

  private double add(int index, double dose) {
    float before = doses[index];
    doses[index] = (float) Math.min(1, before + dose);
    treated.add(before < ENOUGH && doses[index] >= ENOUGH ? 1 : 0);
    return doses[index] - before;
  }

  /** Counts the cells that are still to do, within so many metres to each side of a line. */
  int untreated(double line, double half) {
    int count = 0;
    for (int column = 0; column < columns; column++) {
      for (int row = 0; row < rows && Math.abs(across(column) - line) < half; row++) {
        count += isSown(column, row) && dose(column, row) < ENOUGH ? 1 : 0;
      }
    }
    return count;
  }
}
