package fulmar.systems.beacon;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * A beam of light that thins into the sky, from rings on the ground, with a sign that floats in it.
 */
final class BeaconModels {
  private static final float HEIGHT = 520;
  private static final float BEAM_RADIUS = 3.4f;
  private static final int LENGTHS = 8;
  private static final int SIDES = 14;
  private static final float SIGN_HEIGHT = 46;
  private static final float SIGN_RADIUS = 15;

  private BeaconModels() {}

  /** Amber, with a flag. */
  static Model story() {
    MeshBuilder flag = new MeshBuilder().transform(new Matrix4f().translation(0, SIGN_HEIGHT, 0));
    flag.box(-7, -9.5f, -0.8f, -5.4f, 9.5f, 0.8f);
    flag.box(-5.4f, 0, -0.5f, 1.5f, 9, 0.5f).box(0.5f, -1.5f, -0.6f, 8, 7.5f, 0.6f);
    return beacon("story-beacon", Color.srgb(0xFF9A18), flag);
  }

  /** Teal, with a star. */
  static Model side() {
    MeshBuilder star = new MeshBuilder().transform(new Matrix4f().translation(0, SIGN_HEIGHT, 0));
    for (int corner = 0; corner < 10; corner++) {
      star.face(new Vector3f(0, 0, 3), starCorner(corner + 1), starCorner(corner));
      star.face(new Vector3f(0, 0, -3), starCorner(corner), starCorner(corner + 1));
    }
    return beacon("side-beacon", Color.srgb(0x18E0C8), star);
  }

  private static Vector3f starCorner(int corner) {
    double angle = corner * Math.TAU / 10;
    float radius = corner % 2 == 0 ? 12 : 5;
    return new Vector3f((float) StrictMath.sin(angle), (float) StrictMath.cos(angle), 0)
        .mul(radius);
  }

  private static Model beacon(String name, Color colour, MeshBuilder sign) {
    List<Part> parts = new ArrayList<>();
    MeshBuilder rings = new MeshBuilder().transform(new Matrix4f().translation(0, SIGN_HEIGHT, 0));
    rings.torus(SIGN_RADIUS, 1.3f, 48, 8);
    for (int ring = 0; ring < 3; ring++) {
      rings.transform(new Matrix4f().translation(0, 2 + 8 * ring, 0).rotateX((float) Math.PI / 2));
      rings.torus(16 - 4.5f * ring, 0.55f, 40, 6);
    }
    parts.add(new Part("rings", rings.build(), Material.glow(colour, 1.5f)));
    parts.add(new Part("sign", sign.build(), Material.glow(Color.srgb(0xFFF6DC), 1.6f)));
    Material light = Material.glow(colour, 1.8f);
    parts.add(
        new Part("stem", beam(-20, SIGN_HEIGHT - SIGN_RADIUS, 1.2f), light.withOpacity(0.7f)));
    float base = SIGN_HEIGHT + SIGN_RADIUS;
    float each = (HEIGHT - base) / LENGTHS;
    for (int i = 0; i < LENGTHS; i++) {
      Mesh length = beam(base + i * each, base + (i + 1) * each, BEAM_RADIUS);
      parts.add(new Part("beam-" + i, length, light.withOpacity(0.62f * (LENGTHS - i) / LENGTHS)));
    }
    return new Model(name, parts);
  }

  /** An open tube, since ends would show through each other. */
  private static Mesh beam(float from, float to, float radius) {
    var tube = new MeshBuilder();
    for (int side = 0; side <= SIDES; side++) {
      float x = (float) StrictMath.sin(side * Math.TAU / SIDES);
      float z = (float) StrictMath.cos(side * Math.TAU / SIDES);
      int low = tube.vertex(radius * x, from, radius * z, x, 0, z, 0, 0);
      tube.vertex(radius * x, to, radius * z, x, 0, z, 0, 0);
      if (side > 0) {
        tube.quad(low - 2, low, low + 1, low - 1);
      }
    }
    return tube.build();
  }
}
