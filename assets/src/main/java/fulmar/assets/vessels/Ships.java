package fulmar.assets.vessels;

import static fulmar.assets.vessels.Slipway.BLACK;
import static fulmar.assets.vessels.Slipway.ORANGE;
import static fulmar.assets.vessels.Slipway.WHITE;
import static fulmar.assets.vessels.Slipway.at;

import fulmar.assets.mesh.Color;
import org.joml.Matrix4f;

/** The models of ships. */
final class Ships {
  private static final Color DECK_GREEN = Color.srgb(0x47695e);
  private static final Color DECK_BLUE = Color.srgb(0x4a6f94);
  private static final Color NAVY_GREY = Color.srgb(0x8b939b);
  private static final Color DECK_GREY = Color.srgb(0x54585d);

  private Ships() {}

  static Slipway ferry() {
    var slip =
        new Slipway(new Lines(VesselKind.FERRY, 8.5f, 0.14f, 0.3f, 0.94f), 0.6f, 0.88f, DECK_GREEN);
    House saloon =
        slip.house(new House(9.8f, -38, 46, 7.4f, 14, 12, 0.5f), WHITE, DECK_GREEN, 0.25f);
    slip.windows(saloon, 9.4f, 10.3f, 1.1f, 1.1f, true);
    slip.windows(saloon, 11.9f, 13.2f, 2.2f, 0.5f, true);
    saloon.band(slip.livery, 10.8f, 11.25f, 0.05f);
    slip.rail(saloon, 1.1f, 0.05f);
    House lounge = slip.house(new House(7.6f, -33.5f, 34, 14, 17, 8, 0.5f), WHITE, DECK_BLUE, 0.6f);
    slip.windows(lounge, 14.9f, 16.2f, 1.8f, 0.6f, true);
    slip.rail(lounge, 1.1f, 0.05f);
    House bridge =
        slip.house(new House(10.6f, -32.5f, -27.5f, 17, 19.9f, 2.5f, -0.2f), WHITE, WHITE, 0.3f);
    slip.windows(bridge, 18.1f, 19.3f, 1.5f, 0.15f, false);
    House crew = slip.house(new House(5.4f, -29, -4, 17, 19.7f, 2, 0), WHITE, WHITE, 0.2f);
    slip.windows(crew, 18, 18.8f, 0.9f, 1.4f, true);

    var funnel = new House(3.4f, 12, 26, 17, 27.5f, 4, 0.5f);
    funnel.band(slip.livery, 17, 26.3f, 0);
    funnel.band(slip.paint.color(WHITE), 22.2f, 23.8f, 0.05f);
    funnel.band(slip.paint.color(BLACK), 26.3f, 27.5f, 0.05f);
    slip.spar(WHITE, at(0, 19.7f, -23.5f), VesselKind.FERRY.mastLight(), 0.55f);
    slip.paint.box(-4, 28, -22.7f, 4, 28.25f, -22.3f).box(-1, 24, -25.6f, 1, 24.25f, -22.6f);
    slip.radar(at(0, 24.3f, -24.8f), 3.2f);
    slip.spar(WHITE, at(0, 8.4f, -49), at(0, 15, -48.6f), 0.22f);
    // The door of the car deck.
    slip.matte.color(BLACK).box(-6, 1.6f, 55.9f, 6, 7, 56.15f);
    for (int side = -1; side <= 1; side += 2) {
      slip.spar(BLACK, at(1.1f * side, 27, 21), at(1.1f * side, 29.2f, 22.2f), 0.6f);
      slip.pod(WHITE, at(3 * side, 20.9f, -12), 2.4f, 2.6f, 2.4f);
      slip.matte.color(BLACK).box(4 * side - 1, 7.6f, -44, 4 * side + 1, 8.9f, -42);
      slip.matte.box(5 * side - 1.2f, 7.4f, 50, 5 * side + 1.2f, 8.6f, 52);
      for (float z = -12; z < 24; z += 11) {
        slip.pod(ORANGE, at(9.2f * side, 15.9f, z), 2.6f, 2.2f, 8.4f);
        slip.pod(WHITE, at(9.2f * side, 15.3f, z), 2.8f, 2, 9);
        slip.spar(WHITE, at(7.4f * side, 16.6f, z - 3), at(9.6f * side, 17.8f, z - 3), 0.22f);
        slip.spar(WHITE, at(7.4f * side, 16.6f, z + 3), at(9.6f * side, 17.8f, z + 3), 0.22f);
      }
      for (float z = -1; z < 10; z += 2.2f) {
        slip.matte
            .color(Slipway.TEAK)
            .box(3.6f * side - 2, 17, z, 3.6f * side + 2, 17.6f, z + 0.6f);
      }
    }
    return slip;
  }

