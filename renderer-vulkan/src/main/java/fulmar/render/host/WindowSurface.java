package fulmar.render.host;

import java.util.List;

/** A window, as far as the renderer knows it. Close the renderer before the window. */
public interface WindowSurface {
  /** Returns the Vulkan instance extensions that {@link #createSurface} needs. */
  List<String> instanceExtensions();

  /**
   * Creates a {@code VkSurfaceKHR}, with no allocation callbacks. The renderer destroys it.
   *
   * @param instance the address of the {@code VkInstance}
   * @return the surface's handle
   */
  long createSurface(long instance);

  /** Returns the width in pixels, or 0 while minimised. It is asked for on every frame. */
  int pixelWidth();

  /** Returns the height in pixels, or 0 while minimised. It is asked for on every frame. */
  int pixelHeight();
}
