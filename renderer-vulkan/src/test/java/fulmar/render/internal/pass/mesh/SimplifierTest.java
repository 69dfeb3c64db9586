package fulmar.render.internal.pass.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SimplifierTest {
  private static final int SQUARES = 20;
  private static final int MIDDLE = (SQUARES + 1) * (SQUARES + 1) / 2;

  private static Vector3f corner(Mesh mesh, int vertex) {
    float[] xyz = mesh.positions();
    return new Vector3f(xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2]);
  }

  private static double area(Mesh mesh, int[] indices) {
    double area = 0;
    for (int i = 0; i < indices.length; i += 3) {
      Vector3f a = corner(mesh, indices[i]);
      Vector3f side = corner(mesh, indices[i + 1]).sub(a);
      area += side.cross(corner(mesh, indices[i + 2]).sub(a)).length() / 2;
    }
    return area;
  }

  /** A white square of metre squares, whose middle vertex has a colour of its own. */
  private static Mesh sheet(Color middle, boolean bothSides) {
    var mesh = new MeshBuilder();
    int side = SQUARES + 1;
    for (int i = 0; i < side * side; i++) {
      mesh.color(i == MIDDLE ? middle : Color.WHITE);
      mesh.vertex(i % side, 0, Math.floorDiv(i, side), 0, 1, 0, 0, 0);
    }
    for (int square = 0; square < SQUARES * SQUARES; square++) {
      int at = square / SQUARES * side + square % SQUARES;
      mesh.quad(at, at + side, at + side + 1, at + 1);
      if (bothSides) {
        mesh.quad(at, at + 1, at + side + 1, at + side);
      }
    }
    return mesh.build();
  }

  private static int[] simplified(Mesh mesh, float metres) {
    var simplifier = new Simplifier(mesh);
    simplifier.within(metres / 4);
    simplifier.within(metres / 2);
    return simplifier.within(metres);
  }

  @Test
  void aBallStaysWithinItsErrorAndStaysClosed() {
    Mesh ball = new MeshBuilder().sphere(new Vector3f(), 1, 64).build();
    for (float error : new float[] {0.02f, 0.05f, 0.1f}) {
      int[] indices = simplified(ball, error);
      assertTrue(indices.length < 0.7 * ball.indices().length, indices.length + " at " + error);
      var outward = new Vector3f();
      for (int i = 0; i < indices.length; i += 3) {
        Vector3f a = corner(ball, indices[i]);
        Vector3f b = corner(ball, indices[i + 1]);
        Vector3f c = corner(ball, indices[i + 2]);
        assertEquals(1, new Vector3f(a).add(b).add(c).length() / 3, error);
        outward.add(b.sub(a).cross(c.sub(a)));
      }
      assertEquals(0, outward.length(), 1e-3, "A closed surface faces every way alike.");
    }
  }

  @Test
  void aFlatSheetKeepsItsOutlineWithFewTriangles() {
    Mesh sheet = sheet(Color.WHITE, false);
    int[] indices = simplified(sheet, 0.01f);
    assertTrue(20 * indices.length < sheet.indices().length, indices.length + " indices");
    assertEquals(SQUARES * SQUARES, area(sheet, indices), 1e-2);
  }

  @Test
  void aFlagWithTwoSidesKeepsItsOutlineToo() {
    Mesh flag = sheet(Color.WHITE, true);
    assertEquals(2 * SQUARES * SQUARES, area(flag, simplified(flag, 0.01f)), 1e-2);
  }

  @Test
  void aSpotOfColourStaysAndDoesNotSpread() {
    Mesh sheet = sheet(Color.grey(0), false);
    int[] indices = simplified(sheet, 0.1f);
    int[] spot =
        IntStream.range(0, indices.length)
            .filter(i -> indices[i] == MIDDLE)
            .flatMap(i -> IntStream.range(i - i % 3, i - i % 3 + 3).map(at -> indices[at]))
            .toArray();
    assertTrue(area(sheet, spot) >= 2 && area(sheet, spot) < 12, area(sheet, spot) + " m2");
  }

  @Test
  void aWireOutlastsABoltOfTheSameWidth() {
    Mesh bolt = new MeshBuilder().box(0, 0, 0, 0.05f, 0.05f, 0.05f).build();
    Mesh wire = new MeshBuilder().box(0, 0, 0, 0.05f, 0.05f, 100).build();
    assertEquals(0, simplified(bolt, 0.3f).length);
    assertEquals(wire.indices().length, simplified(wire, 0.3f).length);
  }
}
