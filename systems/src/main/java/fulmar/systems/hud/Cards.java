package fulmar.systems.hud;

import fulmar.systems.cabin.Lapse;
import fulmar.systems.flight.Crash;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Pointer;
import fulmar.systems.present.Theme;

/** The cards that follow a landing and a crash. Neither holds the game, or takes its controls. */
final class Cards {
  private static final float FADE_SECONDS = 0.4f;

  private static final float WIDTH = 372;
  private static final float PADDING = 22;
  private static final float INNER = WIDTH - 2 * PADDING;
  private static final float HEAD = 94;
  private static final float ROW_HEIGHT = 40;
  private static final float FOOT = 44;
  private static final float RING = 32;

  private static final float CRASH_WIDTH = 620;
  private static final float CRASH_HEIGHT = 226;

  private Cards() {}

  /** Returns whether the card that shows was clicked, where it offers its report. */
  static boolean clicked(Canvas canvas, Pointer pointer, Debrief debrief) {
    float middle = canvas.width() / 2;
    return debrief.crash != Crash.NONE
        ? pointer.clickedIn(middle, Theme.MARGIN + CRASH_HEIGHT - 66, CRASH_WIDTH / 2, 66)
        : pointer.clickedIn(
            middle + Overlay.side(canvas) - WIDTH, Theme.MARGIN, WIDTH, height(debrief));
  }

  /** Returns whether the crash's card was clicked where it offers to fly again. */
  static boolean clickedAgain(Canvas canvas, Pointer pointer, Debrief debrief) {
    float left = (canvas.width() - CRASH_WIDTH) / 2;
    return debrief.crash != Crash.NONE
        && pointer.clickedIn(left, Theme.MARGIN + CRASH_HEIGHT - 66, CRASH_WIDTH / 2, 66);
  }

  static void draw(Canvas canvas, Debrief debrief, Readings readings) {
    if (debrief.crash != Crash.NONE) {
      crash(canvas, debrief, readings.palette);
    } else {
      landing(canvas, debrief, readings);
    }
  }

  private static float height(Debrief debrief) {
    return HEAD + (debrief.runway == null ? 2 : 4) * ROW_HEIGHT + FOOT;
  }

  private static void landing(Canvas canvas, Debrief debrief, Readings readings) {
    float seconds = Math.min(debrief.seconds, Debrief.CARD_SECONDS - debrief.seconds);
    float shown = Math.min(1, seconds / FADE_SECONDS);
    float left = Overlay.side(canvas) - WIDTH + 30 * (1 - shown) * (1 - shown);
    float top = Theme.MARGIN;
    canvas
        .at(Anchor.TOP)
        .colour(Theme.CARD, shown)
        .rectangle(left, top, WIDTH, height(debrief), 22);
    left += PADDING;
    canvas.box(INNER - 2 * RING - 10, 1).colour(Theme.TEXT, shown).bold(true).size(27);
    canvas.text(debrief.verdict(), left, top + 36);
    canvas.colour(Theme.LABEL, shown).bold(false).size(19).text(debrief.place(), left, top + 68);
    float counted = debrief.score * Math.min(1, debrief.seconds);
    Marks.score(canvas, readings.palette, counted, left + INNER - RING, top + 50, RING, shown);
    float y = top + HEAD;
    for (int i = 0; i < Marks.Figure.ALL.size(); i++) {
      Marks.Figure figure = Marks.Figure.ALL.get(i);
      if (figure.appliesTo(debrief)) {
        canvas.align(Align.RIGHT).box(0.55f * INNER, 1).colour(Theme.TEXT, shown).bold(true);
        Marks.value(canvas.size(18), figure, debrief, readings.units, left + INNER, y + 12);
        canvas.align(Align.LEFT).box(0.43f * INNER, 1).colour(Theme.LABEL, shown).bold(false);
        canvas.size(17).text(figure.label, left, y + 12);
        Marks.bar(canvas, readings.palette, figure.mark(debrief), left, y + 26, INNER, shown);
        y += ROW_HEIGHT;
      }
    }
    canvas.colour(Theme.TEXT, shown).size(18).align(Align.RIGHT).box(0.6f * INNER, 1);
    canvas.text("report.open", left + INNER, y + 18);
    if (debrief.lapses != 0) {
      canvas.colour(readings.palette.caution(), shown).icon(Icon.WARNING, left + 10, y + 18, 20);
      canvas.align(Align.LEFT).bold(true).box(0.3f * INNER, 1);
      canvas.arg(-Lapse.POINTS * Integer.bitCount(debrief.lapses));
      canvas.text("report.points", left + 28, y + 18);
    }
  }

  /** At the top, it leaves the wreck's fire and smoke in sight. */
  private static void crash(Canvas canvas, Debrief debrief, Palette palette) {
    float shown = Math.min(1, debrief.seconds / FADE_SECONDS);
    float top = Theme.MARGIN - 24 * (1 - shown) * (1 - shown);
    float half = CRASH_WIDTH / 2;
    canvas.at(Anchor.TOP).align(Align.CENTRE).box(CRASH_WIDTH - 48, 1);
    canvas.colour(Theme.CARD, shown).rectangle(-half, top, CRASH_WIDTH, CRASH_HEIGHT, 22);
    canvas.colour(palette.danger(), shown).rectangle(-32, top + 24, 64, 5, 2.5f);
    canvas.colour(Theme.TEXT, shown).bold(true).size(46).text("hud.crashed", 0, top + 70);
    canvas.colour(Theme.LABEL, shown).bold(false).size(24);
    canvas.text(debrief.crash.translationKey(), 0, top + 122);
    float foot = top + CRASH_HEIGHT - 66;
    canvas.colour(Theme.TRACK, shown).rectangle(24 - half, foot, CRASH_WIDTH - 48, 1.5f, 0);
    canvas.colour(Theme.TEXT, shown).bold(true).size(23).box(half - 36, 1);
    canvas.text("report.retry", -half / 2 + 6, foot + 33);
    canvas.bold(false).text("report.open", half / 2 - 6, foot + 33);
  }
}
