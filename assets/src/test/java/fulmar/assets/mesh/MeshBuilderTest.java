package fulmar.assets.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MeshBuilderTest {
  @Test
  void solidsAreClosedAndFaceOutwardsEvenWhenMirrored() {
    Vector3f from = new Vector3f(1, 2, 3);
    assertSolid(24, mesh -> mesh.box(1, 1, 1, 3, 4, 5));
    assertSolid(Math.PI * 20, mesh -> mesh.cylinder(from, 2, new Vector3f(4, 6, 3), 2, 64));
    assertSolid(Math.PI * 4, mesh -> mesh.cylinder(from, 2, new Vector3f(4, 2, 3), 0, 64));
    assertSolid(Math.PI * 32 / 3, mesh -> mesh.sphere(from, 2, 64));
    assertSolid(Math.PI * Math.PI * 10, mesh -> mesh.torus(5, 1, 64, 64));
  }

  @Test
  void aChildMovesWithItsParent() {
    Mesh mesh = new MeshBuilder().build();
    Joint turn = new Joint.Hinge(2, new Vector3f(1, 0, 0), new Vector3f(0, 3, 0), (float) Math.PI);
    Joint slide = new Joint.Slide(5, new Vector3f(2, 0, 0), 4);
    Model crane =
        new Model(
            "crane",
            List.of(
                new Part("jib", mesh, Material.rubber(), Part.NO_PARENT, turn),
                new Part("trolley", mesh, Material.rubber(), 0, slide)));
    float[] channels = new float[Model.CHANNELS];
    channels[2] = 0.5f;
    channels[5] = 0.5f;
    Matrix4f[] poses = {new Matrix4f(), new Matrix4f()};

    crane.pose(channels, poses);

    assertEquals(0, poses[1].transformPosition(new Vector3f(2, 0, 0)).distance(1, 0, -3), 1e-5);
  }

  @Test
  void stagedJointsMoveOnlyInTheirOwnPartOfAChannel() {
    Joint swing =
        new Joint.Swing(0, 0.2f, 0.6f, new Vector3f(), new Vector3f(0, 0, 1), (float) Math.PI);
    Joint shrink = new Joint.Shrink(0, 0.6f, 1, new Vector3f(3, 0, 0));

    assertEquals(0, moved(swing, 0.2f).distance(1, 0, 0), 1e-5);
    assertEquals(0, moved(swing, 0.4f).distance(0, 1, 0), 1e-5);
    assertEquals(0, moved(swing, 1).distance(-1, 0, 0), 1e-5);
    assertEquals(0, moved(shrink, 0.6f).distance(1, 0, 0), 1e-5);
    assertEquals(0, moved(shrink, 0.8f).distance(2, 0, 0), 1e-5);
    assertEquals(0, moved(shrink, 1).distance(3, 0, 0), 3e-3);
    assertRefused("start before it stops", () -> new Joint.Shrink(0, 1, 1, new Vector3f()));
  }

  private static Vector3f moved(Joint joint, float channel) {
    Matrix4f pose = new Matrix4f();
    joint.apply(new float[] {channel}, pose);
    return pose.transformPosition(new Vector3f(1, 0, 0));
  }

  @Test
  void mistakesAreNamed() {
    assertRefused("vertex 2", () -> new MeshBuilder().triangle(2, 2, 2).build());
    assertRefused("0 to 31", () -> new Dial.Brightness(32));
    assertRefused("16 bytes", () -> new Image(2, 2, new byte[4]));
    Part orphan = new Part("arm", new MeshBuilder().build(), Material.glass(), 0, Joint.FIXED);
    assertRefused("after its parent", () -> new Model("robot", List.of(orphan)));
  }

  private static void assertRefused(String words, Supplier<Object> making) {
    String message = assertThrows(IllegalArgumentException.class, making::get).getMessage();
    assertTrue(message.contains(words), message);
  }

  private static void assertSolid(double volume, UnaryOperator<MeshBuilder> solid) {
    for (float mirror : new float[] {1, -1}) {
      Mesh mesh =
          solid.apply(new MeshBuilder().transform(new Matrix4f().scale(mirror, 1, 1))).build();
      double enclosed = 0;
      int[] corners = mesh.indices();
      for (int i = 0; i < corners.length; i += 3) {
        Vector3f a = at(mesh.positions(), corners[i]);
        Vector3f area = at(mesh.positions(), corners[i + 1]).sub(a);
        area.cross(at(mesh.positions(), corners[i + 2]).sub(a));
        enclosed += area.dot(a) / 6;
        assertTrue(area.dot(at(mesh.normals(), corners[i])) > -1e-6, "a normal points inwards");
      }
      assertEquals(volume, enclosed, 0.01 * volume);
    }
  }

  private static Vector3f at(float[] vectors, int index) {
    return new Vector3f(vectors[3 * index], vectors[3 * index + 1], vectors[3 * index + 2]);
  }
}
