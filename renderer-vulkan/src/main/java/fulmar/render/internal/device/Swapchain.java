package fulmar.render.internal.device;

import static fulmar.render.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.render.host.DeviceLostException;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** A window's images, rebuilt whenever the window or the driver asks for it. */
public final class Swapchain implements Output {
  /** A hidden window may never yield an image, and the game must go on handling its events. */
  private static final long ACQUIRE_TIMEOUT_NANOS = 250_000_000;

  /** The present semaphore is the image's own: only acquiring it again shows that it is free. */
  private record Slide(Texture texture, Target target, long drawn) {}

  private final Device device;
  private final Surface surface;
  private final Resources permanent;
  private final Resources sized;
  private final long[] acquired = new long[Device.FRAMES_IN_FLIGHT];
  private final List<Slide> slides = new ArrayList<>();
  private final IntBuffer index = BufferUtils.createIntBuffer(1);
  private final LongBuffer chain = BufferUtils.createLongBuffer(1);
  private final LongBuffer drawn = BufferUtils.createLongBuffer(1);
  private final VkPresentInfoKHR presentInfo =
      VkPresentInfoKHR.create()
          .sType$Default()
          .swapchainCount(1)
          .pSwapchains(chain)
          .pImageIndices(index)
          .pWaitSemaphores(drawn);
  private volatile SurfaceFormat format;
  private int windowWidth;
  private int windowHeight;
  private boolean outOfDate = true;
  private boolean suboptimal;
  private boolean wasOptimal;

  /** Prepares to present. The images are made when the first one is wanted. */
  public Swapchain(Device device, Surface surface, boolean vsync) {
    this.device = device;
    this.surface = surface;
    format = SurfaceFormat.choose(device, surface, vsync);
    permanent = device.resources();
    sized = device.resources();
    Arrays.setAll(acquired, slot -> semaphore(permanent, "image acquired for frame " + slot));
  }

  /** Has pictures wait for the display, or not, from the next one on. */
  public void setVsync(boolean vsync) {
    format = format.withVsync(device, surface, vsync);
    outOfDate = true;
  }

  @Override
  public int format() {
    return format.pixels();
  }

  @Override
  public @Nullable Target acquire() {
    int width = surface.window().pixelWidth();
    int height = surface.window().pixelHeight();
    if (width <= 0 || height <= 0) {
      return null;
    }
    // Some drivers call every swapchain suboptimal, and rebuilding would not change their minds.
    outOfDate |= width != windowWidth || height != windowHeight || (suboptimal && wasOptimal);
    if (outOfDate && !rebuild(width, height)) {
      return null;
    }
    int result =
        vkAcquireNextImageKHR(
            device.handle(),
            chain.get(0),
            ACQUIRE_TIMEOUT_NANOS,
            acquired[device.slot()],
            VK_NULL_HANDLE,
            index);
    note(result, "get the window's next image");
    if (result != VK_SUCCESS && result != VK_SUBOPTIMAL_KHR) {
      return null;
    }
    Slide slide = slides.get(index.get(0));
    slide.texture().use = Use.ACQUIRED;
    return slide.target();
  }

  @Override
  public void deliver(Frames frames) {
    Slide slide = slides.get(index.get(0));
    frames.commands().use(slide.texture(), Use.PRESENT);
    frames.submit(acquired[device.slot()], slide.drawn());
    drawn.put(0, slide.drawn());
    int result = device.queue().present(presentInfo);
    note(result, "show a frame");
    wasOptimal |= result == VK_SUCCESS && !suboptimal;
  }

  private void note(int result, String doing) {
    switch (result) {
      case VK_ERROR_OUT_OF_DATE_KHR -> outOfDate = true;
      case VK_SUBOPTIMAL_KHR -> suboptimal = true;
      case VK_ERROR_SURFACE_LOST_KHR -> throw new DeviceLostException(doing);
      default -> check(result, doing);
    }
  }

  /** Returns false if the surface has no area, whatever the window says. */
  private boolean rebuild(int width, int height) {
    try (var stack = stackPush()) {
      var limits = VkSurfaceCapabilitiesKHR.calloc(stack);
      note(
          vkGetPhysicalDeviceSurfaceCapabilitiesKHR(
              device.handle().getPhysicalDevice(), surface.handle(), limits),
          "measure the window");
      VkExtent2D extent = VkExtent2D.calloc(stack).set(limits.currentExtent());
      // On Wayland the swapchain decides the size.
      if (extent.width() == -1) {
        extent.set(
            Math.clamp(width, limits.minImageExtent().width(), limits.maxImageExtent().width()),
            Math.clamp(height, limits.minImageExtent().height(), limits.maxImageExtent().height()));
      }
      if (extent.width() == 0 || extent.height() == 0) {
        return false;
      }
      sized.close();
      slides.clear();
      int images = Math.max(3, limits.minImageCount());
      var info =
          VkSwapchainCreateInfoKHR.calloc(stack)
              .sType$Default()
              .surface(surface.handle())
              .minImageCount(
                  limits.maxImageCount() == 0 ? images : Math.min(images, limits.maxImageCount()))
              .imageFormat(format.pixels())
              .imageColorSpace(format.colourSpace())
              .imageExtent(extent)
              .imageArrayLayers(1)
              .imageUsage(VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT)
              .preTransform(limits.currentTransform())
              // Opaque is the lowest bit.
              .compositeAlpha(Integer.lowestOneBit(limits.supportedCompositeAlpha()))
              .presentMode(format.presentMode())
              .clipped(true)
              .oldSwapchain(chain.get(0));
      long[] out = {0};
      int result = vkCreateSwapchainKHR(device.handle(), info, null, out);
      vkDestroySwapchainKHR(device.handle(), chain.get(0), null);
      chain.put(0, result == VK_SUCCESS ? out[0] : VK_NULL_HANDLE);
      note(result, "create the window's images");
      if (result != VK_SUCCESS) {
        return false;
      }
      device.names().give(VK_OBJECT_TYPE_SWAPCHAIN_KHR, out[0], "window");
      wrapImages(
          TextureSpec.of(format.pixels(), extent.width(), extent.height())
              .withUsage(info.imageUsage()));
    }
    windowWidth = width;
    windowHeight = height;
    outOfDate = false;
    suboptimal = false;
    wasOptimal = false;
    return true;
  }

  private void wrapImages(TextureSpec spec) {
    int[] count = {0};
    check(
        vkGetSwapchainImagesKHR(device.handle(), chain.get(0), count, null),
        "list the window's images");
    long[] images = new long[count[0]];
    check(
        vkGetSwapchainImagesKHR(device.handle(), chain.get(0), count, images),
        "list the window's images");
    for (long image : images) {
      var texture = new Texture(device, spec, image, VK_NULL_HANDLE);
      sized.own(texture::destroy);
      String name = "window image " + slides.size();
      device.names().give(texture, name);
      slides.add(new Slide(texture, new Target(0, null, texture), semaphore(sized, name)));
    }
  }

  private long semaphore(Resources owner, String name) {
    try (var stack = stackPush()) {
      long[] out = {0};
      check(
          vkCreateSemaphore(
              device.handle(), VkSemaphoreCreateInfo.calloc(stack).sType$Default(), null, out),
          "create a semaphore");
      owner.own(() -> vkDestroySemaphore(device.handle(), out[0], null));
      device.names().give(VK_OBJECT_TYPE_SEMAPHORE, out[0], name);
      return out[0];
    }
  }

  @Override
  public void close() {
    sized.close();
    vkDestroySwapchainKHR(device.handle(), chain.get(0), null);
    permanent.close();
  }
}
