package fulmar.render.internal.device;

import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.render.host.WindowSurface;

/** A window's Vulkan surface. */
public final class Surface implements AutoCloseable {
  private final Instance instance;
  private final WindowSurface window;
  private final long handle;

  /** Has the window create its surface. */
  public Surface(Instance instance, WindowSurface window) {
    this.instance = instance;
    this.window = window;
    handle = window.createSurface(instance.handle().address());
  }

  WindowSurface window() {
    return window;
  }

  long handle() {
    return handle;
  }

  @Override
  public void close() {
    vkDestroySurfaceKHR(instance.handle(), handle, null);
  }
}
