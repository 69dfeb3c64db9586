package fulmar.render.host;

import java.util.List;

/**
 * A Vulkan device of this machine.
 *
 * @param index its place in the driver's list, by which it can be chosen
 * @param name the name that its driver gives
 * @param kind what sort of device it is
 * @param vulkanVersion such as {@code 1.3.230}
 * @param driver the driver's name and version
 * @param memoryBytes the size of its largest local heap
 * @param lacks what the renderer needs and the device does not have
 */
public record Gpu(
    int index,
    String name,
    Kind kind,
    String vulkanVersion,
    String driver,
    long memoryBytes,
    List<String> lacks) {

  /** The sorts of device, the most wanted first. */
  public enum Kind {
    DISCRETE,
    INTEGRATED,
    VIRTUAL,
    OTHER,
    SOFTWARE
  }

  /** Copies the list. */
  public Gpu {
    lacks = List.copyOf(lacks);
  }

  /** Returns whether the renderer can run on this device. */
  public boolean usable() {
    return lacks.isEmpty();
  }
}
