package fulmar.render;

import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Device;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A frame that nobody sees, drawn a small submission at a time, so that a driver that compiles at
 * the first draw has done so. Real frames can be drawn between its pieces.
 */
final class Rehearsal {
  private final Device device;

  /** Each returns whether it has more to do. */
  private final Deque<Predicate<Commands>> pieces = new ArrayDeque<>();

  Rehearsal(Device device) {
    this.device = device;
  }

  void add(Consumer<Commands> piece) {
    pieces.add(
        commands -> {
          piece.accept(commands);
          return false;
        });
  }

  /** Adds a piece that is done again for as long as it returns true. */
  void repeat(Predicate<Commands> piece) {
    pieces.add(piece);
  }

  boolean isOver() {
    return pieces.isEmpty();
  }

  /** Does the next piece, and waits for it. */
  void advance() {
    device.run(
        commands -> {
          if (!pieces.element().test(commands)) {
            pieces.remove();
          }
        });
  }
}
