package fulmar.systems.airdrop;

import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Models;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The models of the loads, and of the buoys that mark a target on water. */
final class LoadModels {
  // Channels, each from 0 to 1: how far a canopy is still packed, has collapsed, and is not a heap.
  static final int PACKED = 0;
  static final int COLLAPSED = 1;
  static final int ALOFT = 2;

  private static final int GORES = 20;
  private static final int BANDS = 8;
  private static final int BUOYS = 28;

  // Metres: the canopy's radius and depth, and the heights of its hem and of the load's shackle.
  private static final float CANOPY = 8;
  private static final float DEPTH = 5.6f;
  private static final float HEM = 16;
  private static final float SHACKLE = 3.6f;

  private static final Color ORANGE = Color.srgb(0xF26A14);
  private static final Color SILK = Color.grey(0.78f);
  private static final Color STRAP = Color.srgb(0x2A2B24);

  final int parcel;
  final int pallet;
  final int buoys;

  LoadModels(Models models) {
    parcel = models.register(Id.base("parcel"), LoadModels::parcel);
    pallet = models.register(Id.base("pallet"), LoadModels::pallet);
    buoys = models.register(Id.base("target-buoys"), LoadModels::buoys);
  }

  private static Model parcel() {
    var box =
        new MeshBuilder().color(Color.srgb(0xC79A5B)).box(-0.5f, 0, -0.38f, 0.5f, 0.6f, 0.38f);
    box.color(Color.srgb(0xC4161C)).box(-0.51f, -0.01f, -0.05f, 0.51f, 0.61f, 0.05f);
    box.box(-0.05f, -0.01f, -0.39f, 0.05f, 0.61f, 0.39f);
    box.color(SILK).box(0.12f, 0.5f, 0.1f, 0.42f, 0.605f, 0.32f);
    var streamer = new MeshBuilder();
    for (int i = 0; i < 12; i++) {
      streamer.color(i % 4 < 2 ? ORANGE : SILK);
      streamer.cylinder(ribbon(i), 0.05f + 0.012f * i, ribbon(i + 1), 0.062f + 0.012f * i, 5);
    }
    return new Model(
        "parcel",
        List.of(
            cloth("box", box, Part.NO_PARENT, Joint.FIXED),
            cloth("streamer", streamer, Part.NO_PARENT, toppling(0.6f, 1.68f))));
  }

  private static Vector3f ribbon(int joint) {
    return new Vector3f(0.02f * joint * (float) Trig.sin(1.1 * joint), 0.6f + 0.4f * joint, 0);
  }

  private static Model pallet() {
    var lines = new MeshBuilder().color(SILK);
    var shackle = new Vector3f(0, SHACKLE, 0);
    for (int gore = 0; gore < GORES; gore++) {
      lines.cylinder(shackle, 0.03f, dome(gore, 0), 0.03f, 3);
    }
    var risers = new MeshBuilder().color(STRAP);
    for (int corner = 0; corner < 4; corner++) {
      var foot = new Vector3f(corner % 2 * 2.2f - 1.1f, 1.7f, corner < 2 ? -1.1f : 1.1f);
      risers.cylinder(foot, 0.04f, shackle, 0.04f, 4);
    }
    var hem = new Vector3f(0, HEM, 0);
    return new Model(
        "pallet",
        List.of(
            cloth("crates", crates(), Part.NO_PARENT, Joint.FIXED),
            cloth("risers", risers, Part.NO_PARENT, toppling(1.2f, 1.63f)),
            cloth(
                "rigging", new MeshBuilder().sphere(shackle, 0.2f, 6), 1, shrink(PACKED, shackle)),
            cloth("lines", lines, 2, new Joint.Shrink(COLLAPSED, 0.3f, 1, shackle)),
            cloth("canopy", canopy(), 2, new Joint.Shrink(COLLAPSED, 0.3f, 1, hem)),
            cloth("heap", heap(), Part.NO_PARENT, shrink(ALOFT, new Vector3f(0, 0, -HEM + 2)))));
  }

