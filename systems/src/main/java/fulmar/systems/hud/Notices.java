package fulmar.systems.hud;

import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;

/** The clock, and the card that says why a flight has crashed. */
final class Notices {
  private static final int MINUTES_PER_DAY = 24 * 60;

  private static final int SUN_RAYS = 8;

  private static final float CRASH_FADE_SECONDS = 0.35f;

  private Notices() {}

  static void clock(Canvas canvas, double secondsSinceMidnight, boolean sunIsUp) {
    int minute = Math.floorMod((int) Math.floor(secondsSinceMidnight / 60), MINUTES_PER_DAY);
    float left = -Theme.MARGIN - 136;
    float x = left + 27;
    float y = Theme.MARGIN + 24;
    canvas.at(Anchor.TOP_RIGHT).colour(Theme.GLASS).rectangle(left, Theme.MARGIN, 136, 48, 24);
    if (sunIsUp) {
      canvas.colour(Theme.CAUTION).arc(x, y, 0, 12, 0, 0);
      for (int ray = 0; ray < SUN_RAYS; ray++) {
        float across = (float) Math.sin(ray * Math.TAU / SUN_RAYS);
        float down = (float) Math.cos(ray * Math.TAU / SUN_RAYS);
        canvas.line(x + 9 * across, y + 9 * down, x + 13 * across, y + 13 * down, 2);
      }
    } else {
      canvas.colour(Theme.LABEL).arc(x, y, 9, 3, 2, 3.9f);
      canvas.arc(x, y, 7, 6, 3, 1.9f);
    }
    int hours = minute / 60;
    canvas.colour(Theme.TEXT).size(24).bold(true).align(Align.CENTRE);
    canvas.arg(hours).arg(minute % 60).text("hud.clock", left + 84, y);
  }

  static void crash(Canvas canvas, String reason, float secondsSince) {
    float shown = Math.min(1, secondsSince / CRASH_FADE_SECONDS);
    // At the top, it leaves the wreck's fire and smoke in sight.
    float top = Theme.MARGIN - 24 * (1 - shown) * (1 - shown);
    canvas.at(Anchor.TOP).align(Align.CENTRE).box(520, 1);
    canvas.colour(Theme.CARD, shown).rectangle(-290, top, 580, 250, 24);
    canvas.colour(Theme.DANGER, shown).rectangle(-32, top + 30, 64, 6, 3);
    canvas.colour(Theme.TEXT, shown).bold(true).size(50).text("hud.crashed", 0, top + 80);
    canvas.colour(Theme.LABEL, shown).bold(false).size(26).text(reason, 0, top + 136);
    canvas.colour(Theme.TEXT, shown).text("hud.fly-again", 0, top + 202);
  }
}
