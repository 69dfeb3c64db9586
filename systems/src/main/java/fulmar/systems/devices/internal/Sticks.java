package fulmar.systems.devices.internal;

import fulmar.systems.present.Input;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every stick that has been seen, by the number that its bindings know it by. */
public final class Sticks {
  /**
   * One number's device.
   *
   * @param layout null while it is not plugged in
   */
  public record Slot(int number, Stick stick, @Nullable StickLayout layout) {}

  private final List<Slot> slots = new ArrayList<>();
  private int changes;

  Sticks() {}

  /** All of them, by number. */
  public List<Slot> slots() {
    return slots;
  }

  /** A count that rises whenever one comes or goes. */
  public int changes() {
    return changes;
  }

  /** Returns the one with a number. */
  public @Nullable Slot find(int number) {
    for (int i = 0; i < slots.size(); i++) {
      if (slots.get(i).number == number) {
        return slots.get(i);
      }
    }
    return null;
  }

  /** Notes one that is not plugged in. */
  public void remember(int number, Stick stick) {
    put(new Slot(number, stick, null));
  }

  /** Frees a number. */
  public void forget(int number) {
    slots.removeIf(slot -> slot.number == number);
    changes++;
  }

  /**
   * Returns the number of a device that has been plugged in. Twins are told apart by their serial
   * numbers, or else by their ports, or else by the order in which they come. One that is new gets
   * its usual bindings, unless a device of its kind is plugged in already.
   */
  public int plug(Stick stick, StickLayout layout, Input input) {
    Optional<Slot> known =
        slots.stream()
            .filter(slot -> slot.layout == null && slot.stick.isTwinOf(stick))
            .filter(slot -> mayBeOne(slot.stick.serial(), stick.serial()))
            .min(Comparator.comparing(slot -> !slot.stick.port().equals(stick.port())));
    boolean served =
        slots.stream().anyMatch(s -> s.layout != null && s.layout.role() == layout.role());
    int number = known.map(Slot::number).orElse(slots.isEmpty() ? 1 : slots.getLast().number + 1);
    put(new Slot(number, stick, layout));
    boolean bound =
        input.actions().stream()
            .flatMap(action -> input.chosenBindings(action).stream())
            .anyMatch(binding -> Keymap.stickOf(binding) == number);
    if (known.isEmpty() && !served && !bound) {
      layout.bind(number, input);
    }
    return number;
  }

  /** Notes that one has been unplugged. */
  public void unplug(int number) {
    Slot slot = find(number);
    if (slot != null) {
      remember(number, slot.stick);
    }
  }

  /** One driver tells a serial number where another does not. */
  private static boolean mayBeOne(String serial, String other) {
    return serial.isEmpty() || other.isEmpty() || serial.equals(other);
  }

  private void put(Slot slot) {
    forget(slot.number);
    slots.add(slot);
    slots.sort(Comparator.comparingInt(Slot::number));
  }
}
