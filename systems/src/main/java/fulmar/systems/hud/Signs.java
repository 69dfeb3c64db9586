package fulmar.systems.hud;

import fulmar.systems.present.Canvas;

/** The signs of the cabin's switches, about a centre. Each has a shape for on and one for off. */
final class Signs {
  private static final float STROKE = 2;

  private Signs() {}

  /** A headlamp, with its rays while it is on. */
  static void light(Canvas canvas, float x, float y, boolean on) {
    float face = on ? x - 1 : x + 3;
    canvas.arc(face - 1, y, 7, STROKE, (float) Math.PI, (float) Math.PI);
    canvas.line(face, y - 7, face, y + 7, STROKE);
    for (int ray = -1; on && ray <= 1; ray++) {
      canvas.line(x + 3.5f, y + 5 * ray, x + 10, y + 6.5f * ray, STROKE);
    }
  }

  /** A door in its frame, or swung out of it. */
  static void door(Canvas canvas, float x, float y, boolean shut) {
    canvas.outline(x - 7, y - 10, 14, 20, 3, STROKE);
    if (shut) {
      canvas.arc(x + 2, y + 1, 0, 3.5f, 0, 0);
    } else {
      canvas.triangle(x - 6, y - 9, x - 6, y + 9, x + 2, y + 13);
      canvas.triangle(x - 6, y - 9, x + 2, y - 5, x + 2, y + 13);
    }
  }

  /** A lap belt's buckle, done up or with its ends apart. */
  static void belt(Canvas canvas, float x, float y, boolean fastened) {
    float gap = fastened ? 0 : 4;
    canvas.rectangle(x - 12, y - 3, 7 - gap / 2, 6, 1);
    canvas.outline(x - 6 - gap, y - 7, 12 - gap / 2, 14, 3, 2.5f);
    canvas.rectangle(x + (fastened ? 0 : 6), y - 3, fastened ? 12 : 6, 6, 1);
  }
}
