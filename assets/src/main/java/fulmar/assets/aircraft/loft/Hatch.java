package fulmar.assets.aircraft.loft;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A rectangle of the underside, on the right or across the middle, which follows whatever skin is
 * there: fuselage, fairing or wing. It is shown as a dark bay, or as a door.
 */
final class Hatch {
  private static final int COLUMNS = 7;
  private static final int ROWS = 7;
  private static final float OPEN = Curves.radians(86);

  /** The parts that make the underside. */
  private static final List<String> SKINS = List.of("fuselage", "fairings", "wing");

  private final Vector3f[][] grid = new Vector3f[ROWS][COLUMNS];
  private final float ceiling;
  private final Skin skin;

  /**
   * Finds the skin between two corners in plan.
   *
   * @param ceiling the y above which there is no skin of interest
   */
  Hatch(Assembly assembly, Vector2f low, Vector2f high, float ceiling) {
    this.ceiling = ceiling;
    for (int row = 0; row < ROWS; row++) {
      for (int column = 0; column < COLUMNS; column++) {
        float x = Curves.mix(low.x, high.x, column / (COLUMNS - 1f));
        grid[row][column] = new Vector3f(x, ceiling, Curves.mix(low.y, high.y, row / (ROWS - 1f)));
      }
    }
    for (Part part : assembly.parts()) {
      if (SKINS.contains(part.name())) {
        lowerOnTo(part.mesh(), low, high);
      }
    }
    // Clear of the skin, whose curve bulges between the grid's points.
    float proud = 0.008f * Math.max(high.x - low.x, 0.5f * (high.y - low.y)) + 0.002f;
    skin =
        Skin.sheet(
            ROWS, COLUMNS, (row, column) -> new Vector3f(grid[row][column]).sub(0, proud, 0));
  }

  private void lowerOnTo(Mesh mesh, Vector2f low, Vector2f high) {
    float[] p = mesh.positions();
    int[] corners = mesh.indices();
    for (int i = 0; i < corners.length; i += 3) {
      int a = 3 * corners[i];
      int b = 3 * corners[i + 1];
      int c = 3 * corners[i + 2];
      if (spans(p[a + 2], p[b + 2], p[c + 2], low.y, high.y)
          && spans(p[a], p[b], p[c], low.x, high.x)) {
        for (Vector3f[] row : grid) {
          for (Vector3f point : row) {
            lower(point, p, a, b, c);
          }
        }
      }
    }
  }

  private static boolean spans(float a, float b, float c, float from, float to) {
    return Math.max(a, Math.max(b, c)) >= from && Math.min(a, Math.min(b, c)) <= to;
  }

  private static void lower(Vector3f at, float[] p, int a, int b, int c) {
    float weightA = (p[b] - at.x) * (p[c + 2] - at.z) - (p[c] - at.x) * (p[b + 2] - at.z);
    float weightB = (p[c] - at.x) * (p[a + 2] - at.z) - (p[a] - at.x) * (p[c + 2] - at.z);
    float weightC = (p[a] - at.x) * (p[b + 2] - at.z) - (p[b] - at.x) * (p[a + 2] - at.z);
    float area = weightA + weightB + weightC;
    if (area > 0 && Math.min(weightA, Math.min(weightB, weightC)) >= -1e-3f * area) {
      at.y = Math.min(at.y, (weightA * p[a + 1] + weightB * p[b + 1] + weightC * p[c + 1]) / area);
    }
  }

  private boolean covers(int row, int column) {
    float fore = Math.max(grid[row][column].y, grid[row][column + 1].y);
    return Math.max(fore, Math.max(grid[row + 1][column].y, grid[row + 1][column + 1].y)) < ceiling;
  }

  Vector3fc middle() {
    return skin.point(ROWS / 2, COLUMNS / 2);
  }

  /** Adds it, to be seen from both sides. */
  MeshBuilder addTo(MeshBuilder mesh) {
    return skin.addInsideTo(skin.addTo(mesh, this::covers), this::covers, Color.WHITE);
  }

  /** The front end of the edge on which it hangs as a door. */
  Vector3fc hinge(boolean inboard) {
    return skin.point(0, inboard ? 0 : COLUMNS - 1);
  }

  Vector3f hingeAxis(boolean inboard) {
    Vector3f axis =
        skin.point(ROWS - 1, inboard ? 0 : COLUMNS - 1).sub(hinge(inboard), new Vector3f());
    return axis.normalize();
  }

  /** The radians about that edge from shut to open. */
  float opening(boolean inboard) {
    Vector3f across = grid[ROWS / 2][COLUMNS - 1].sub(grid[ROWS / 2][0], new Vector3f());
    float slope = (float) StrictMath.atan2(across.y, across.x);
    return (inboard ? -OPEN : OPEN) - slope;
  }
}
