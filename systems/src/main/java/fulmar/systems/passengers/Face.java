package fulmar.systems.passengers;

import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;

/** Draws a passenger, whose looks go by the seat. */
final class Face {
  private static final float RADIUS = 22;
  private static final float UP = 0;
  private static final float DOWN = (float) Math.PI;
  private static final int[] SKINS = {
    0xF0C8A4FF, 0x9A6440FF, 0xE2AC80FF, 0xC68A5CFF, 0xF5D6BCFF, 0x80523AFF
  };
  private static final int[] HAIRS = {
    0x9AA0A6FF, 0x3A2C28FF, 0xC4642AFF, 0xE8E6E0FF, 0xE0B850FF, 0x44342EFF
  };
  private static final int[] COATS = {
    0x6A7890FF, 0xE8B030FF, 0x48A878FF, 0xC85A78FF, 0x4C8ED8FF, 0xE07848FF
  };
  private static final int GREEN = 0x8CC860FF;
  private static final int SWEAT = 0x9CD8FFFF;
  private static final int TONGUE = 0xE86A70FF;

  private Face() {}

  /** Draws the coat above a floor, with the arms up in a cheer. */
  static void shoulders(Canvas canvas, int seat, Mood mood, float x, float floor) {
    canvas.colour(COATS[seat]).rectangle(x - 21, floor - 22, 42, 20, 9);
    for (int side = -1; mood == Mood.CHEERING && side <= 1; side += 2) {
      canvas.colour(COATS[seat]).line(x + side * 17, floor - 14, x + side * 27, floor - 46, 6);
      canvas.colour(SKINS[seat]).disc(x + side * 27, floor - 50, 4.5f);
    }
  }

  static void head(Canvas canvas, int seat, Mood mood, float nausea, float x, float y) {
    canvas.colour(HAIRS[seat]);
    if (seat % 3 == 1) {
      canvas.disc(x, y - 4, RADIUS + 4);
    } else if (seat == 3) {
      canvas.disc(x, y - RADIUS - 3, 8);
    }
    canvas.colour(mix(SKINS[seat], GREEN, nausea * nausea)).disc(x, y, RADIUS);
    canvas.colour(HAIRS[seat]).arc(x, y, RADIUS - 2, seat == 0 ? 5 : 8, -1.25f, 2.5f);
    for (int side = -1; side <= 1; side += 2) {
      eye(canvas, mood, side, x + side * 8, y - 2);
      if (seat % 3 == 0) {
        canvas.colour(Theme.INK).arc(x + side * 8, y - 2, 6.8f, 1.3f, 0, 2 * DOWN);
      }
    }
    mouth(canvas, mood, x, y);
  }

  private static void eye(Canvas canvas, Mood mood, int side, float x, float y) {
    canvas.colour(Theme.INK);
    switch (mood) {
      case CONTENT -> canvas.disc(x, y, 2.6f);
      case CHEERING -> canvas.arc(x, y + 2, 3.6f, 2.2f, UP - 1.3f, 2.6f);
      case GLUM, SICK -> canvas.line(x - 3.5f * side, y - 0.5f, x + 3.5f * side, y + 1, 2.4f);
      case UNEASY -> {
        canvas.disc(x, y, 2.6f);
        canvas.line(x - 3 * side, y - 9, x + 5 * side, y - 6, 2);
      }
      case FRIGHTENED -> {
        canvas.colour(Theme.TEXT).disc(x, y, 5.8f);
        canvas.colour(Theme.INK).disc(x, y, 2);
      }
    }
  }

  private static void mouth(Canvas canvas, Mood mood, float x, float y) {
    canvas.colour(Theme.INK);
    switch (mood) {
      case CONTENT -> canvas.arc(x, y + 4, 10, 2.4f, DOWN - 0.9f, 1.8f);
      case CHEERING -> {
        canvas.arc(x, y + 6, 5, 10, DOWN / 2, DOWN);
        canvas.colour(TONGUE).disc(x, y + 13, 3);
      }
      case GLUM -> canvas.line(x - 6, y + 11, x + 6, y + 11, 2.4f);
      case UNEASY -> canvas.arc(x, y + 19, 9, 2.4f, UP - 0.8f, 1.6f);
      case FRIGHTENED -> {
        canvas.rectangle(x - 4.5f, y + 6, 9, 12, 4.5f);
        canvas.colour(SWEAT).disc(x + 18, y - 9, 3.2f);
      }
      case SICK -> {
        for (int i = -2; i < 2; i++) {
          float wave = i % 2 == 0 ? 1.6f : -1.6f;
          canvas.line(x + 4 * i, y + 11 + wave, x + 4 * i + 4, y + 11 - wave, 2.2f);
        }
      }
    }
  }

  private static int mix(int from, int to, float share) {
    int mixed = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      int start = from >>> shift & 0xFF;
      mixed |= Math.round(start + ((to >>> shift & 0xFF) - start) * share) << shift;
    }
    return mixed;
  }
}
