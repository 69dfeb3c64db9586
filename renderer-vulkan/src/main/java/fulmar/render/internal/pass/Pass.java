package fulmar.render.internal.pass;

import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Resources;

/**
 * One kind of thing in the scene. Its constructor makes all that it will need from a {@link
 * PassSetup}, whose resources the renderer closes. Constructors run side by side, on other threads
 * than the frames', so what they share must not change. Each step is taken by every pass before the
 * next step starts, and none may allocate.
 */
public interface Pass {
  /** Returns its name in timings. */
  String name();

  /**
   * Does a small part of what would make the first {@link #prepare} slow, and returns whether there
   * is more. A loading screen draws between the parts. Where there is none, this is never called.
   */
  default boolean warmUp(FrameState frame, Commands commands) {
    return false;
  }

  /**
   * Makes its textures that have the scene's size, before the first frame of that size. The GPU is
   * idle, and {@code canvases} is closed at the next change.
   */
  default void resize(Resources canvases, int width, int height) {}

  /** Fills per-frame buffers and runs compute shaders, with the barriers that its draws need. */
  default void prepare(FrameState frame, Commands commands) {}

  /** Draws what casts shadows into one cascade, with a {@link PassSetup#shadowPipeline}. */
  default void drawShadow(FrameState frame, int cascade, Commands commands) {}

  /** Draws what is opaque, with a {@link PassSetup#scenePipeline}. */
  default void drawScene(FrameState frame, Commands commands) {}

  /** Draws what is blended, over everything opaque and the sky. */
  default void drawTransparent(FrameState frame, Commands commands) {}

  /** Works on targets of its own, now that {@code distances.glsl} is current. */
  default void afterScene(FrameState frame, Commands commands) {}

  /** Draws what is blended and needs {@code distances.glsl}, with a scene pipeline. */
  default void drawOverScene(FrameState frame, Commands commands) {}

  /** Reports the indirect draws of a finished frame, whose read-back buffers are now current. */
  default void count(Tally tally) {}
}
