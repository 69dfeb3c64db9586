package fulmar.game.loop;

import fulmar.assets.mesh.Image;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The loading screen's sunrise. It is painted, since the real one is what is being loaded, and a
 * software device that drew a real sky would have little time left to load it.
 */
final class Seascape {
  // In canvas units, with one to a pixel.
  static final int WIDTH = 2000;
  static final int HEIGHT = 640;
  static final int SEA = 420;

  /** Where the sun stands, as a share of the width. */
  static final float SUN = 0.6f;

  /** How high it stands, as a share of the sky. */
  static final float SUN_HEIGHT = 0.085f;

  /** The sky is soft, and has a pixel for every few units. */
  private static final int SKY_WIDTH = 800;

  private static final int SKY_HEIGHT = 264;

  /** At even steps from the horizon up. */
  private static final int[] SKY = {0xF2BF8E, 0xE3B39A, 0xC0A4A8, 0x9C97B2, 0x7E89B0, 0x6779A6};

  private static final int GLOW = 0xFFE9B0;
  private static final int CLOUD = 0xF3D0C4;
  private static final int HORIZON = HEIGHT - SEA;
  private static final int FAR_WATER = 0x9A8C96;
  private static final int MIDDLE_WATER = 0x33496A;
  private static final int NEAR_WATER = 0x0A1628;
  private static final int SUNLIGHT = 0xFFC98A;
  private static final int HAZE = 0xC9A596;

  /** An island whose shore lies so many pixels below the horizon. */
  private record Ridge(float from, float to, float height, int shore, int colour) {}

  /** From far to near. */
  private static final List<Ridge> RIDGES =
      List.of(
          new Ridge(0.64f, 1.12f, 205, 0, 0x8A7F98),
          new Ridge(0.16f, 0.55f, 96, 0, 0x8D829A),
          new Ridge(0.71f, 1.2f, 128, 5, 0x585C7C),
          new Ridge(-0.1f, 0.41f, 176, 8, 0x4C5474),
          new Ridge(0.47f, 0.525f, 22, 9, 0x454D6C),
          new Ridge(-0.2f, 0.26f, 112, 26, 0x252F4A),
          new Ridge(0.83f, 1.25f, 70, 22, 0x28324E));

  private Seascape() {}

  static Image sky() {
    var image = new Image(SKY_WIDTH, SKY_HEIGHT);
    for (int y = 0; y < SKY_HEIGHT; y++) {
      air(image, y);
    }
    return image;
  }

  private static void air(Image image, int y) {
    float up = 1 - (y + 0.5f) / SKY_HEIGHT;
    float band = up * (SKY.length - 1);
    int clear = mix(SKY[(int) band], SKY[(int) band + 1], band % 1);
    // A sheet of cirrus, whose streaks crowd together towards the horizon.
    float distance = 1 / (up + 0.3f);
    for (int x = 0; x < SKY_WIDTH; x++) {
      float across = x / (float) SKY_WIDTH - SUN;
      float fromSun = 16 * across * across + 3 * (up - SUN_HEIGHT) * (up - SUN_HEIGHT);
      float glow = 0.55f / (1 + 2.2f * fromSun) + 0.45f / (1 + 40 * fromSun);
      float u = 5 * across * distance;
      float v = 8 * distance + 0.9f * u;
      float wisps =
          0.5f * noise(u, v)
              + 0.28f * noise(2.3f * u, 2.7f * v)
              + 0.14f * noise(6 * u, 6.5f * v)
              + 0.08f * noise(13 * u, 17 * v);
      float cloud = Math.clamp(3.2f * (wisps - 0.52f), 0, 0.7f) * Math.min(1, 5 * up);
      lay(image, x, y, mix(mix(clear, CLOUD, cloud), GLOW, glow), 1);
    }
  }

  static Image sea() {
    var image = new Image(WIDTH, HEIGHT);
    IntStream.range(HORIZON, HEIGHT).parallel().forEach(y -> water(image, y));
    for (int i = 0; i < RIDGES.size(); i++) {
      island(image, RIDGES.get(i), i);
    }
    return image;
  }

