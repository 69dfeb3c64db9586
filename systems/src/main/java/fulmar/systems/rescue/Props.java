package fulmar.systems.rescue;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The models of a car and of a stretcher. Each stands on the origin, facing -z. */
final class Props {
  /** The first of the three channels of a car's colour. */
  static final int PAINT = 0;

  /** The channel of its lamps, from 0 to 1. */
  static final int LAMPS = 3;

  /** Where its right headlamp is. */
  static final Vector3fc HEADLAMP = new Vector3f(0.62f, 0.88f, -2.22f);

  private static final Color DARK = Color.srgb(0x1b1c1f);

  private Props() {}

  /** A farmer's pick-up. */
  static Model car() {
    var body = new MeshBuilder().box(-0.88f, 0.45f, -2.15f, 0.88f, 1.1f, 0.5f);
    body.box(-0.8f, 1.68f, -0.72f, 0.8f, 1.76f, 0.5f).box(-0.88f, 0.45f, 0.5f, 0.88f, 0.8f, 2.3f);
    body.box(-0.88f, 0.8f, 2.22f, 0.88f, 1.15f, 2.3f);
    var trim = new MeshBuilder().color(DARK).box(-0.92f, 0.4f, -2.28f, 0.92f, 0.58f, -2.1f);
    trim.box(-0.42f, 0.68f, -2.18f, 0.42f, 1.02f, -2.1f);
    var glass = new MeshBuilder().box(-0.79f, 1.1f, -0.68f, 0.79f, 1.68f, 0.46f);
    glass.face(
        at(0.79f, 1.1f, -1.05f),
        at(-0.79f, 1.1f, -1.05f),
        at(-0.79f, 1.68f, -0.69f),
        at(0.79f, 1.68f, -0.69f));
    var lamps = new MeshBuilder();
    for (int side = -1; side <= 1; side += 2) {
      float x = 0.82f * side;
      body.box(x - 0.06f, 0.8f, 0.5f, x + 0.06f, 1.15f, 2.22f);
      body.cylinder(at(x, 1.1f, -1.05f), 0.05f, at(0.78f * side, 1.7f, -0.69f), 0.04f, 6);
      body.cylinder(at(x, 1.1f, 0.45f), 0.06f, at(0.78f * side, 1.7f, 0.45f), 0.05f, 6);
      for (float z : new float[] {-1.4f, 1.4f}) {
        trim.cylinder(at(0.66f * side, 0.38f, z), 0.38f, at(0.94f * side, 0.38f, z), 0.38f, 14);
      }
      lamps.sphere(at(side * HEADLAMP.x(), HEADLAMP.y(), -2.12f), 0.13f, 10);
    }
    return new Model(
        "islanders-car",
        List.of(
            new Part("body", body.build(), Material.paint(Color.WHITE))
                .withDial(new Dial.Tint(PAINT)),
            new Part("trim", trim.build(), Material.matte(Color.WHITE)),
            new Part("glass", glass.build(), Material.glass()),
            new Part("lamps", lamps.build(), Material.glow(Color.srgb(0xfff0d0), 6))
                .withDial(new Dial.Brightness(LAMPS))));
  }

  /** At the height of two bearers' hands, with someone under a red blanket. */
  static Model stretcher() {
    var mesh = new MeshBuilder().color(Color.srgb(0x9c7b4e));
    for (int side = -1; side <= 1; side += 2) {
      mesh.cylinder(
          at(0.28f * side, 0.85f, -1.4f), 0.025f, at(0.28f * side, 0.85f, 1.4f), 0.025f, 6);
    }
    mesh.color(Color.srgb(0x5a6148)).box(-0.28f, 0.82f, -1, 0.28f, 0.87f, 1);
    egg(mesh, 0xe8e4da, at(0, 0.9f, 0.8f), 0.22f, 0.06f, 0.17f);
    egg(mesh, 0xc08a66, at(0, 1.02f, 0.8f), 0.085f, 0.1f, 0.115f);
    egg(mesh, 0xc0261c, at(0, 0.92f, 0.2f), 0.28f, 0.19f, 0.52f);
    egg(mesh, 0xc0261c, at(0, 0.9f, -0.4f), 0.24f, 0.14f, 0.55f);
    egg(mesh, 0xc0261c, at(0, 0.96f, -0.85f), 0.17f, 0.15f, 0.09f);
    return Model.of("stretcher", mesh.build(), Material.matte(Color.WHITE));
  }

  private static void egg(MeshBuilder mesh, int rgb, Vector3fc centre, float x, float y, float z) {
    mesh.transform(new Matrix4f().translate(centre).scale(x, y, z));
    mesh.color(Color.srgb(rgb)).sphere(new Vector3f(), 1, 14);
  }

  private static Vector3f at(float x, float y, float z) {
    return new Vector3f(x, y, z);
  }
}
