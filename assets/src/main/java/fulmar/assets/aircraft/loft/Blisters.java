package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Hull.Section;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.MeshBuilder;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Streamlined bodies that lie along the airflow. */
final class Blisters {
  private Blisters() {}

  /** A slim body, pointed at both ends. */
  static void spindle(MeshBuilder mesh, Vector3fc nose, float length, float halfX, float halfY) {
    body(mesh, 9, 10, nose, new Vector3f(halfX, halfY, length), 2, 2);
  }

  /** A full body with a squarish section, which fairs one thing into another. */
  static void fairing(MeshBuilder mesh, Vector3fc nose, float length, float halfX, float halfY) {
    body(mesh, 23, 28, nose, new Vector3f(halfX, halfY, length), 3.2f, 2.7f);
  }

  private static void body(
      MeshBuilder mesh,
      int rows,
      int sides,
      Vector3fc nose,
      Vector3fc size,
      float full,
      float power) {
    Vector3f[] ring = ring(sides, power);
    float[] alongs = new float[rows];
    float[] girths = new float[rows];
    for (int row = 0; row < rows; row++) {
      float even = (float) row / (rows - 1);
      alongs[row] = Curves.mix(even, (1 - Curves.cos(Curves.PI * even)) / 2, 0.6f);
      float end = Math.abs(2 * Curves.pow(alongs[row], 0.88f) - 1);
      girths[row] = row % (rows - 1) == 0 ? 0 : Curves.pow(1 - Curves.pow(end, full), 0.75f);
    }
    Skin.tube(
            rows,
            sides,
            (row, column) ->
                new Vector3f(ring[column])
                    .mul(girths[row])
                    .add(0, 0, alongs[row])
                    .mul(size)
                    .add(nose))
        .addTo(mesh);
  }

  /**
   * A scoop with a lip and a dark throat, whose tail is sunk in the fuselage.
   *
   * @param rake how far its upper lip stands ahead of its lower
   * @param stations from the mouth back: the centre's x, y and z, then the half width and height
   */
  static void scoop(MeshBuilder mesh, float rake, float power, float[]... stations) {
    // The mouth's rings: their size, and their depth in half heights.
    float[][] lip = {
      {0, 2}, {0.8f, 2}, {0.8f, 2}, {0.86f, 0.3f}, {0.88f, 0.05f}, {0.93f, 0}, {0.98f, 0.08f}
    };
    Vector3f[] ring = ring(28, power);
    int steps = 4 * (stations.length - 1);
    Skin.tube(
            lip.length + steps + 2,
            ring.length,
            (row, column) -> {
              int step = Math.clamp(row - lip.length + 1, 0, steps);
              float[] at = between(stations, (float) step / steps);
              float size = row < lip.length ? lip[row][0] : row == lip.length + steps + 1 ? 0 : 1;
              float depth = row < lip.length ? lip[row][1] * at[4] : 0;
              float lean = rake / 2 * size * ring[column].y * (1 - (float) step / steps);
              return new Vector3f(ring[column])
                  .mul(size * at[3], size * at[4], 0)
                  .add(at[0], at[1], at[2] + depth - lean);
            })
        .addColoredTo(
            mesh, row -> row < 3 ? Color.grey(0.01f) : row == 3 ? Color.grey(0.12f) : Color.WHITE);
  }

  /** A Bézier curve with the stations as its control points. */
  private static float[] between(float[][] stations, float along) {
    float[][] points = Arrays.stream(stations).map(float[]::clone).toArray(float[][]::new);
    for (int left = points.length - 1; left > 0; left--) {
      for (int i = 0; i < left; i++) {
        for (int column = 0; column < points[i].length; column++) {
          points[i][column] = Curves.mix(points[i][column], points[i + 1][column], along);
        }
      }
    }
    return points[0];
  }

  private static Vector3f[] ring(int sides, float power) {
    Section unit = new Section(1, 0, -1, 1, power, power, 0, 0);
    Vector3f[] ring = new Vector3f[sides];
    Arrays.setAll(ring, column -> unit.point(0, 2 * Curves.PI * column / sides));
    return ring;
  }
}
