package fulmar.game.input;

import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLKeyboard;
import org.lwjgl.sdl.SDLMouse;
import org.lwjgl.sdl.SDLStdinc;
import org.lwjgl.sdl.SDLVideo;

/** The game's window, as input needs it. Without one, all of this does nothing. */
final class Pane {
  private final int id;
  private final IntBuffer width = BufferUtils.createIntBuffer(1).put(0, 1);
  private final IntBuffer height = BufferUtils.createIntBuffer(1).put(0, 1);
  private boolean holdsMouse;
  private boolean takesText;

  Pane() {
    PointerBuffer windows =
        SDLInit.SDL_WasInit(SDLInit.SDL_INIT_VIDEO) == 0 ? null : SDLVideo.SDL_GetWindows();
    id = windows == null || !windows.hasRemaining() ? 0 : SDLVideo.SDL_GetWindowID(windows.get(0));
    if (windows != null) {
      SDLStdinc.nSDL_free(windows.address());
    }
    measure();
  }

  /** Reads its size in points, which are the mouse's units at any pixel density. */
  void measure() {
    if (window() != 0) {
      SDLVideo.SDL_GetWindowSize(window(), width, height);
    }
  }

  float width() {
    return Math.max(1, width.get(0));
  }

  float height() {
    return Math.max(1, height.get(0));
  }

  /** Hides the pointer and keeps it in the window, or frees it. */
  void holdMouse(boolean hold) {
    if (hold != holdsMouse && window() != 0) {
      SDLMouse.SDL_SetWindowRelativeMouseMode(window(), hold);
    }
    holdsMouse = hold;
  }

  /** Switches the input method on, and any keyboard that the system draws, or off. */
  void takeText(boolean take) {
    if (take && !takesText && window() != 0) {
      SDLKeyboard.SDL_StartTextInput(window());
    } else if (!take && takesText && window() != 0) {
      SDLKeyboard.SDL_StopTextInput(window());
    }
    takesText = take;
  }

  private long window() {
    return id == 0 ? 0 : SDLVideo.SDL_GetWindowFromID(id);
  }
}
