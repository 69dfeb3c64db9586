package fulmar.render.internal.pass.ground;

import java.nio.ByteBuffer;
import java.util.List;

/** The digits, then L, C and R, as runways wear them: side by side, in one byte a texel. */
final class Numerals {
  static final int COUNT = 13;
  static final int WIDTH = 64 * COUNT;
  static final int HEIGHT = 128;

  /** The texels over which an edge falls from 1 to 0, so that a shader can find it between them. */
  static final int RAMP = 4;

  /** Each stroke runs through pairs of x, from 0 to 4, and y, from 0 up to a, in hexadecimal. */
  private static final List<String> STROKES =
      List.of(
          "10 30 41 49 3a 1a 09 01 10",
          "19 2a 20",
          "08 09 1a 3a 49 46 02 00 40",
          "09 1a 3a 49 46 35 25 35 44 41 30 10 01",
          "30 3a 2a 04 03 43",
          "4a 0a 06 36 45 41 30 10 01",
          "3a 2a 07 01 10 30 41 45 36 06",
          "0a 4a 49 10",
          "15 06 09 1a 3a 49 46 35 15 04 01 10 30 41 44 35",
          "10 20 43 49 3a 1a 09 05 14 44",
          "0a 00 40",
          "48 49 3a 1a 09 01 10 30 41 42",
          "00 0a 3a 49 46 35 05 25 40");

  // In texels.
  private static final int CELL = WIDTH / COUNT;
  private static final float STEP_X = 8;
  private static final float STEP_Y = 10;
  private static final float HALF_STROKE = 5.5f;

  private Numerals() {}

  static void write(ByteBuffer out) {
    int[][] strokes =
        STROKES.stream()
            .map(
                text ->
                    text.chars().filter(c -> c != ' ').map(c -> Character.digit(c, 16)).toArray())
            .toArray(int[][]::new);
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        float fromLeft = x % CELL + 0.5f - (CELL - 4 * STEP_X) / 2;
        float fromFoot = y + 0.5f - (HEIGHT - 10 * STEP_Y) / 2;
        float away = distance(strokes[x / CELL], fromLeft, fromFoot);
        out.put((byte) Math.round(255 * Math.clamp(0.5f + (HALF_STROKE - away) / RAMP, 0, 1)));
      }
    }
  }

  private static float distance(int[] stroke, float x, float y) {
    float nearest = Float.POSITIVE_INFINITY;
    for (int at = 0; at + 2 < stroke.length; at += 2) {
      float fromX = STEP_X * stroke[at];
      float fromY = STEP_Y * stroke[at + 1];
      float runX = STEP_X * stroke[at + 2] - fromX;
      float runY = STEP_Y * stroke[at + 3] - fromY;
      float share = ((x - fromX) * runX + (y - fromY) * runY) / (runX * runX + runY * runY);
      float offX = x - fromX - runX * Math.clamp(share, 0, 1);
      float offY = y - fromY - runY * Math.clamp(share, 0, 1);
      nearest = Math.min(nearest, offX * offX + offY * offY);
    }
    return (float) Math.sqrt(nearest);
  }
}