  private static void water(Image image, int y) {
    float near = (y - HORIZON) / (float) SEA;
    int colour =
        mix(
            mix(FAR_WATER, MIDDLE_WATER, 1 - (float) Math.exp(-7 * near)),
            NEAR_WATER,
            Math.min(1, 1.5f * near));
    // Waves grow towards the eye.
    float row = 60 * (float) Math.log(near + 0.1);
    float length = 14 + 150 * near;
    for (int x = 0; x < WIDTH; x++) {
      float wave = noise((x - WIDTH / 2f) / length, row) - 0.5f;
      float offSun = (x - SUN * WIDTH) / (42 + 330 * near);
      float path = 1 / (1 + offSun * offSun) * (1 - near) * (1 - near) * (1 - near);
      int lit = mix(colour, FAR_WATER, Math.max(0, wave) * 0.3f * (1 - near) * (1 - near));
      lay(image, x, y, mix(lit, SUNLIGHT, Math.clamp(path * (0.5f + 1.1f * wave), 0, 1)), 1);
    }
  }

  private static void island(Image image, Ridge ridge, int seed) {
    int shore = HORIZON + ridge.shore;
    for (int x = Math.max(0, (int) (ridge.from * WIDTH));
        x < Math.min(WIDTH, ridge.to * WIDTH);
        x++) {
      float along = Math.clamp((x / (float) WIDTH - ridge.from) / (ridge.to - ridge.from), 0, 1);
      float crags = 0;
      for (int octave = 1; octave <= 32; octave *= 2) {
        crags += (1 - Math.abs(2 * noise(x * octave / 330f, 7f * seed + octave) - 1)) / octave / 2;
      }
      float height = ridge.height * (float) Math.sin(Math.PI * along) * (0.4f + 0.6f * crags);
      for (int up = 0; up < height; up++) {
        float mist = 0.22f * (float) Math.exp(-up / (0.25 * ridge.height));
        lay(image, x, shore - 1 - up, mix(ridge.colour, HAZE, mist), Math.min(1, height - up));
        float ripple = 0.6f + 0.8f * noise(x / 30f, up * 0.8f);
        lay(
            image,
            x,
            shore + up,
            mix(ridge.colour, NEAR_WATER, 0.45f),
            0.5f * ripple * (1 - up / height));
      }
    }
  }

  private static void lay(Image image, int x, int y, int colour, float opacity) {
    float under = image.get(x, y, 3) / 255f * (1 - opacity);
    int was = image.get(x, y, 0) << 16 | image.get(x, y, 1) << 8 | image.get(x, y, 2);
    int now = mix(was, colour, opacity / Math.max(opacity + under, 1e-6f));
    image.set(x, y, now >> 16, (now >> 8) & 0xFF, now & 0xFF, Math.round(255 * (opacity + under)));
  }

  private static int mix(int from, int to, float share) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int start = (from >> shift) & 0xFF;
      mixed |= (int) (start + share * (((to >> shift) & 0xFF) - start) + 0.5f) << shift;
    }
    return mixed;
  }

  private static float noise(float x, float y) {
    int column = (int) Math.floor(x);
    int row = (int) Math.floor(y);
    float across = (x - column) * (x - column) * (3 - 2 * (x - column));
    float down = (y - row) * (y - row) * (3 - 2 * (y - row));
    float above = chance(column, row) * (1 - across) + chance(column + 1, row) * across;
    float below = chance(column, row + 1) * (1 - across) + chance(column + 1, row + 1) * across;
    return above + (below - above) * down;
  }

  /** A number from 0 to 1 that is always the same for these two. */
  static float chance(int a, int b) {
    int hash = (a + 1) * 0x27D4EB2D ^ (b + 7) * 0x165667B1;
    hash = (hash ^ (hash >>> 15)) * 0x2C1B3C6D;
    hash = (hash ^ (hash >>> 13)) * 0x297A2D39;
    return (hash >>> 8) / (float) (1 << 24);
  }
}
