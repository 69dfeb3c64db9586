package fulmar.systems.hangar;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.List;
import org.joml.Vector3f;

/** Models what stands in the hangar beside the aircraft. */
final class Furniture {
  static final float TURNTABLE_RADIUS = 12.4f;

  /** Metres from the floor to the turntable's top, which is its model's origin. */
  static final float TURNTABLE_TOP = 0.3f;

  /** The height of a cradle whose half width is 1. */
  static final float CRADLE_HEIGHT = 0.13f;

  private static final int SIDES = 120;
  private static final int SECTORS = 12;
  private static final Color DECK = Color.srgb(0x3b434d);
  private static final Color RED = Color.srgb(0xb4281e);
  private static final Color YELLOW = Color.srgb(0xe8b21e);

  private Furniture() {}

  static Model turntable() {
    var deck = new MeshBuilder().occlusion(0.6f);
    float rim = TURNTABLE_RADIUS;
    deck.color(DECK.times(0.4f));
    deck.cylinder(new Vector3f(0, -TURNTABLE_TOP, 0), rim, new Vector3f(0, -0.01f, 0), rim, SIDES);
    for (int sector = 0; sector < SECTORS; sector++) {
      double from = Math.TAU * sector / SECTORS;
      double sweep = Math.TAU / SECTORS;
      deck.color(DECK.times(sector % 2 == 0 ? 1 : 0.92f));
      band(deck, 0, 6.96f, from + 0.002, sweep - 0.004, 0);
      band(deck, 7.02f, rim - 0.62f, from + 0.002, sweep - 0.004, 0);
    }
    // A compass rose's ticks, which show it turning.
    for (int tick = 0; tick < 72; tick++) {
      deck.color(Color.grey(0.55f));
      band(
          deck,
          rim - (tick % 6 == 0 ? 1.7f : 1.15f),
          rim - 0.8f,
          Math.TAU * tick / 72,
          0.006,
          0.005f);
    }
    band(deck.color(Color.grey(0.3f)), rim - 0.42f, rim, 0, Math.TAU, 0);
    var glow = new MeshBuilder();
    band(glow, rim - 0.58f, rim - 0.46f, 0, Math.TAU, 0);
    return new Model(
        "turntable",
        List.of(
            new Part("deck", deck.build(), new Material(Color.WHITE, 0.4f, 0, 0.3f, 0, 1)),
            new Part("ring", glow.build(), Material.glow(Color.srgb(0x40e0d0), 1.2f))),
        true);
  }

  private static void band(
      MeshBuilder mesh, float inner, float outer, double from, double sweep, float y) {
    int steps = (int) Math.ceil(SIDES * sweep / Math.TAU);
    for (int i = 0; i < steps; i++) {
      double one = from + sweep * i / steps;
      double two = from + sweep * (i + 1) / steps;
      mesh.quad(
          at(mesh, inner, one, y),
          at(mesh, outer, one, y),
          at(mesh, outer, two, y),
          at(mesh, inner, two, y));
    }
  }

  private static int at(MeshBuilder mesh, float radius, double angle, float y) {
    return mesh.vertex(
        (float) (radius * Math.sin(angle)), y, (float) (radius * Math.cos(angle)), 0, 1, 0, 0, 0);
  }

  /** A beaching trolley, for what has no wheels. */
  static Model cradle() {
    var frame = new MeshBuilder().occlusion(0.6f);
    float wheel = 0.065f;
    for (int end = -1; end <= 1; end += 2) {
      float z = 0.35f * end;
      frame.color(YELLOW).box(-1, 0.05f, z - 0.05f, 1, CRADLE_HEIGHT, z + 0.05f);
      frame.box(z - 0.03f, 0.06f, -0.35f, z + 0.03f, 0.11f, 0.35f).color(Color.grey(0.02f));
      for (int side = -1; side <= 1; side += 2) {
        frame.cylinder(
            new Vector3f(side, wheel, z), wheel, new Vector3f(1.07f * side, wheel, z), wheel, 14);
      }
    }
    return Model.of("cradle", frame.build(), Material.matte(Color.WHITE));
  }

  /** A tool chest and two drums, at their true size. */
  static Model tools() {
    var kit = new MeshBuilder().occlusion(0.6f);
    kit.color(RED).box(-0.5f, 0.12f, -0.25f, 0.5f, 0.98f, 0.25f);
    kit.color(Color.grey(0.03f)).box(-0.52f, 0.98f, -0.27f, 0.52f, 1.01f, 0.27f);
    for (int corner = 0; corner < 4; corner++) {
      kit.sphere(
          new Vector3f(corner % 2 == 0 ? -0.42f : 0.42f, 0.06f, corner < 2 ? -0.18f : 0.18f),
          0.06f,
          8);
    }
    for (int drawer = 0; drawer < 5; drawer++) {
      float y = 0.28f + 0.15f * drawer;
      kit.color(Color.grey(0.6f)).box(-0.42f, y, 0.25f, 0.42f, y + 0.025f, 0.275f);
    }
    for (int drum = 0; drum < 2; drum++) {
      float x = -0.2f + 0.62f * drum;
      float z = -0.9f + 0.15f * drum;
      kit.color(drum == 0 ? Color.srgb(0x1f5f98) : YELLOW);
      kit.cylinder(new Vector3f(x, 0, z), 0.28f, new Vector3f(x, 0.88f, z), 0.28f, 20);
      for (int hoop = 1; hoop <= 3; hoop++) {
        float y = 0.29f * hoop;
        kit.cylinder(new Vector3f(x, y, z), 0.295f, new Vector3f(x, y + 0.025f, z), 0.295f, 20);
      }
    }
    return Model.of("tool-chest", kit.build(), Material.paint(Color.WHITE));
  }
}
