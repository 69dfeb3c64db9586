package fulmar.render.internal.device;

import org.jspecify.annotations.Nullable;

/** Where finished pictures go. */
public sealed interface Output extends AutoCloseable permits Offscreen, Swapchain {
  /** Returns the {@code VK_FORMAT} of the pictures, which never changes. */
  int format();

  /** Returns what to draw the next picture to, or null if there is nothing for now. */
  @Nullable Target acquire();

  /** Ends the recording that drew to the acquired target, submits it and passes the picture on. */
  void deliver(Frames frames);

  @Override
  void close();
}
