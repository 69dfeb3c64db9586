package fulmar.systems.hud;

import fulmar.assets.content.Id;
import fulmar.assets.mesh.Image;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Pictures;
import fulmar.systems.present.Theme;

/** The artificial horizon: a ball of sky and earth behind a small aeroplane. */
final class Attitude {
  private static final float RADIUS = 54;

  /** The degrees of pitch from the ball's middle to its edge. */
  private static final float DEGREES_SEEN = 32;

  /** The degrees from the top of the picture to its bottom: all that the ball can show. */
  private static final int DEGREES_PAINTED = 256;

  private static final int ROWS = 512;
  private static final int RUNG_DEGREES = 10;
  private static final int BANK_MARK_DEGREES = 30;

  private final int picture;

  Attitude(Pictures pictures) {
    picture = pictures.register(Id.base("attitude"), Attitude::paint);
  }

  /** Each half is palest at the horizon, which tells a steep attitude from a gentle one. */
  private static Image paint() {
    var image = new Image(4, ROWS);
    for (int row = 0; row < ROWS; row++) {
      float pale = 1 - Math.min(1, Math.abs(row + 0.5f - ROWS / 2f) / (ROWS / 4f));
      for (int column = 0; column < image.width(); column++) {
        if (row < ROWS / 2) {
          image.set(column, row, mix(16, 70, pale), mix(66, 152, pale), mix(140, 222, pale), 255);
        } else {
          image.set(column, row, mix(52, 128, pale), mix(34, 88, pale), mix(22, 52, pale), 255);
        }
      }
    }
    return image;
  }

  private static int mix(int from, int to, float share) {
    return Math.round(from + (to - from) * share);
  }

  void draw(Canvas canvas, Readings readings) {
    float y = -Theme.MARGIN - RADIUS - 6;
    draw(canvas.at(Anchor.BOTTOM), 0, y, RADIUS, readings.pitch, readings.bank);
  }

  /** Draws it about a centre, from the canvas's present anchor. */
  void draw(Canvas canvas, float x, float y, float radius, float pitch, float bank) {
    float degrees = (float) Math.toDegrees(pitch);
    float span = 2 * DEGREES_SEEN / DEGREES_PAINTED;
    float v = 0.5f - degrees / DEGREES_PAINTED;
    canvas.colour(Theme.GLASS).disc(x, y, radius + 6);
    canvas.colour(Theme.TEXT, 0.92f);
    canvas.picture(
        picture,
        x - radius,
        y - radius,
        2 * radius,
        2 * radius,
        radius,
        0.5f,
        v,
        0.2f,
        span,
        -bank);
    ladder(canvas, x, y, radius, degrees, bank);
    canvas.colour(Theme.TEXT, 0.9f);
    for (int mark = -2; mark <= 2; mark++) {
      float angle = (float) Math.toRadians(mark * BANK_MARK_DEGREES) - bank;
      float across = (float) Math.sin(angle);
      float down = (float) -Math.cos(angle);
      float from = radius - (mark == 0 ? 8 : 1);
      float to = radius + 4;
      canvas.line(x + from * across, y + from * down, x + to * across, y + to * down, 2);
    }
    aeroplane(canvas.colour(Theme.INK), x, y, radius, 6);
    aeroplane(canvas.colour(Theme.CAUTION), x, y, radius, 3.2f);
  }

  private static void ladder(
      Canvas canvas, float x, float y, float radius, float degrees, float bank) {
    float across = (float) Math.cos(bank);
    float down = (float) -Math.sin(bank);
    int nearest = Math.round(degrees / RUNG_DEGREES);
    for (int rung = nearest - 3; rung <= nearest + 3; rung++) {
      float below = (degrees - rung * RUNG_DEGREES) * radius / DEGREES_SEEN;
      float room = (float) Math.sqrt(Math.max(0, radius * radius - below * below)) - 1;
      float half = rung == 0 ? room : radius * (rung % 2 == 0 ? 0.3f : 0.16f);
      float opacity = rung == 0 ? 1 : 0.8f * Math.min(1, 5 * (0.8f - Math.abs(below) / radius));
      float middleX = x - below * down;
      float middleY = y + below * across;
      if (room > 0 && opacity > 0) {
        canvas.colour(Theme.TEXT, opacity);
        canvas.line(
            middleX - half * across,
            middleY - half * down,
            middleX + half * across,
            middleY + half * down,
            rung == 0 ? 2.2f : 1.5f);
      }
    }
  }

  private static void aeroplane(Canvas canvas, float x, float y, float radius, float stroke) {
    for (int side = -1; side <= 1; side += 2) {
      canvas.line(x + side * 0.66f * radius, y, x + side * 0.26f * radius, y, stroke);
      canvas.line(x + side * 0.26f * radius, y, x + side * 0.18f * radius, y + 6, stroke);
    }
    canvas.arc(x, y, 0, stroke + 1.5f, 0, 0);
  }
}
