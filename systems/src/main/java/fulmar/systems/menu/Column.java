package fulmar.systems.menu;

import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Pointer;

/** The list of rows that is being drawn. It scrolls by whole rows, so none is ever cut. */
final class Column {
  private static final float BAR_GAP = 14;

  float left;
  float width;

  private final Canvas canvas;
  private final Pointer pointer;
  private Focus focus = new Focus();
  private int index = -1;
  private boolean drawing;
  private boolean listening;
  private boolean still;
  private float top;
  private int fitting;
  private int first;
  private int row;
  private int firstAtPress;

  Column(Canvas canvas, Pointer pointer) {
    this.canvas = canvas;
    this.pointer = pointer;
  }

  void restart() {
    index = -1;
    drawing = false;
  }

  void begin(Focus of, float x, float y, float wide, float high, boolean hearing) {
    if (++index == Focus.MOST_COLUMNS) {
      throw new IllegalStateException("A screen has at most " + index + " columns.");
    }
    focus = of;
    left = x;
    top = y;
    width = wide;
    listening = hearing;
    fitting = Math.max(1, (int) (high / Widgets.ROW + 0.1f));
    first = Math.clamp(of.scroll[index], 0, Math.max(0, of.rows[index] - fitting));
    row = -1;
    drawing = true;
    still = false;
  }

  void next() {
    if (!drawing) {
      throw new IllegalStateException("A row needs a column. Call Widgets.column first.");
    }
    row++;
  }

  float y() {
    return top + (row - first) * Widgets.ROW;
  }

  boolean shown() {
    return row >= first && row < first + fitting;
  }

  /** Scrolls so that this row is in view, with a neighbour each side if there is room. */
  void reveal() {
    int margin = fitting > 4 ? 1 : 0;
    focus.scroll[index] = Math.max(0, Math.clamp(first, row + margin + 1 - fitting, row - margin));
  }

  /** Keeps a drag that a row has taken from scrolling too. */
  void holdStill() {
    still = true;
  }

  void finish() {
    if (!drawing) {
      return;
    }
    drawing = false;
    int rows = row + 1;
    focus.rows[index] = rows;
    float high = fitting * Widgets.ROW - 6;
    if (rows > fitting) {
      Paint.scrollBar(
          canvas.at(Anchor.TOP_LEFT),
          left + width + BAR_GAP,
          top,
          high,
          (float) first / rows,
          (float) fitting / rows);
      if (listening && !still) {
        followPointer(rows, high);
      }
    }
    focus.scroll[index] = Math.clamp(focus.scroll[index], 0, Math.max(0, rows - fitting));
  }

  /** The wheel, a drag on the bar, or a drag on the rows as by a finger. */
  private void followPointer(int rows, float high) {
    if (pointer.isIn(left, top, width + 2 * BAR_GAP, high)) {
      focus.scroll[index] -=
          (int) (Math.signum(pointer.wheel()) * Math.ceil(Math.abs(pointer.wheel())));
    }
    if (pointer.heldFrom(left + width + 2, top, 2 * BAR_GAP, high)) {
      focus.scroll[index] = Math.round((pointer.y() - top) / high * rows - fitting / 2f);
    } else if (pointer.heldFrom(left, top, width, high)) {
      if (pointer.pressed()) {
        firstAtPress = first;
      }
      focus.scroll[index] =
          firstAtPress + Math.round((pointer.pressY() - pointer.y()) / Widgets.ROW);
    }
  }
}
