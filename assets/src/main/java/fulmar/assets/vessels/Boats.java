package fulmar.assets.vessels;

import static fulmar.assets.vessels.Slipway.BLACK;
import static fulmar.assets.vessels.Slipway.ORANGE;
import static fulmar.assets.vessels.Slipway.STEEL;
import static fulmar.assets.vessels.Slipway.TEAK;
import static fulmar.assets.vessels.Slipway.WHITE;
import static fulmar.assets.vessels.Slipway.at;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The models of boats. */
final class Boats {
  private static final Color PLANKS = Color.srgb(0x6f6252);
  private static final Color NET = Color.srgb(0x2e6b55);
  private static final Color CREAM = Color.srgb(0xd8cbb0);
  private static final Material CLOTH = Material.matte(Color.srgb(0xeeeadf));

  /** A sail is a fan of so many flat cloths, each hinged on the last, which gives it its belly. */
  private static final int CLOTHS = 4;

  /** Radians between one cloth and the next, when the sail is full. */
  private static final float CAMBER = 0.24f;

  private Boats() {}

  static Slipway trawler() {
    var slip =
        new Slipway(new Lines(VesselKind.TRAWLER, 2.1f, 0.75f, 0.5f, 0.8f), 0.86f, 0.62f, PLANKS);
    House cabin =
        slip.house(new House(2.1f, -5.4f, 1.2f, 1.3f, 3.9f, 1.2f, 0.05f), WHITE, STEEL, 0.15f);
    slip.windows(cabin, 2.8f, 3.2f, 0.4f, 1, true);
    House wheel =
        slip.house(new House(1.75f, -4.5f, -1.2f, 3.9f, 6.1f, 0.8f, -0.14f), WHITE, WHITE, 0.22f);
    slip.windows(wheel, 4.95f, 5.7f, 0.65f, 0.12f, true);
    slip.spar(WHITE, at(0, 3.9f, -0.8f), VesselKind.TRAWLER.mastLight(), 0.14f);
    slip.wire(at(-1.4f, 9.6f, -1.1f), at(1.4f, 9.6f, -1.1f), 0.05f);
    slip.wire(at(0, 11.4f, -1.2f), at(0, 3.7f, -10.3f), 0.02f);
    slip.wire(at(0, 11.4f, -1.2f), at(0, 7, 8.4f), 0.02f);
    slip.spar(WHITE, at(0, 6.1f, -3.2f), at(0, 6.8f, -3.2f), 0.16f);
    slip.radar(at(0, 6.8f, -3.2f), 1.4f);
    slip.spar(BLACK, at(1.2f, 3.9f, 0.3f), at(1.2f, 6.6f, 0.5f), 0.24f);
    slip.pod(ORANGE, at(-1.2f, 4.25f, 0.2f), 0.65f, 0.65f, 1.3f);
    slip.matte.color(NET).cylinder(at(-1.2f, 2.3f, 6), 0.8f, at(1.2f, 2.3f, 6), 0.8f, 10);
    slip.matte.color(Color.srgb(0x3b6ea5)).box(-2.2f, 1.3f, 2, -0.9f, 2.2f, 3.9f);
    slip.matte.color(Color.srgb(0xd2a62c)).box(0.6f, 1.3f, 2.2f, 2, 1.9f, 3.4f);
    slip.paint.color(ORANGE).box(-1.75f, 6.75f, 8.2f, 1.75f, 7.05f, 8.6f);
    for (int side = -1; side <= 1; side += 2) {
      slip.spar(ORANGE, at(2.4f * side, 1.3f, 9.2f), at(1.6f * side, 6.9f, 8.4f), 0.22f);
      slip.spar(ORANGE, at(2.5f * side, 1.3f, 6.4f), at(1.6f * side, 6.7f, 8.3f), 0.12f);
      slip.spar(STEEL, at(1.9f * side, 3.9f, 0), at(5.6f * side, 10, 0.6f), 0.09f);
      slip.wire(at(5.6f * side, 10, 0.6f), at(0, 11, -1.2f), 0.02f);
      slip.paint
          .color(STEEL)
          .cylinder(at(1.2f * side, 2.3f, 6), 1.1f, at(1.3f * side, 2.3f, 6), 1.1f, 12);
      for (float z = 0; z < 5; z += 2) {
        slip.pod(ORANGE, at(3.3f * side, 1.6f, z), 0.5f, 0.65f, 0.5f);
      }
    }
    return slip;
  }

