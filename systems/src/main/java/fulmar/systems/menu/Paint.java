package fulmar.systems.menu;

import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;

/** How the widgets look. */
final class Paint {
  /** From a row's edge to its text. */
  static final float PADDING = 24;

  static final int PAGE = 0x06111DE6;

  private static final int SHADE = 0x06111DD8;
  private static final int PLATE = 0xBFDCF01A;
  private static final int INK_TRACK = 0x0C1A2840;
  private static final float FEATHER = 420;

  private Paint() {}

  static void veil(Canvas canvas, int colour) {
    canvas.colour(colour).rectangle(-4, -4, canvas.width() + 8, canvas.height() + 8, 0);
  }

  /** Darkens the screen from its left edge, fading out beyond {@code to}. */
  static void shade(Canvas canvas, float to) {
    canvas.colour(SHADE).rectangle(-4, -4, to + 4, canvas.height() + 8, 0);
    canvas.gradientRight(to, -4, FEATHER, canvas.height() + 8, 0, SHADE & ~0xFF);
  }

  /** Darkens the screen from its top down to {@code to}, and its foot. */
  static void blind(Canvas canvas, float to, float foot) {
    float wide = canvas.width() + 8;
    float hem = canvas.height() - foot;
    canvas.colour(PAGE).rectangle(-4, -4, wide, to + 4, 0);
    canvas.gradientDown(-4, to, wide, foot, 0, PAGE & ~0xFF);
    canvas.colour(PAGE & ~0xFF).gradientDown(-4, hem - foot / 2, wide, 1.5f * foot + 4, 0, PAGE);
  }

  static void heading(Canvas canvas, String key, float left, float bottom, float width) {
    canvas.bold(true).size(46).box(width / 2, 1).text(key, left, bottom - 66);
    canvas.colour(Theme.ACCENT).rectangle(left, bottom - 28, 64, 4, 2);
  }

  static void tab(
      Canvas canvas,
      String key,
      float x,
      float y,
      float width,
      float height,
      boolean on,
      boolean over) {
    canvas.colour(on ? Theme.ACCENT : Theme.TRACK);
    canvas.rectangle(x + 4, y + height - (on ? 4 : 2), width - 8, on ? 4 : 2, 1);
    canvas.colour(on || over ? Theme.TEXT : Theme.LABEL, on || over ? 1 : 0.8f).bold(on).size(23);
    canvas.align(Align.CENTRE).box(width - 16, 1).text(key, x + width / 2, y + height / 2 - 2);
  }

  static void plate(Canvas canvas, float x, float y, float width, float height, boolean lit) {
    canvas.colour(lit ? Theme.ACCENT : PLATE).rectangle(x, y, width, height, 10);
  }

  static void toggle(Canvas canvas, float right, float y, boolean on, boolean lit) {
    int full = lit ? Theme.INK : Theme.ACCENT;
    canvas
        .colour(on ? full : lit ? INK_TRACK : Theme.TRACK)
        .rectangle(right - 62, y - 15, 62, 30, 15);
    canvas.colour(on && !lit ? Theme.INK : Theme.TEXT).disc(right - (on ? 16 : 46), y, 11);
  }

  static void arrows(Canvas canvas, float x, float y, float reach, boolean lit) {
    canvas.colour(lit ? Theme.INK : Theme.LABEL, lit ? 1 : 0.6f);
    for (int side = -1; side <= 1; side += 2) {
      float base = x + side * reach;
      canvas.triangle(base, y - 9, base, y + 9, base + side * 11, y);
    }
  }

  static void bar(Canvas canvas, float x, float y, float length, float share, boolean lit) {
    canvas.colour(lit ? INK_TRACK : Theme.TRACK).rectangle(x, y - 3, length, 6, 3);
    canvas.colour(lit ? Theme.INK : Theme.ACCENT).rectangle(x, y - 3, length * share, 6, 3);
    canvas.disc(x + length * share, y, 11);
  }

  static void scrollBar(Canvas canvas, float x, float y, float height, float from, float share) {
    canvas.colour(Theme.TRACK).rectangle(x - 2, y, 4, height, 2);
    canvas.colour(Theme.LABEL).rectangle(x - 3, y + from * height, 6, share * height, 3);
  }
}
