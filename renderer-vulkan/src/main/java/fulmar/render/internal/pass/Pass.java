package fulmar.render.internal.pass;

import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Resources;

/**
 * One kind of thing in the scene. Its constructor makes all that it will need from a {@link
 * PassSetup}, whose resources the renderer closes. Constructors run side by side, on other threads
 * than the frames', so what they share must not change. Each step is taken by every pass before the
 * next step starts, and none may allocate. A pass that is switched off still prepares, since others
 * may read what it makes there.
 */
public interface Pass {
  /** Returns its name in timings, toggles and debuggers. */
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

  /** Lays down the depth of what hides much, so that no pass shades what lies behind it. */
  default void drawOccluders(FrameState frame, Commands commands) {}

  /** Draws what is opaque, with a {@link PassSetup#scenePipeline}. */
  default void drawScene(FrameState frame, Commands commands) {}

  /**
   * Returns whether this frame needs its {@link #afterScene}, or {@code distances.glsl}. If no pass
   * does, the scene is drawn without that break. It is asked after {@link #prepare}, and only of a
   * pass that has {@link #afterScene}, {@link #drawWater} or {@link #drawOverScene}.
   */
  default boolean readsScene(FrameState frame) {
    return true;
  }

  /** Works on targets of its own, now that the opaque scene and its distances can be read. */
  default void afterScene(FrameState frame, Commands commands) {}

  /** Shades water, whose depth {@link #drawScene} has laid, now that what it mirrors is known. */
  default void drawWater(FrameState frame, Commands commands) {}

  /** Draws the sky, and then what is blended and lies behind the clouds. It writes no depth. */
  default void drawTransparent(FrameState frame, Commands commands) {}

  /** Draws the clouds, and then what is blended in front of them, with a scene pipeline. */
  default void drawOverScene(FrameState frame, Commands commands) {}

  /** Reports the indirect draws of a finished frame, whose read-back buffers are now current. */
  default void count(Tally tally) {}
}
