package fulmar.game.window;

import static org.lwjgl.sdl.SDLEvents.nSDL_PollEvent;
import static org.lwjgl.sdl.SDLEvents.nSDL_WaitEventTimeout;

import org.lwjgl.sdl.SDL_Event;

/** Reads SDL's events into one reused buffer, so that polling allocates nothing. */
public final class EventQueue implements AutoCloseable {
  /** Takes events as they are read. */
  public interface Listener {
    /** Handles the {@code SDL_Event} at an address, which is valid only during the call. */
    void handle(int type, long event);

    /** Whether the event just handled must take effect in a frame before the next is read. */
    default boolean needsFrame() {
      return false;
    }
  }

  private final SDL_Event buffer = SDL_Event.calloc();
  private boolean interrupted;

  /** Allocates the buffer. */
  public EventQueue() {}

  /** Hands over the waiting events in order, until none is left or the listener needs a frame. */
  public void drain(Listener listener) {
    long event = buffer.address();
    // SDL reads no newer event until the batch that was interrupted has been polled to its end.
    for (int batches = interrupted ? 2 : 1; batches > 0; batches--) {
      while (nSDL_PollEvent(event)) {
        listener.handle(SDL_Event.ntype(event), event);
        interrupted = listener.needsFrame();
        if (interrupted) {
          return;
        }
      }
    }
    interrupted = false;
  }

  /** Sleeps until an event is waiting, or the time is up. */
  void await(int milliseconds) {
    nSDL_WaitEventTimeout(0, milliseconds);
  }

  @Override
  public void close() {
    buffer.free();
  }
}
