package fulmar.systems.hud;

import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import java.util.List;

/** How a landing's marks are drawn, on its card and on its screen. */
final class Marks {
  /** The figures that are marked. */
  enum Figure {
    SINK("report.sink"),
    CENTRELINE("report.centreline"),
    POINT("report.point"),
    COMFORT("report.comfort");

    static final List<Figure> ALL = List.of(values());

    final String label;

    Figure(String label) {
      this.label = label;
    }

    boolean appliesTo(Debrief debrief) {
      return debrief.runway != null || this == SINK || this == COMFORT;
    }

    float mark(Debrief debrief) {
      return switch (this) {
        case SINK -> debrief.sinkMark;
        case CENTRELINE -> debrief.centrelineMark;
        case POINT -> debrief.pointMark;
        case COMFORT -> debrief.comfort;
      };
    }
  }

  /** Metres from the centreline that count as on it. */
  private static final float CENTRED = 0.5f;

  private Marks() {}

  /** Draws a figure's value, in the canvas's present style. */
  static void value(Canvas canvas, Figure figure, Debrief debrief, Units units, float x, float y) {
    if (figure == Figure.SINK) {
      units.climb(canvas, debrief.sink).text(Units.ALONE, x, y);
    } else if (figure == Figure.COMFORT) {
      canvas.arg(100 * debrief.comfort).text("hud.percent", x, y);
    } else if (figure == Figure.CENTRELINE) {
      float off = Math.abs(debrief.centreline);
      String side = debrief.centreline > 0 ? "report.right" : "report.left";
      units.height(canvas, off).text(off < CENTRED ? "report.centred" : side, x, y);
    } else if (debrief.wire > 0) {
      canvas.arg(debrief.wire).text("report.wire", x, y);
    } else {
      String place = debrief.point < 0 ? "report.short" : "report.along";
      units.height(canvas, Math.abs(debrief.point)).text(place, x, y);
    }
  }

  static void bar(
      Canvas canvas, Palette palette, float mark, float x, float y, float length, float opacity) {
    canvas.colour(Theme.TRACK, opacity).rectangle(x, y, length, 5, 2.5f);
    canvas
        .colour(tint(palette, mark), opacity)
        .rectangle(x, y, Math.max(5, length * mark), 5, 2.5f);
  }

  /** Draws a score in its ring. */
  static void score(
      Canvas canvas, Palette palette, float score, float x, float y, float radius, float opacity) {
    float stroke = radius / 7;
    canvas.colour(Theme.TRACK, opacity).arc(x, y, radius - stroke / 2, stroke, 0, (float) Math.TAU);
    canvas.colour(tint(palette, score / 100), opacity);
    canvas.arc(x, y, radius - stroke / 2, stroke, 0, (float) Math.TAU * score / 100);
    canvas.align(Align.CENTRE).box(1.5f * radius, 1).colour(Theme.TEXT, opacity).bold(true);
    canvas.size(0.78f * radius).arg(score).text("report.points", x, y);
  }

  static int tint(Palette palette, float mark) {
    return mark >= 0.7f ? palette.good() : mark >= 0.35f ? palette.caution() : palette.danger();
  }
}