  static Slipway yacht() {
    var slip =
        new Slipway(new Lines(VesselKind.YACHT, 1.15f, 0.22f, 0.6f, 0.74f), 0.86f, 0.96f, TEAK);
    House coach = slip.house(new House(1.15f, -3.2f, 2, 1.1f, 1.72f, 1.7f, 1.3f), WHITE, WHITE, 0);
    slip.windows(coach, 1.32f, 1.54f, 0.9f, 0.3f, true);
    slip.house(
        new House(1, 1.3f, 2.5f, 1.7f, 2.25f, 0.3f, 0.8f),
        Color.srgb(0x24497c),
        Color.srgb(0x24497c),
        0);
    slip.matte.color(PLANKS).box(-0.6f, 1.1f, 2.1f, 0.6f, 1.13f, 5.6f);
    slip.paint
        .color(WHITE)
        .box(-1.15f, 1.1f, 2, -0.7f, 1.42f, 5.3f)
        .box(0.7f, 1.1f, 2, 1.15f, 1.42f, 5.3f);
    slip.rail(6.3f, 0.6f, 0.012f);
    crew(slip, at(0, 1.1f, 5.1f), Color.srgb(0xc8352a));
    Vector3fc head = VesselKind.YACHT.mastLight();
    slip.spar(STEEL, at(0, 1.6f, head.z()), head, 0.11f);
    slip.wire(at(0, 1.2f, 6.4f), head, 0.012f);
    for (int side = -1; side <= 1; side += 2) {
      Vector3f spreader = at(1.1f * side, 9.5f, -1);
      slip.wire(at(0, 9.5f, head.z()), spreader, 0.03f);
      slip.wire(at(1.8f * side, 1.15f, -0.8f), spreader, 0.012f);
      slip.wire(spreader, head, 0.012f);
    }
    sail(slip, at(0, 17.6f, -1.1f), at(0, 2.7f, -1.1f), at(0, 2.8f, 4.9f), 1);
    sail(slip, at(0, 16.2f, -1.45f), at(0, 1.6f, -6.3f), at(0, 2.1f, -0.9f), 0.7f);
    return slip;
  }

  static Slipway launch() {
    var slip =
        new Slipway(new Lines(VesselKind.LAUNCH, 1.15f, 0.3f, 0.62f, 0.92f), 0.68f, 0.93f, TEAK);
    House cuddy = slip.house(new House(1.25f, -4, 0, 1.05f, 1.72f, 2.3f, 1.3f), WHITE, WHITE, 0);
    slip.windows(cuddy, 1.35f, 1.52f, 1, 0.25f, false);
    House cabin =
        slip.house(new House(1.32f, -1.9f, 2.4f, 1.05f, 2.85f, 0.9f, 0.85f), WHITE, WHITE, 0.12f);
    slip.windows(cabin, 1.85f, 2.6f, 1.1f, 0.1f, true);
    slip.rail(0, 0.55f, 0.015f);
    slip.spar(WHITE, at(0, 2.85f, 1), VesselKind.LAUNCH.mastLight(), 0.07f);
    slip.pod(WHITE, at(0, 3, 0.5f), 0.6f, 0.28f, 0.6f);
    slip.matte.color(CREAM).box(-1.25f, 1.05f, 4.4f, 1.25f, 1.45f, 5.1f);
    slip.matte.box(-1.25f, 1.05f, 5.1f, 1.25f, 1.7f, 5.35f);
    slip.matte.color(TEAK).box(-1.3f, 0.3f, 5.5f, 1.3f, 0.4f, 6.2f);
    crew(slip, at(0.6f, 1.05f, 3.3f), Color.srgb(0xe0b020));
    return slip;
  }

  private static void crew(Slipway slip, Vector3f feet, Color jacket) {
    var mesh = new MeshBuilder();
    Slipway.pod(mesh, Color.srgb(0x26324a), new Vector3f(feet).add(0, 0.45f, 0), 0.36f, 1, 0.28f);
    Slipway.pod(mesh, jacket, new Vector3f(feet).add(0, 1.15f, 0), 0.52f, 0.75f, 0.32f);
    Slipway.pod(
        mesh, Color.srgb(0xc08a66), new Vector3f(feet).add(0, 1.62f, 0), 0.2f, 0.24f, 0.22f);
    slip.add(
        new Part("helmsman", mesh.build(), Material.matte(Color.WHITE))
            .withDial(new Dial.Hidden(VesselKind.ABANDONED)));
  }

  /** Adds a sail that swings about its leading edge, by a share of the sheet's angle. */
  private static void sail(Slipway slip, Vector3f head, Vector3f tack, Vector3f clew, float swing) {
    var stay = new MeshBuilder().color(STEEL).cylinder(tack, 0.025f, head, 0.025f, 4);
    var sheet = new Joint.Hinge(VesselKind.SHEET, tack, new Vector3f(head).sub(tack), swing);
    int parent = slip.add(new Part("luff", stay.build(), CLOTH, Part.NO_PARENT, sheet));
    for (int i = 0; i < CLOTHS; i++) {
      Vector3f fore = tack.lerp(clew, (float) i / CLOTHS, new Vector3f());
      Vector3f aft = tack.lerp(clew, (i + 1f) / CLOTHS, new Vector3f());
      var cloth = new MeshBuilder().face(head, fore, aft).face(head, aft, fore);
      // The first cloth stands out, and the rest bring the sail back to its chord.
      float bend = i == 0 ? CAMBER * (CLOTHS - 1) / 2 : -CAMBER;
      var seam = new Joint.Hinge(VesselKind.BELLY, fore, new Vector3f(head).sub(fore), bend);
      parent = slip.add(new Part("cloth", cloth.build(), CLOTH, parent, seam));
    }
  }
}
