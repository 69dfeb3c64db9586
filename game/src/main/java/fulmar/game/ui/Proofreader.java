package fulmar.game.ui;

import fulmar.assets.text.Translations;
import fulmar.game.ui.Proof.Line;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.internal.Mark;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Puts into words all that is wrong with the text of a picture that has been painted. */
final class Proofreader {
  /** A panel at least this opaque hides the text beneath it, and fainter text is scenery. */
  private static final int HIDING_ALPHA = 0x70;

  /** Boxes may touch by this many pixels, since letters do not fill theirs. */
  private static final float GRAZE = 1.5f;

  private final Proof proof;
  private final Canvas canvas;
  private final Translations translations;
  private final Set<String> faults = new LinkedHashSet<>();

  Proofreader(Proof proof, Canvas canvas, Translations translations) {
    this.proof = proof;
    this.canvas = canvas;
    this.translations = translations;
  }

  List<String> faults() {
    for (int i = 0; i < proof.count(); i++) {
      Line line = proof.get(i);
      note(line.overflowed, line, "overflows its box");
      note(line.offScreen, line, "leaves the screen");
      note(line.unfilled, line, "has an argument or a tag that names nothing");
      note(line.missing != 0, line, "has no glyph for U+" + Integer.toHexString(line.missing));
      checkKeys(line);
      for (int j = 0; j < i; j++) {
        if (overlap(proof.get(j), line)) {
          note(true, line, "overlaps " + name(proof.get(j)));
        }
      }
    }
    return List.copyOf(faults);
  }

  private void checkKeys(Line line) {
    Mark mark = canvas.mark(line.mark);
    for (int i = -1; mark.kind == Mark.Kind.TEXT && i < mark.argumentCount; i++) {
      String key = i < 0 ? mark.name : mark.keys[i];
      // A key with no letters, such as a frame cap's "60", is its own text.
      boolean worded = key.chars().anyMatch(Character::isLetter);
      if (worded && !translations.translates(key)) {
        faults.add("\"" + key + "\" has no text in " + translations.language());
      }
    }
  }

  private boolean overlap(Line under, Line over) {
    float left = Math.max(under.left, over.left);
    float right = Math.min(under.right, over.right);
    float top = Math.max(under.top, over.top);
    float bottom = Math.min(under.bottom, over.bottom);
    if (right - left <= GRAZE || bottom - top <= GRAZE || repeats(under, over)) {
      return false;
    }
    for (int between = under.mark + 1; between < over.mark; between++) {
      if (hides(canvas.mark(between), under)) {
        return false;
      }
    }
    return strong(canvas.mark(under.mark)) && strong(canvas.mark(over.mark));
  }

  /** A text that is drawn twice is its own shadow or glow. */
  private boolean repeats(Line under, Line over) {
    Mark first = canvas.mark(under.mark);
    boolean numbered = first.kind == Mark.Kind.NUMBER || first.argumentCount > 0;
    return name(under).equals(name(over))
        && (!numbered || first.numbers[0] == canvas.mark(over.mark).numbers[0]);
  }

  /** A dialog may cover what it opens over, and a label its neighbour's end may not. */
  private boolean hides(Mark panel, Line line) {
    boolean filled =
        panel.kind == Mark.Kind.RECTANGLE ? panel.values[3] == 0 : panel.kind == Mark.Kind.PICTURE;
    float scale = canvas.pixelsInUnit(proof.screenWidth(), proof.screenHeight());
    float left = panel.anchorX * proof.screenWidth() + panel.x * scale;
    float top = panel.anchorY * proof.screenHeight() + panel.y * scale;
    return filled
        && strong(panel)
        && left <= line.left
        && top <= line.top
        && left + panel.values[0] * scale >= line.right
        && top + panel.values[1] * scale >= line.bottom;
  }

  private static boolean strong(Mark mark) {
    return (mark.colour & 0xFF) >= HIDING_ALPHA;
  }

  private void note(boolean wrong, Line line, String fault) {
    if (wrong) {
      faults.add(name(line) + " " + fault);
    }
  }

  private String name(Line line) {
    Mark mark = canvas.mark(line.mark);
    return switch (mark.kind) {
      case LITERAL ->
          "the literal \""
              + mark.literals.subSequence(mark.literalStarts[0], mark.literalEnds[0])
              + "\"";
      case NUMBER -> "a number";
      case CONTROL -> mark.binding.toString();
      case BINDING -> "<" + mark.name + ">";
      default -> "\"" + mark.name + "\"";
    };
  }
}