  private static MeshBuilder crates() {
    var mesh =
        new MeshBuilder().color(Color.srgb(0x9C7A4C)).box(-1.3f, 0, -1.3f, 1.3f, 0.22f, 1.3f);
    for (int i = 0; i < 4; i++) {
      float x = i % 2 == 0 ? -1.2f : 0.04f;
      float z = i < 2 ? -1.2f : 0.04f;
      mesh.color(Color.srgb(i == 1 ? 0xB9A678 : 0x59623F));
      mesh.box(x, 0.22f, z, x + 1.16f, 1.7f, z + 1.16f);
      float strap = i % 2 == 0 ? -0.65f : 0.55f;
      if (i < 2) {
        mesh.color(STRAP).box(strap, 0.2f, -1.22f, strap + 0.1f, 1.72f, 1.22f);
      } else {
        mesh.color(STRAP).box(-1.22f, 0.2f, strap, 1.22f, 1.73f, strap + 0.1f);
      }
    }
    return mesh;
  }

  /** A point of the canopy, which bellies out between its seams. The crown is left as a vent. */
  private static Vector3f dome(double gore, int band) {
    double around = Math.TAU * gore / GORES;
    double up = -0.15 + 1.6 * band / BANDS;
    double radius = CANOPY * Trig.cos(up) * (gore % 1 == 0 ? 1 : 1.05);
    return new Vector3f()
        .set(radius * Trig.cos(around), HEM + DEPTH * Trig.sin(up), radius * Trig.sin(around));
  }

  private static MeshBuilder canopy() {
    var mesh = new MeshBuilder();
    var centre = new Vector3f(0, HEM, 0);
    for (int half = 0; half < 2 * GORES; half++) {
      mesh.color(half / 4 % 2 == 0 ? ORANGE : SILK);
      for (int band = 0; band < BANDS; band++) {
        int first = mesh.vertexCount();
        for (int corner = 0; corner < 4; corner++) {
          Vector3f at = dome((half + (corner < 2 ? 0 : 1)) / 2.0, band + (corner % 3 == 0 ? 0 : 1));
          Vector3f out = new Vector3f(at).sub(centre);
          mesh.vertex(at, out, 0, 0);
          // Thin cloth is as bright from beneath as the light that falls on its top.
          mesh.vertex(at, new Vector3f(out).add(0, CANOPY, 0), 0, 0);
        }
        mesh.quad(first, first + 2, first + 4, first + 6);
        mesh.quad(first + 7, first + 5, first + 3, first + 1);
      }
    }
    return mesh;
  }

  /** The spilled canopy, in folds that spread downwind from the lines. */
  private static MeshBuilder heap() {
    var mesh = new MeshBuilder().color(SILK);
    for (int fold = -3; fold <= 3; fold++) {
      var hem = new Vector3f(1.1f * fold, 0.1f, -HEM + 5 - (fold & 1));
      mesh.color(SILK).cylinder(new Vector3f(0, 0.6f, -1.3f), 0.03f, hem, 0.03f, 3);
      mesh.color(fold % 2 == 0 ? ORANGE : SILK);
      mesh.transform(
          new Matrix4f()
              .translate(0.8f * fold, 0.05f, -HEM)
              .rotateY(0.09f * fold + 0.06f * (fold & 1))
              .scale(1, 0.45f, 5.5f - 0.3f * Math.abs(fold)));
      mesh.sphere(new Vector3f(), 1, 10).transform(new Matrix4f());
    }
    return mesh;
  }

  /** A ring with a radius of one, and a smaller within it. */
  private static Model buoys() {
    var mesh = new MeshBuilder();
    for (int i = 0; i < BUOYS * 3 / 2; i++) {
      double angle = Math.TAU * i / (i < BUOYS ? BUOYS : BUOYS / 2.0);
      double radius = i < BUOYS ? 1 : Drop.BULLSEYE;
      mesh.color(i >= BUOYS || i % 2 == 0 ? ORANGE : SILK);
      mesh.sphere(
          new Vector3f().set(radius * Trig.cos(angle), 0.012, radius * Trig.sin(angle)),
          0.036f,
          10);
    }
    return Model.of("target-buoys", mesh.build(), Material.glow(Color.WHITE, 0.25f));
  }

  private static Joint toppling(float height, float radians) {
    return new Joint.Swing(
        COLLAPSED, 0, 0.85f, new Vector3f(0, height, 0), new Vector3f(-1, 0, 0), radians);
  }

  private static Joint shrink(int channel, Vector3f point) {
    return new Joint.Shrink(channel, 0, 1, point);
  }

  private static Part cloth(String name, MeshBuilder mesh, int parent, Joint joint) {
    return new Part(name, mesh.build(), Material.matte(Color.WHITE), parent, joint);
  }
}
