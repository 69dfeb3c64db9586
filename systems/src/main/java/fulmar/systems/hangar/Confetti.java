package fulmar.systems.hangar;

import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;

/** Paper that is fired up from the canvas's lower corners. Each piece is a function of the time. */
final class Confetti {
  private static final int PIECES = 170;
  private static final int[] COLOURS = {
    Theme.ACCENT, Theme.CAUTION, Theme.TEXT, 0xFF7A8AFF, 0x7AB8FFFF
  };

  /** Seconds: until the last has gone, and in which the air takes the speed of its launch. */
  private static final float LIFE = 5;

  private static final float DRAG_SECONDS = 0.33f;

  /** Canvas heights a second. */
  private static final float FALL = 0.16f;

  private Confetti() {}

  static void draw(Canvas canvas, float seconds) {
    for (int piece = 0; piece < PIECES && seconds < LIFE; piece++) {
      float age = seconds - 0.35f * chance(piece, 0);
      if (age > 0) {
        draw(canvas, piece, age, Math.min(1, LIFE - seconds));
      }
    }
  }

  private static void draw(Canvas canvas, int piece, float age, float opacity) {
    float thrown = 1 - (float) Math.exp(-age / DRAG_SECONDS);
    float across = thrown * (0.04f + 0.56f * chance(piece, 1)) * canvas.width();
    float up = thrown * (0.5f + 0.7f * chance(piece, 2)) - FALL * (0.7f + chance(piece, 3)) * age;
    double spin = age * (3 + 6 * chance(piece, 4)) + piece;
    float x = (piece % 2 == 0 ? across : canvas.width() - across) + 14 * (float) Math.sin(spin / 2);
    float y = canvas.height() * (1 - up);
    float right = 9 * (float) Math.cos(spin);
    float down = 9 * (float) Math.sin(spin);
    float width = 2 + 7 * (float) Math.abs(Math.sin(1.7 * spin));
    canvas.colour(COLOURS[piece % COLOURS.length], opacity);
    canvas.line(x - right, y - down, x + right, y + down, width);
  }

  private static float chance(int piece, int purpose) {
    int bits = (piece * 8 + purpose + 1) * 0x9E3779B9;
    bits = (bits ^ bits >>> 15) * 0x85EBCA6B;
    return ((bits ^ bits >>> 13) >>> 8) / (float) (1 << 24);
  }
}