  static Slipway frigate() {
    var slip =
        new Slipway(new Lines(VesselKind.FRIGATE, 5, 0.5f, 0.46f, 0.84f), 1, 0.99f, DECK_GREY);
    slip.rail(46, 1.05f, 0.035f);
    House forward = slip.house(new House(5.7f, -21, 2, 4.9f, 10, 4, 0.3f), NAVY_GREY, DECK_GREY, 0);
    slip.windows(forward, 7.6f, 8, 0.4f, 3.2f, true);
    House bridge =
        slip.house(new House(5, -18.5f, -10, 10, 12.9f, 2.4f, 0.12f), NAVY_GREY, DECK_GREY, 0.3f);
    slip.windows(bridge, 11.4f, 12.3f, 0.9f, 0.22f, false);
    slip.house(new House(3.6f, 1, 15, 4.9f, 8, 0.5f, 0), NAVY_GREY, DECK_GREY, 0);
    House hangar =
        slip.house(new House(5.8f, 14, 28, 4.9f, 10.4f, 1, 0.1f), NAVY_GREY, DECK_GREY, 0);
    slip.rail(hangar, 1.05f, 0.035f);
    slip.matte.color(DECK_GREY).box(-2.8f, 5, 27, 2.8f, 9.6f, 28.05f);

    slip.paint.color(NAVY_GREY).cylinder(at(0, 10, -6), 3.3f, at(0, 21, -6), 1.3f, 4);
    slip.pod(WHITE, at(0, 22.2f, -6), 3, 3, 3);
    slip.spar(NAVY_GREY, at(0, 23, -6), VesselKind.FRIGATE.mastLight(), 0.25f);
    slip.paint
        .box(-5.2f, 18.5f, -6.15f, 5.2f, 18.8f, -5.85f)
        .box(-2, 26.5f, -6.1f, 2, 26.7f, -5.9f);
    slip.paint.cylinder(at(0, 10.4f, 18), 1.7f, at(0, 15, 18), 0.7f, 4);
    slip.radar(at(0, 15, 18), 6.5f);
    var funnel = new House(2.5f, 3.5f, 11.5f, 8, 14.5f, 1.2f, 0.22f);
    funnel.band(slip.paint.color(NAVY_GREY), 8, 13.6f, 0);
    funnel.band(slip.paint.color(BLACK), 13.6f, 14.5f, -0.1f);

    slip.house(new House(1.7f, -34.5f, -29.6f, 5, 7.9f, 1.4f, 0.55f), NAVY_GREY, NAVY_GREY, 0);
    slip.spar(DECK_GREY, at(0, 7, -33), at(0, 8.2f, -39), 0.2f);
    slip.house(new House(2.6f, -27.5f, -22, 5, 6.3f, 0.3f, 0), NAVY_GREY, DECK_GREY, 0);
    slip.pod(WHITE, at(0, 11.9f, 25), 1.5f, 3.2f, 1.5f);
    for (int side = -1; side <= 1; side += 2) {
      slip.pod(BLACK, at(4.8f * side, 6.2f, 8), 2, 1.2f, 6.5f);
      slip.pod(WHITE, at(3.7f * side, 11, -2), 1.8f, 2.1f, 1.8f);
      slip.wire(at(4 * side, 12.9f, -11), at(4.6f * side, 20, -10.5f), 0.04f);
    }
    // The flight deck's circle and centre line.
    slip.matte.color(WHITE).box(-0.15f, 4.9f, 29, 0.15f, 5, 47);
    slip.matte.transform(
        new Matrix4f().translate(0, 4.98f, 38).scale(1, 0.2f, 1).rotateX((float) Math.PI / 2));
    slip.matte.torus(3.8f, 0.2f, 24, 4).transform(new Matrix4f());
    return slip;
  }
}
