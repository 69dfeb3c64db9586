package fulmar.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.render.host.WindowSurface;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.foreign.*;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.KHRXlibSurface;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkXlibSurfaceCreateInfoKHR;

/** A bare X11 window on an Xvfb of its own, which can report a size that it does not have. */
@SuppressWarnings("restricted")
final class XWindow implements WindowSurface, AutoCloseable {
  private final SymbolLookup xlib = SymbolLookup.libraryLookup("libX11.so.6", Arena.global());
  private final Process server;
  private final long display;
  private final long window;
  private int width = 64;
  private int height = 48;

  XWindow() throws IOException {
    server =
        new ProcessBuilder(
                "Xvfb", "-displayfd", "1", "-screen", "0", "320x240x24", "-nolisten", "tcp")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (BufferedReader out = server.inputReader(UTF_8);
        var stack = stackPush()) {
      display = call("XOpenDisplay", MemoryUtil.memAddress(stack.UTF8(":" + out.readLine())));
    }
    assertNotEquals(0, display, "Xvfb did not start");
    window =
        call(
            "XCreateSimpleWindow",
            display,
            call("XDefaultRootWindow", display),
            0,
            0,
            width,
            height,
            0,
            0,
            0);
    call("XMapWindow", display, window);
    call("XSync", display, 0);
  }

  /** Changes the real window, and not what is reported. */
  void resize(int realWidth, int realHeight) {
    call("XResizeWindow", display, window, realWidth, realHeight);
    call("XSync", display, 0);
  }

  /** Changes what is reported, and not the real window. */
  void report(int reportedWidth, int reportedHeight) {
    width = reportedWidth;
    height = reportedHeight;
  }

  /** Returns what the server shows at a point, as 0xRRGGBB. */
  int pixel(int x, int y) {
    int zPixmap = 2;
    long image = call("XGetImage", display, window, x, y, 1, 1, -1, zPixmap);
    int rgb = (int) call("XGetPixel", image, 0, 0) & 0xffffff;
    call("XDestroyImage", image);
    return rgb;
  }

  @Override
  public List<String> instanceExtensions() {
    return List.of("VK_KHR_surface", "VK_KHR_xlib_surface");
  }

  @Override
  public long createSurface(long instance) {
    try (var stack = stackPush()) {
      var handle =
          new VkInstance(
              instance,
              VkInstanceCreateInfo.calloc(stack)
                  .ppEnabledExtensionNames(stack.pointers(stack.UTF8("VK_KHR_xlib_surface"))));
      long[] out = {0};
      var info =
          VkXlibSurfaceCreateInfoKHR.calloc(stack).sType$Default().dpy(display).window(window);
      assertEquals(0, KHRXlibSurface.vkCreateXlibSurfaceKHR(handle, info, null, out));
      return out[0];
    }
  }

  @Override
  public int pixelWidth() {
    return width;
  }

  @Override
  public int pixelHeight() {
    return height;
  }

  /** On 64-bit Linux, every argument of these functions takes one 64-bit slot. */
  private long call(String function, long... arguments) {
    var layouts =
        Collections.nCopies(arguments.length, ValueLayout.JAVA_LONG).toArray(MemoryLayout[]::new);
    var handle =
        Linker.nativeLinker()
            .downcallHandle(
                xlib.findOrThrow(function), FunctionDescriptor.of(ValueLayout.JAVA_LONG, layouts));
    try {
      return (long) handle.invokeWithArguments(Arrays.stream(arguments).boxed().toList());
    } catch (Throwable e) {
      throw new AssertionError(function, e);
    }
  }

  @Override
  public void close() {
    call("XCloseDisplay", display);
    server.destroy();
  }
}
