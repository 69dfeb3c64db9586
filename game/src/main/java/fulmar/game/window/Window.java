package fulmar.game.window;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_QUIT;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_CLOSE_REQUESTED;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_QuitSubSystem;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_F11;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_FULLSCREEN;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_HIGH_PIXEL_DENSITY;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_MINIMIZED;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_OCCLUDED;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_RESIZABLE;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_VULKAN;

import fulmar.render.host.MissingRequirementException;
import fulmar.render.host.WindowSurface;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.lwjgl.PointerBuffer;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLMouse;
import org.lwjgl.sdl.SDLVideo;
import org.lwjgl.sdl.SDLVulkan;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.sdl.SDL_WindowEvent;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** The game's window: resizable, at the display's full pixel density, full screen on F11. */
public final class Window implements WindowSurface, AutoCloseable {
  /** SDL falls back to these when there is no display. A window on them is never seen. */
  private static final Set<String> INVISIBLE_DRIVERS = Set.of("offscreen", "dummy", "evdev");

  /** The most of the desktop's width or height that a window of no given size covers. */
  private static final float DESKTOP_SHARE = 0.85f;

  private static final float ASPECT = 16f / 9;
  private static final int FALLBACK_HEIGHT = 720;
  private static final int LEAST_REOPENED_SIDE = 160;
  private static final int HIDDEN_SLEEP_MILLISECONDS = 100;

  private final long handle;
  private final EventQueue events = new EventQueue();
  private final EventQueue.Listener dispatch =
      new EventQueue.Listener() {
        @Override
        public void handle(int type, long event) {
          dispatch(type, event);
        }

        @Override
        public boolean needsFrame() {
          return listener.needsFrame();
        }
      };
  private final long sizeOut = MemoryUtil.nmemCallocChecked(2, Integer.BYTES);
  private EventQueue.Listener listener = (_, _) -> {};
  private int pixelWidth;
  private int pixelHeight;
  private volatile boolean closeRequested;
  private DisplayMode mode = DisplayMode.WINDOWED;

  /** What F11 turns a window into. */
  private DisplayMode lastFull = DisplayMode.BORDERLESS;

  private int width;
  private int height;
  private int resizes;

  private Window(long handle, int width, int height) {
    this.handle = handle;
    this.width = width;
    this.height = height;
    measure();
  }

  /**
   * Opens a window that fills most of the desktop.
   *
   * @throws MissingRequirementException if there is no display, or Vulkan cannot draw on it
   */
  public static Window open(String title) {
    return reopen(title, 0, 0);
  }

