package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Cowling;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Doorway;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.Hull.Section;
import fulmar.assets.aircraft.loft.Assembly.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The fuselage's skin as a grid of rings and columns, from which openings can be cut. */
final class Shell {
  /** Degrees from one column to the next. Every opening's edge is a multiple. */
  private static final int STEP_DEGREES = 6;

  /** How deep a radial's open front is, in its radii. */
  private static final float RECESS = 0.4f;

  /** The rows that close the nose, ahead of the first ring. */
  private static final int CAP_ROWS = 4;

  /** A block of cells on the right-hand side. */
  record Patch(int firstRow, int lastRow, int firstColumn, int lastColumn) {
    boolean has(int row, int column) {
      return row >= firstRow && row < lastRow && column >= firstColumn && column < lastColumn;
    }
  }

  final Skin skin;
  private final Hull hull;

  /** Where the rings stand, in thousandths of the length. One that is repeated is a crease. */
  private final int[] rings;

  /** Where the columns lie, in degrees from the top. */
  private final int[] columns;

  Shell(Hull hull, List<Doorway> openings) {
    this.hull = hull;
    rings = rings(openings);
    IntStream creases =
        hull.family() == Family.BOAT ? IntStream.of(90, 180, 270) : IntStream.empty();
    IntStream even = IntStream.range(0, 360 / STEP_DEGREES).map(i -> i * STEP_DEGREES);
    columns = IntStream.concat(even, creases).sorted().toArray();
    Section[] sections = new Section[rings.length];
    Arrays.setAll(sections, row -> hull.section(rings[row] / 1000f));
    Vector3f[][] halves = new Vector3f[rings.length][180 / STEP_DEGREES + 1];
    for (int row = 0; row < rings.length; row++) {
      for (int i = 0; i < halves[row].length; i++) {
        halves[row][i] = point(sections[row], row, Curves.radians(i * STEP_DEGREES));
      }
    }
    skin =
        Skin.tube(
            rings.length,
            columns.length,
            (row, column) -> {
              int degrees = columns[column];
              return degrees <= 180
                  ? halves[row][degrees / STEP_DEGREES]
                  : Side.LEFT.point(halves[row][(360 - degrees) / STEP_DEGREES]);
            });
  }

  private Vector3f point(Section section, int row, float angle) {
    float z = hull.z(rings[row] / 1000f);
    Vector3f axis = new Vector3f(0, section.waist(), z);
    if (row == rings.length - 1) {
      return axis;
    }
    Vector3f point = section.point(z, angle);
    if (row >= CAP_ROWS) {
      return point;
    }
    if (hull.cowling() != Cowling.RADIAL) {
      return row == CAP_ROWS - 1 ? point : axis;
    }
    float depth = row == CAP_ROWS - 1 ? 0.05f : RECESS;
    return axis.lerp(point, row == 0 ? 0 : 0.93f).add(0, 0, depth * section.halfWidth() / 0.78f);
  }

  /** Whether a row lies within a radial's dark mouth. */
  boolean inTheMouth(int row) {
    return hull.cowling() == Cowling.RADIAL && row < CAP_ROWS - 1;
  }

  /** Rings crowd where the skin turns sharply: the nose, and the foot of the windscreen. */
  private int[] rings(List<Doorway> openings) {
    TreeSet<Integer> rings = new TreeSet<>(List.of(0, 1, 2, 4, 7, 14, 995, 1000));
    openings.forEach(each -> rings.addAll(List.of(mil(each.from()), mil(each.to()))));
    int firewall = mil(hull.firewall());
    if (hull.canopy().isEmpty()) {
      IntStream.of(-2, 0, 2, 4, 7).forEach(offset -> rings.add(firewall + offset));
    }
    IntStream creases = IntStream.empty();
    if (hull.family() == Family.BOAT) {
      int step = mil(Hull.STEP);
      rings.addAll(List.of(step - 1, step + 1));
      creases = IntStream.of(step - 1, step + 1);
    }
    for (int at = 10; at < 1000; at += at < firewall + 90 ? 10 : 20) {
      if (rings.subSet(at - 2, at + 3).isEmpty()) {
        rings.add(at);
      }
    }
    IntStream ends =
        IntStream.concat(IntStream.generate(() -> 0).limit(CAP_ROWS), IntStream.of(1000, 1000));
    return IntStream.concat(rings.stream().mapToInt(at -> at), IntStream.concat(ends, creases))
        .sorted()
        .toArray();
  }

  private static int mil(float along) {
    return Math.round(1000 * along);
  }

  int columns() {
    return columns.length;
  }

  /** The first ring at or behind a fraction of the length. */
  int row(float along) {
    int row = CAP_ROWS;
    while (row < rings.length - 3 && rings[row] < mil(along)) {
      row++;
    }
    return row;
  }

  Patch patch(Doorway opening) {
    return new Patch(
        row(opening.from()), row(opening.to()), column(opening.head()), column(opening.sill()));
  }

  /** The cell that mirrors one on the other side. */
  int twin(int column) {
    return columns.length - 1 - column;
  }

  /** The points round a patch. */
  List<Vector3fc> edge(Patch patch) {
    List<Vector3fc> edge = new ArrayList<>();
    for (int row = patch.firstRow; row < patch.lastRow; row++) {
      edge.add(skin.point(row, patch.firstColumn));
    }
    for (int column = patch.firstColumn; column < patch.lastColumn; column++) {
      edge.add(skin.point(patch.lastRow, column));
    }
    for (int row = patch.lastRow; row > patch.firstRow; row--) {
      edge.add(skin.point(row, patch.lastColumn));
    }
    for (int column = patch.lastColumn; column > patch.firstColumn; column--) {
      edge.add(skin.point(patch.firstRow, column));
    }
    return edge;
  }

  private int column(float angle) {
    int column = 0;
    while (columns[column] < Math.round(Math.toDegrees(angle))) {
      column++;
    }
    return column;
  }
}
