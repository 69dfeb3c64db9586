package fulmar.assets.towns.internal;

import fulmar.assets.internal.Noise;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;

/**
 * The models of moored ships and boats. Each has its waterline at y = 0, and its bow towards -z.
 */
final class Vessels {
  private static final Color WHITE = Color.srgb(0xdcdad2);
  private static final Color GLASS = Color.srgb(0x1c252c);
  private static final Color BOOT = Color.srgb(0x6e2a22);
  private static final List<Color> CARGO =
      Stream.of(0x2c4d72, 0x893a2c, 0x30614d, 0xad7835, 0x457c8b, 0xa2a099)
          .map(Color::srgb)
          .toList();
  private static final int STATIONS = 20;

  /** A hull's size in metres, and the share of its length over which the bow narrows. */
  private record Lines(float length, float beam, float freeboard, float entry) {
    /**
     * Returns a point of the side, from 0 at the bow to 1 at the stern, and 0 to 1 up to the deck.
     */
    Vector3f at(int station, float up, int side) {
      float aft = (float) station / STATIONS;
      float fore = Math.max(0, 1 - aft / entry);
      float stern = Math.max(0, (aft - 0.8f) / 0.2f);
      float full = (1 - fore * fore) * (1 - stern * stern * (0.45f - 0.25f * up));
      float flare = 1 - (1 - up) * (0.06f + 0.5f * fore);
      float rake = (1 - up) * fore * 0.9f * freeboard;
      float y = up * freeboard * (1 + 0.35f * fore * fore);
      return new Vector3f(side * beam / 2 * full * flare, y, (aft - 0.5f) * length + rake);
    }
  }

  private Vessels() {}

  static Mesh containerShip() {
    MeshBuilder mesh =
        hull(new Lines(190, 30, 9, 0.22f), Color.srgb(0x22364e), Color.srgb(0x6a4236));
    var dice = new Dice(new Noise(1));
    for (int bay = 0; bay < 9; bay++) {
      int rows = bay == 0 ? 8 : 11;
      int tallest = dice.whole(2, 5);
      for (int row = 0; row < rows; row++) {
        float x = (row - rows / 2f) * 2.5f;
        float z = -66 + 13.4f * bay;
        for (int tier = tallest - dice.whole(0, 1) - 1; tier >= 0; tier--) {
          mesh.color(dice.oneOf(CARGO));
          mesh.box(x + 0.04f, 9 + 2.6f * tier, z, x + 2.46f, 11.6f + 2.6f * tier, z + 12.2f);
        }
      }
    }
    mesh.color(WHITE)
        .box(-12, 9, 58, 12, 29, 71)
        .box(-15, 29, 59, 15, 32, 67)
        .box(-8, 9, 71, 8, 17, 82);
    mesh.color(GLASS).box(-13, 30.2f, 58.9f, 13, 31.4f, 67.1f);
    for (int deck = 0; deck < 5; deck++) {
      for (int cabin = -4; cabin <= 4; cabin++) {
        mesh.box(
            2.5f * cabin - 0.5f, 14 + 3 * deck, 57.9f, 2.5f * cabin + 0.5f, 15 + 3 * deck, 71.1f);
      }
    }
    mesh.color(Color.srgb(0xc9a227)).box(-3, 17, 73, 3, 31, 80);
    mesh.color(GLASS).box(-3.1f, 31, 72.9f, 3.1f, 33, 80.1f);
    mesh.color(Color.srgb(0xd0601e))
        .box(12, 13, 60, 14.6f, 15.6f, 68)
        .box(-14.6f, 13, 60, -12, 15.6f, 68);
    mast(mesh.color(WHITE), 32, 41, 63, 0.4f);
    mast(mesh, 9, 24, -82, 0.4f);
    return mesh.build();
  }

  static Mesh trawler() {
    MeshBuilder mesh =
        hull(new Lines(16, 5, 1.6f, 0.5f), Color.srgb(0x2b5c86), Color.srgb(0x7b6a52));
    mesh.color(WHITE)
        .box(-1.5f, 1.6f, -2.5f, 1.5f, 4.2f, 1)
        .box(-1.7f, 4.2f, -2.8f, 1.7f, 4.35f, 1.2f);
    mesh.color(GLASS).box(-1.53f, 3.2f, -2.53f, 1.53f, 3.9f, 0);
    mesh.color(Color.srgb(0xc06a24)).box(-1, 1.6f, 3, 1, 2.3f, 5);
    mesh.cylinder(new Vector3f(0, 2.5f, 1.4f), 0.09f, new Vector3f(0, 6, 6.5f), 0.07f, 5);
    mast(mesh.color(WHITE), 1.6f, 8.5f, 1.3f, 0.12f);
    return mesh.build();
  }

  static Mesh yacht() {
    MeshBuilder mesh = hull(new Lines(12, 3.7f, 1.1f, 0.6f), WHITE, Color.srgb(0xb59a6c));
    mesh.color(WHITE).box(-1, 1.1f, -1.6f, 1, 1.75f, 2.4f);
    mesh.color(GLASS)
        .box(-1.02f, 1.35f, -1.2f, 1.02f, 1.6f, 2)
        .box(-0.8f, 1.1f, 2.8f, 0.8f, 1.15f, 5);
    mesh.color(Color.srgb(0x24497c))
        .cylinder(new Vector3f(0, 2.6f, -1), 0.24f, new Vector3f(0, 2.6f, 3.8f), 0.15f, 6);
    mast(mesh.color(WHITE), 1.1f, (float) Fixture.Kind.YACHT.height, -1.1f, 0.1f);
    return mesh.build();
  }

  private static MeshBuilder hull(Lines lines, Color topsides, Color deck) {
    var mesh = new MeshBuilder();
    float[] strakes = {-0.6f, 0.18f, 1};
    for (int strake = 0; strake < 2; strake++) {
      float low = strakes[strake];
      float high = strakes[strake + 1];
      mesh.color(strake == 0 ? BOOT : topsides);
      for (int i = 0; i < STATIONS; i++) {
        mesh.face(
            lines.at(i, low, -1),
            lines.at(i + 1, low, -1),
            lines.at(i + 1, high, -1),
            lines.at(i, high, -1));
        mesh.face(
            lines.at(i + 1, low, 1),
            lines.at(i, low, 1),
            lines.at(i, high, 1),
            lines.at(i + 1, high, 1));
      }
      mesh.face(
          lines.at(STATIONS, low, -1),
          lines.at(STATIONS, low, 1),
          lines.at(STATIONS, high, 1),
          lines.at(STATIONS, high, -1));
    }
    mesh.color(deck);
    for (int i = 0; i < STATIONS; i++) {
      mesh.face(
          lines.at(i, 1, -1), lines.at(i + 1, 1, -1), lines.at(i + 1, 1, 1), lines.at(i, 1, 1));
    }
    return mesh;
  }

  private static void mast(MeshBuilder mesh, float foot, float head, float z, float radius) {
    mesh.cylinder(new Vector3f(0, foot, z), radius, new Vector3f(0, head, z), 0.6f * radius, 6);
  }
}
