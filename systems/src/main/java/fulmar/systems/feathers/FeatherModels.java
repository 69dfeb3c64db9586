package fulmar.systems.feathers;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A golden feather, one unit long about its middle, and the glint by which it is found. */
final class FeatherModels {
  // A glint's channels: radians up to the eye, how far its star has shrunk, and its shaft's
  // opacity.
  static final int TILT = 0;
  static final int DIM = 1;
  static final int SHAFT = 2;

  private static final int BARBS = 26;

  /** The share of its length that is bare quill. */
  private static final float QUILL = 0.17f;

  /** Radians by which it leans, so that it sweeps a cone as it turns. */
  private static final float LEAN = 0.28f;

  private static final Color DEEP = Color.srgb(0xE08A10);
  private static final Color BRIGHT = Color.srgb(0xFFD040);
  private static final Color IVORY = Color.srgb(0xFFF2C8);

  private FeatherModels() {}

  static Model feather() {
    MeshBuilder mesh = new MeshBuilder().transform(new Matrix4f().rotationZ(-LEAN));
    int pieces = 14;
    mesh.color(IVORY);
    for (int i = 0; i < pieces; i++) {
      float from = 0.97f * i / pieces;
      float to = 0.97f * (i + 1) / pieces;
      mesh.cylinder(shaft(from), girth(from), shaft(to), girth(to), 6);
    }
    for (int side = -1; side <= 1; side += 2) {
      for (int i = 0; i < BARBS; i++) {
        barb(mesh, side, i);
      }
    }
    return Model.of("feather", mesh.build(), new Material(Color.WHITE, 0.28f, 0.7f, 0, 0.45f, 1));
  }

  private static Vector3f shaft(float along) {
    float middle = along - 0.5f;
    return new Vector3f(0.22f * middle * middle, middle, 0.18f * middle * middle);
  }

  private static float girth(float along) {
    return 0.003f + 0.013f * Math.min(8 * along, 1 - along);
  }

  /** Each is pleated against the next, so that the light runs along the vane as it turns. */
  private static void barb(MeshBuilder mesh, int side, int i) {
    boolean split = i == (side < 0 ? 8 : 14) || i == (side < 0 ? 17 : 5);
    float from = (float) i / BARBS;
    float to = (i + 1f) / BARBS;
    float pleat = i % 2 == 0 ? 0.004f : -0.004f;
    Vector3f root = shaft(QUILL + (1 - QUILL) * from * 0.9f);
    Vector3f nextRoot = shaft(QUILL + (1 - QUILL) * to * 0.9f);
    Vector3f tip = edge(side, from).add(0, 0, pleat);
    Vector3f nextTip = edge(side, to).add(0, 0, -pleat);
    if (split) {
      nextTip.lerp(nextRoot, 0.6f);
    }
    float light = from * (i % 2 == 0 ? 1 : 0.8f);
    mesh.color(
        new Color(
            DEEP.red() + light * (BRIGHT.red() - DEEP.red()),
            DEEP.green() + light * (BRIGHT.green() - DEEP.green()),
            DEEP.blue() + light * (BRIGHT.blue() - DEEP.blue())));
    twoSided(mesh, root, tip, nextTip);
    twoSided(mesh, root, nextTip, nextRoot);
  }

  /** One vane is narrower, as a flight feather's is. */
  private static Vector3f edge(int side, float along) {
    double fullness = StrictMath.sin(Math.PI * StrictMath.pow(0.02 + 0.98 * along, 0.8));
    float width = (side < 0 ? 0.17f : 0.12f) * (float) StrictMath.pow(Math.max(0, fullness), 0.6);
    float sweep = 0.083f;
    return shaft(QUILL + (1 - QUILL) * along * 0.9f + sweep).add(side * width, 0, 0.25f * width);
  }

  private static void twoSided(MeshBuilder mesh, Vector3fc a, Vector3fc b, Vector3fc c) {
    mesh.face(a, b, c).face(c, b, a);
  }

  /** A four-pointed star that faces +z, and a shaft of light that stands over roofs and trees. */
  static Model glint() {
    MeshBuilder star = new MeshBuilder();
    for (int ray = 0; ray < 8; ray++) {
      float length = ray % 2 == 0 ? 1 : 0.42f;
      star.transform(new Matrix4f().translation(0, 0, -0.5f).rotateZ((float) Math.TAU * ray / 8));
      star.face(
          new Vector3f(-0.075f, 0, 0), new Vector3f(0.075f, 0, 0), new Vector3f(0, length, 0));
    }
    MeshBuilder beam = new MeshBuilder();
    beam.face(new Vector3f(-0.09f, 0, -0.6f), new Vector3f(0.09f, 0, -0.6f), new Vector3f(0, 5, 0));
    var tilt = new Joint.Hinge(TILT, new Vector3f(), new Vector3f(1, 0, 0), -1);
    var dim = new Joint.Shrink(DIM, 0, 1, new Vector3f());
    Material light = Material.glow(BRIGHT, 3).withOpacity(0.8f);
    Mesh pivot = new MeshBuilder().sphere(new Vector3f(), 0.002f, 4).build();
    return new Model(
        "feather-glint",
        List.of(
            new Part("pivot", pivot, light, Part.NO_PARENT, tilt),
            new Part("star", star.build(), light, 0, dim),
            new Part("shaft", beam.build(), light).withDial(new Dial.Opacity(SHAFT, 0, 0.8f))));
  }
}
