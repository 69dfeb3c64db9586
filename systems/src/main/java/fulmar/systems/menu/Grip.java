package fulmar.systems.menu;

import fulmar.systems.present.Canvas;
import fulmar.systems.present.Pointer;

/**
 * The bar that the pointer is dragging. It is measured once, at the press and in shares of the
 * window, since the bar for the interface size moves every row while it is dragged.
 */
final class Grip {
  private static final int NONE = -1;

  /** How far beyond its ends a bar can be taken. */
  private static final float REACH = 20;

  private final Canvas canvas;
  private final Pointer pointer;
  private int item = NONE;
  private float start;
  private float span;

  Grip(Canvas canvas, Pointer pointer) {
    this.canvas = canvas;
    this.pointer = pointer;
  }

  /** Whether any bar is being dragged. */
  boolean isHeld() {
    return item != NONE;
  }

  /** Whether an item's bar is being dragged, perhaps from this frame on. */
  boolean holds(int index, float left, float top, float length, float height) {
    if (pointer.pressed() && pointer.heldFrom(left - REACH, top, length + 2 * REACH, height)) {
      item = index;
      start = left / canvas.width();
      span = length / canvas.width();
    }
    return item == index;
  }

  /** Where the pointer is along the bar: 0 at its left end and 1 at its right. */
  float share() {
    return (pointer.x() / canvas.width() - start) / span;
  }

  void begin(boolean listening) {
    item = pointer.pressed() || !listening ? NONE : item;
  }

  void end() {
    item = pointer.down() ? item : NONE;
  }
}