  /**
   * Opens a window of the size that it had before, or over most of the desktop if that size is too
   * small to use or no longer fits.
   *
   * @throws MissingRequirementException if there is no display, or Vulkan cannot draw on it
   */
  public static Window reopen(String title, int lastWidth, int lastHeight) {
    startVideo();
    int height = FALLBACK_HEIGHT;
    boolean fits = Math.min(lastWidth, lastHeight) >= LEAST_REOPENED_SIDE;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      SDL_Rect desktop = SDL_Rect.calloc(stack);
      if (SDLVideo.SDL_GetDisplayUsableBounds(SDLVideo.SDL_GetPrimaryDisplay(), desktop)) {
        height = Math.round(DESKTOP_SHARE * Math.min(desktop.h(), desktop.w() / ASPECT));
        fits &= lastWidth <= desktop.w() && lastHeight <= desktop.h();
      }
    }
    return fits
        ? create(title, lastWidth, lastHeight)
        : create(title, Math.round(height * ASPECT), height);
  }

  /**
   * Opens a window of a size in the desktop's own units.
   *
   * @throws MissingRequirementException if there is no display, or Vulkan cannot draw on it
   */
  public static Window open(String title, int width, int height) {
    startVideo();
    return create(title, width, height);
  }

  /**
   * Names the window system that a window would open on, such as "x11" or "windows".
   *
   * @throws MissingRequirementException if there is no display
   */
  public static String displayDriver() {
    startVideo();
    String driver = String.valueOf(SDLVideo.SDL_GetCurrentVideoDriver());
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return driver;
  }

  /**
   * Takes the waiting events, and passes each on. While the window cannot be seen nothing paces the
   * loop, so this sleeps until an event comes, for a tenth of a second at most.
   */
  public void poll(EventQueue.Listener listener) {
    if (pixelWidth == 0 || pixelHeight == 0 || has(SDL_WINDOW_OCCLUDED)) {
      events.await(HIDDEN_SLEEP_MILLISECONDS);
    }
    this.listener = listener;
    events.drain(dispatch);
    measure();
  }

  /** The mode that was last asked for, by {@link #setMode} or with F11. */
  public DisplayMode mode() {
    return mode;
  }

  /** Asks the desktop for a mode. The new size arrives with a later {@link #poll}. */
  public void setMode(DisplayMode next) {
    if (next == mode) {
      return;
    }
    mode = next;
    if (next != DisplayMode.WINDOWED) {
      lastFull = next;
      int display = SDLVideo.SDL_GetDisplayForWindow(handle);
      // Where a display cannot be taken, as on Wayland, SDL covers it as for no mode.
      SDLVideo.SDL_SetWindowFullscreenMode(
          handle,
          next == DisplayMode.FULLSCREEN ? SDLVideo.SDL_GetDesktopDisplayMode(display) : null);
    }
    SDLVideo.SDL_SetWindowFullscreen(handle, next != DisplayMode.WINDOWED);
  }

  /** Waits for the desktop to grant the mode. SDL takes one back that no poll soon confirms. */
  public void awaitMode() {
    if (mode != DisplayMode.WINDOWED) {
      SDLVideo.SDL_SyncWindow(handle);
    }
  }

  /** A count that rises when the player changes {@link #width} or {@link #height}. */
  public int resizes() {
    return resizes;
  }

  /** Its width in the desktop's units, when it is neither maximised nor on the full screen. */
  public int width() {
    return width;
  }

  /** Its height, likewise. */
  public int height() {
    return height;
  }

  /** Takes the window off the screen, while what draws to it is still being shut down. */
  public void hide() {
    SDLVideo.SDL_HideWindow(handle);
  }

  /** Does as the player's closing it does, from any thread. */
  public void requestClose() {
    closeRequested = true;
  }

  /** Whether the player has closed the window. */
  public boolean closeRequested() {
    return closeRequested;
  }

  @Override
  public int pixelWidth() {
    return pixelWidth;
  }

  @Override
  public int pixelHeight() {
    return pixelHeight;
  }

  @Override
  public List<String> instanceExtensions() {
    PointerBuffer names = SDLVulkan.SDL_Vulkan_GetInstanceExtensions();
    if (names == null) {
      throw cannotDraw();
    }
    List<String> extensions = new ArrayList<>();
    for (int i = 0; i < names.remaining(); i++) {
      extensions.add(names.getStringUTF8(i));
    }
    return List.copyOf(extensions);
  }

  @Override
  public long createSurface(long instance) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      long surface = stack.nmalloc(Long.BYTES, Long.BYTES);
      if (!SDLVulkan.nSDL_Vulkan_CreateSurface(handle, instance, MemoryUtil.NULL, surface)) {
        throw cannotDraw();
      }
      return MemoryUtil.memGetLong(surface);
    }
  }

  @Override
  public void close() {
    SDLVideo.SDL_DestroyWindow(handle);
    MemoryUtil.nmemFree(sizeOut);
    events.close();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
  }

  private void dispatch(int type, long event) {
    if (type == SDL_EVENT_QUIT || type == SDL_EVENT_WINDOW_CLOSE_REQUESTED) {
      closeRequested = true;
    } else if (type == SDL_EVENT_KEY_DOWN
        && SDL_KeyboardEvent.nscancode(event) == SDL_SCANCODE_F11
        && !SDL_KeyboardEvent.nrepeat(event)) {
      setMode(mode == DisplayMode.WINDOWED ? lastFull : DisplayMode.WINDOWED);
    } else if (type == SDLEvents.SDL_EVENT_WINDOW_RESIZED) {
      resized(SDL_WindowEvent.ndata1(event), SDL_WindowEvent.ndata2(event));
    }
    // The pointer would otherwise sit in the middle of the view for the whole flight.
    switch (type) {
      case SDL_EVENT_KEY_DOWN, SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN -> SDLMouse.SDL_HideCursor();
      case SDLEvents.SDL_EVENT_MOUSE_MOTION -> SDLMouse.SDL_ShowCursor();
      default -> {}
    }
    listener.handle(type, event);
  }

  private void resized(int newWidth, int newHeight) {
    boolean plain =
        mode == DisplayMode.WINDOWED
            && !has(SDL_WINDOW_FULLSCREEN | SDLVideo.SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED);
    if (plain && (newWidth != width || newHeight != height)) {
      width = newWidth;
      height = newHeight;
      resizes++;
    }
  }

  private void measure() {
    boolean shown =
        !has(SDL_WINDOW_MINIMIZED)
            && SDLVideo.nSDL_GetWindowSizeInPixels(handle, sizeOut, sizeOut + Integer.BYTES);
    pixelWidth = shown ? MemoryUtil.memGetInt(sizeOut) : 0;
    pixelHeight = shown ? MemoryUtil.memGetInt(sizeOut + Integer.BYTES) : 0;
  }

  private boolean has(long flag) {
    return (SDLVideo.SDL_GetWindowFlags(handle) & flag) != 0;
  }

  private static void startVideo() {
    // Desktops group and label windows by this; it would otherwise be "java".
    SDLHints.SDL_SetHint(SDLHints.SDL_HINT_APP_ID, "fulmar");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO)) {
      if (!INVISIBLE_DRIVERS.contains(String.valueOf(SDLVideo.SDL_GetCurrentVideoDriver()))) {
        return;
      }
      SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    throw new MissingRequirementException(
        "There is no display to open a window on.",
        "Start the game from a desktop session (on Linux, DISPLAY or WAYLAND_DISPLAY must name a"
            + " running one), or use 'fulmar shot' or 'fulmar fly', which need no display.");
  }

  private static Window create(String title, int width, int height) {
    long flags = SDL_WINDOW_VULKAN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY;
    long handle = SDLVideo.SDL_CreateWindow(title, width, height, flags);
    if (handle == MemoryUtil.NULL) {
      MissingRequirementException failure = cannotDraw();
      SDL_QuitSubSystem(SDL_INIT_VIDEO);
      throw failure;
    }
    return new Window(handle, width, height);
  }

  private static MissingRequirementException cannotDraw() {
    return new MissingRequirementException(
        "No Vulkan driver can draw in a window here (" + SDL_GetError() + ").",
        "Install or update your graphics driver; on Debian or Ubuntu, run 'sudo apt install"
            + " mesa-vulkan-drivers'.");
  }
}
