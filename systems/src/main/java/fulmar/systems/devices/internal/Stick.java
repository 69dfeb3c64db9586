package fulmar.systems.devices.internal;

/**
 * A flight stick, a throttle or pedals, as the game remembers it.
 *
 * @param usb its maker's and its model's numbers, like "044f:b10a"
 * @param serial empty if it has none, as most do
 * @param port the system's name for where it was last plugged in
 */
public record Stick(String name, String usb, String serial, String port) {
  /** Whether the two are of one model. */
  public boolean isTwinOf(Stick other) {
    return name.equals(other.name) && usb.equals(other.usb);
  }
}
