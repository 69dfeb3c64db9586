package fulmar.systems.spraying;

import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.systems.present.Models;
import org.joml.Vector3f;

/** The models of a power line, and of the flags that mark a pass. */
final class FarmModels {
  // In heights of a pylon: how far the outer wires are from the middle one, and its own radius.
  static final float ARM = 0.13f;
  static final float GIRTH = 0.05f;

  /** How far a wire hangs, as a share of its span. */
  static final float SAG = 0.02f;

  private static final int STOREYS = 7;
  private static final int PIECES = 24;
  private static final Color RED = Color.srgb(0xE8401C);
  private static final Color WHITE = Color.grey(0.8f);

  final int pylon;
  final int wire;
  final int markedWire;
  final int flag;

  FarmModels(Models models) {
    pylon = models.register(Id.base("pylon"), FarmModels::pylon);
    wire = models.register(Id.base("wire"), () -> wire("wire", 0));
    markedWire = models.register(Id.base("marked-wire"), () -> wire("marked-wire", 9));
    flag = models.register(Id.base("lane-flag"), FarmModels::flag);
  }

  /** Returns the share of its span by which a wire hangs, at a share of the way across. */
  static double sag(double share) {
    return 4 * SAG * share * (1 - share);
  }

  /** A lattice, banded as obstacles are. Its wires hang at a height of one. */
  private static Model pylon() {
    var mesh = new MeshBuilder();
    for (int storey = 0; storey < STOREYS; storey++) {
      mesh.color(storey % 2 == 0 ? RED : WHITE);
      for (int leg = 0; leg < 4; leg++) {
        mesh.cylinder(joint(leg, storey), 0.007f, joint(leg, storey + 1), 0.007f, 5);
        mesh.cylinder(joint(leg, storey), 0.004f, joint(leg + 1, storey + 1), 0.004f, 4);
        mesh.cylinder(joint(leg + 1, storey), 0.004f, joint(leg, storey + 1), 0.004f, 4);
      }
    }
    mesh.box(-ARM - 0.015f, 1.04f, -0.012f, ARM + 0.015f, 1.06f, 0.012f)
        .color(Color.srgb(0x3F6660));
    for (int side = -1; side <= 1; side++) {
      var top = new Vector3f(side * ARM, 1.04f, 0);
      mesh.cylinder(top, 0.008f, new Vector3f(side * ARM, 1, 0), 0.008f, 6);
    }
    return Model.of("pylon", mesh.build(), Material.matte(Color.WHITE));
  }

  private static Vector3f joint(int leg, int storey) {
    float share = (float) storey / STOREYS;
    float out = 0.014f + 0.06f * (1 - share) * (1 - share / 2);
    return new Vector3f(
        leg % 4 < 2 ? out : -out, 1.08f * share - 0.03f, (leg + 1) % 4 < 2 ? out : -out);
  }

  /** A span of one, straight ahead. */
  private static Model wire(String name, int balls) {
    var mesh = new MeshBuilder().color(Color.grey(0.03f));
    for (int i = 0; i < PIECES; i++) {
      mesh.cylinder(along(i, PIECES), 0.0007f, along(i + 1, PIECES), 0.0007f, 5);
    }
    for (int i = 1; i <= balls; i++) {
      mesh.color(i % 2 == 0 ? WHITE : RED).sphere(along(i, balls + 1), 0.007f, 12);
    }
    return Model.of(name, mesh.build(), Material.glow(Color.WHITE, 0.15f));
  }

  private static Vector3f along(int step, int steps) {
    float share = (float) step / steps;
    return new Vector3f(0, (float) -sag(share), -share);
  }

  private static Model flag() {
    var mesh = new MeshBuilder().color(WHITE);
    mesh.cylinder(new Vector3f(0, -0.3f, 0), 0.09f, new Vector3f(0, 7, 0), 0.06f, 6);
    for (int i = 0; i < 9; i++) {
      float x = i % 3 * 1.1f;
      float y = 3.7f + Math.floorDiv(i, 3) * 1.1f;
      mesh.color(i % 2 == 0 ? RED : WHITE).box(x, y, -0.02f, x + 1.1f, y + 1.1f, 0.02f);
    }
    return Model.of("lane-flag", mesh.build(), Material.glow(Color.WHITE, 0.3f));
  }
}
