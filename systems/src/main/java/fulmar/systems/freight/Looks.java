package fulmar.systems.freight;

import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.systems.present.Models;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The models of loads, which hang from their origins, and of the bay in which they are left. */
final class Looks {
  /** What a load is. */
  enum Kind {
    CRATES,
    HIVES
  }

  /** Metres from a load's hook to its underside. */
  static final float DEPTH = 1.05f;

  private static final float STRAP = 0.22f;
  private static final float HALF = 0.36f;
  private static final float FULL_SWING = 0.3f;
  private static final int BEES = 26;
  private static final Color WEBBING = Color.srgb(0xD8401A);

  final int bay;
  private final int crate;
  private final int hive;

  Looks(Models models) {
    crate = models.register(Id.base("slung-crate"), Looks::crate);
    hive = models.register(Id.base("slung-hive"), Looks::hive);
    bay = models.register(Id.base("unloading-bay"), Looks::bay);
  }

  int of(Kind kind) {
    return kind == Kind.HIVES ? hive : crate;
  }

  private static Model crate() {
    MeshBuilder mesh = new MeshBuilder();
    int planks = 5;
    float plank = (DEPTH - STRAP) / planks;
    for (int i = 0; i < planks; i++) {
      mesh.color(Color.srgb(i % 2 == 0 ? 0xB98B52 : 0xA87A44))
          .box(-HALF, -DEPTH + i * plank, -0.6f, HALF, -DEPTH + (i + 0.94f) * plank, 0.6f);
    }
    mesh.color(Color.srgb(0x6B4A26));
    for (float z : new float[] {-0.56f, 0.56f}) {
      mesh.box(-HALF - 0.02f, -DEPTH, z - 0.06f, HALF + 0.02f, -STRAP, z + 0.06f);
    }
    return new Model("slung-crate", slung(mesh));
  }

  /** Three painted boxes under a pitched lid, and the bees that come out when it is shaken. */
  private static Model hive() {
    MeshBuilder mesh = new MeshBuilder();
    int[] paints = {0xF2EFE4, 0x6FB7C9, 0xF2EFE4};
    for (int i = 0; i < paints.length; i++) {
      float bottom = 0.04f - DEPTH + 0.22f * i;
      mesh.color(Color.srgb(paints[i]))
          .box(-HALF + 0.03f, bottom, -HALF + 0.03f, HALF - 0.03f, bottom + 0.22f, HALF - 0.03f)
          .box(-HALF, bottom, -HALF, HALF, bottom + 0.05f, HALF);
    }
    mesh.color(Color.srgb(0x6B4A26)).box(-HALF, -DEPTH, -HALF, HALF, 0.04f - DEPTH, HALF + 0.12f);
    mesh.color(Color.grey(0.01f)).box(-0.2f, 0.04f - DEPTH, 0, 0.2f, 0.1f - DEPTH, HALF + 0.005f);
    mesh.color(Color.srgb(0xB5452A));
    for (int side = -1; side <= 1; side += 2) {
      mesh.transform(new Matrix4f().translation(0, -STRAP, 0).scale(side, 1, 1).rotateZ(-0.33f))
          .box(0, -0.04f, -HALF - 0.05f, HALF + 0.1f, 0, HALF + 0.05f);
    }
    mesh.transform(new Matrix4f()).color(Color.srgb(paints[0]));
    mesh.box(-0.17f, -STRAP - 0.14f, -HALF + 0.03f, 0.17f, -STRAP - 0.06f, HALF - 0.03f);
    List<Part> parts = new ArrayList<>(slung(mesh));
    var random = new SplittableRandom(BEES);
    var middle = new Vector3f(0, -DEPTH / 2, 0);
    for (int swarm = 0; swarm < 3; swarm++) {
      MeshBuilder bees = new MeshBuilder();
      for (int bee = 0; bee < BEES; bee++) {
        var at = new Vector3f((float) random.nextDouble(0.6, 1.2), 0, 0);
        at.rotateY((float) random.nextDouble(Math.TAU)).add(0, (float) random.nextDouble(-1, 0), 0);
        bees.color(bee % 3 == 0 ? Color.srgb(0xE8B010) : Color.grey(0.01f)).sphere(at, 0.035f, 5);
      }
      var axis = new Vector3f(0.4f * (swarm - 1), 1, 0.3f * swarm);
      // A whole number of turns, since the channel wraps.
      var orbit = new Joint.Hinge(Slings.ORBIT, middle, axis, 5 - 4 * swarm * swarm);
      var settle = new Joint.Shrink(Slings.CALM, 0.4f + 0.2f * swarm, 0.8f + 0.09f * swarm, middle);
      Material fur = Material.matte(Color.WHITE);
      Mesh queen = new MeshBuilder().sphere(middle, 0.03f, 4).build();
      parts.add(new Part("queen-" + swarm, queen, fur, Part.NO_PARENT, orbit));
      parts.add(new Part("swarm-" + swarm, bees.build(), fur, parts.size() - 1, settle));
    }
    return new Model("slung-hive", parts);
  }

  private static List<Part> slung(MeshBuilder body) {
    MeshBuilder straps = new MeshBuilder().color(WEBBING);
    for (float z : new float[] {-0.2f, 0.2f}) {
      for (float x : new float[] {-HALF - 0.02f, HALF + 0.02f}) {
        var shoulder = new Vector3f(x, -STRAP - 0.1f, z);
        straps
            .cylinder(new Vector3f(0, 0.08f, z), 0.02f, shoulder, 0.02f, 5)
            .cylinder(shoulder, 0.02f, new Vector3f(x, -DEPTH, z), 0.02f, 5);
      }
    }
    var swing = new Joint.Hinge(Slings.SWING, new Vector3f(), new Vector3f(0, 0, 1), FULL_SWING);
    Material wood = Material.matte(Color.WHITE);
    return List.of(
        new Part("load", body.build(), wood, Part.NO_PARENT, swing),
        new Part("straps", straps.build(), wood, 0, Joint.FIXED)
            .withDial(new Dial.Hidden(Slings.GROUNDED)));
  }

  /** A ring on the ground, of radius one. */
  private static Model bay() {
    var flat = new Matrix4f().translation(0, 0.01f, 0).rotateX((float) Math.PI / 2);
    Mesh ring = new MeshBuilder().transform(flat).torus(1, 0.022f, 64, 8).build();
    return Model.of("unloading-bay", ring, Material.glow(Color.srgb(0xFF8A10), 1.6f));
  }
}
