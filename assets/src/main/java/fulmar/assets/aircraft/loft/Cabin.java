package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Doorway;
import fulmar.assets.aircraft.Hull.Section;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What an open door or a canopy shows: a lining, a floor and seats. */
final class Cabin {
  private static final Color TRIM = new Color(0.62f, 0.55f, 0.45f);
  private static final Color TUB = Color.grey(0.07f);
  private static final Color HOLD = new Color(0.2f, 0.23f, 0.2f);
  private static final Color UPHOLSTERY = new Color(0.6f, 0.27f, 0.11f);

  /** The lining's size, as a share of the skin's. */
  private static final float INSET = 0.97f;

  private final Assembly assembly;
  private final Hull hull;
  private final Shell shell;
  private final Skin.Cells whole;
  private final MeshBuilder mesh = new MeshBuilder();

  Cabin(Assembly assembly, Shell shell, Skin.Cells whole) {
    this.assembly = assembly;
    this.shell = shell;
    this.whole = whole;
    hull = assembly.airframe.hull();
  }

  void build(List<Shell.Patch> openings) {
    Doorway door = hull.doorway();
    if (hull.family().transport()) {
      lining(door.from() - 0.012f, door.to() + 0.012f, TRIM);
      floor(door);
    } else if (door.head() == 0) {
      lining(door.from() - 0.025f, door.to() + 0.01f, TUB);
      seats(1);
    } else {
      lining(door.from() - 0.07f, door.to() + 0.12f, TRIM);
      float half = 0.4f * hull.width();
      float panel = hull.z(door.from() - 0.015f);
      mesh.color(Color.grey(0.03f))
          .box(-half, hull.y(0.36f), panel, half, hull.y(0.6f), panel + 0.03f * hull.length());
      seats(2);
    }
    if (openings.size() > 1) {
      lining(0.4f, 0.89f, HOLD);
    }
    openings.forEach(this::jamb);
    assembly.add("cabin", mesh.build(), Material.matte(Color.WHITE));
  }

  /** A length of the skin seen from within, closed by a bulkhead at each end. */
  private void lining(float from, float to, Color color) {
    int front = shell.row(from);
    int rings = shell.row(to) - front;
    Skin.tube(
            rings + 5,
            shell.columns(),
            (row, column) -> {
              int ring = front + Math.clamp(row - 2, 0, rings);
              boolean end = row == 0 || row == rings + 4;
              return end ? middle(ring) : inset(ring, column);
            })
        .addInsideTo(
            mesh,
            (row, column) -> row < 2 || row >= rings + 2 || whole.has(front + row - 2, column),
            color);
  }

  private Vector3f middle(int ring) {
    Vector3fc top = shell.skin.point(ring, 0);
    return new Vector3f(top).lerp(shell.skin.point(ring, shell.columns() / 2), 0.5f);
  }

  private Vector3f inset(int ring, int column) {
    Vector3fc outer = shell.skin.point(ring, column);
    return new Vector3f(0, middle(ring).y, outer.z()).lerp(outer, INSET);
  }

  /** Closes the gap between the skin and the lining round an opening. */
  private void jamb(Shell.Patch patch) {
    MeshBuilder right = new MeshBuilder().color(Color.grey(0.25f));
    for (int row = patch.firstRow(); row < patch.lastRow(); row++) {
      if (patch.firstColumn() > 0) {
        strip(right, row + 1, patch.firstColumn(), row, patch.firstColumn());
      }
      if (patch.lastColumn() < shell.columns() / 2) {
        strip(right, row, patch.lastColumn(), row + 1, patch.lastColumn());
      }
    }
    for (int column = patch.firstColumn(); column < patch.lastColumn(); column++) {
      strip(right, patch.firstRow(), column, patch.firstRow(), column + 1);
      strip(right, patch.lastRow(), column + 1, patch.lastRow(), column);
    }
    mesh.color(Color.WHITE).add(Assembly.pair(right.build()));
  }

  private void strip(MeshBuilder into, int row, int column, int nextRow, int nextColumn) {
    into.face(
        inset(row, column),
        inset(nextRow, nextColumn),
        shell.skin.point(nextRow, nextColumn),
        shell.skin.point(row, column));
  }

  private void floor(Doorway door) {
    Vector3f sill = hull.point(door.from(), door.sill());
    float half = 0.9f * sill.x;
    float back = hull.z(door.to() + 0.01f);
    mesh.color(new Color(0.05f, 0.06f, 0.1f))
        .box(
            -half,
            sill.y - 0.01f * hull.height(),
            hull.z(door.from() - 0.005f),
            half,
            sill.y,
            back);
  }

  /** Rows of seats, placed from the pilot's eye. */
  private void seats(int rows) {
    Vector3fc eye = assembly.airframe.eye();
    Section section = hull.section(hull.along(eye.z()));
    float tall = Math.min(0.76f * Crew.scale(hull), 0.74f * (eye.y() - section.bottom()));
    float half = Math.min(0.26f * tall, (eye.x() == 0 ? 0.55f : 0.34f) * section.halfWidth());
    MeshBuilder seats = new MeshBuilder();
    Skin cushion = Skin.lathe(10, 0, -1, 0.8f, -0.95f, 1, -0.7f, 1, 0.7f, 0.8f, 0.95f, 0, 1);
    for (int row = 0; row < rows; row++) {
      var hip = new Vector3f(eye.x(), eye.y() - tall, eye.z() + row * 0.1f * hull.length());
      Matrix4f squab = new Matrix4f().translation(hip).translate(0, 0, -0.06f * tall);
      cushion.addTo(seats.transform(squab.scale(half, 0.1f * tall, 0.3f * tall)));
      Matrix4f back = new Matrix4f().translation(hip).translate(0, 0.42f * tall, 0.3f * tall);
      back.rotateX(Curves.radians(103)).scale(half, 0.08f * tall, 0.42f * tall);
      cushion.addTo(seats.transform(back));
    }
    Mesh left = seats.build();
    mesh.color(rows == 1 ? TUB : UPHOLSTERY).add(eye.x() == 0 ? left : Assembly.pair(left));
  }
}
