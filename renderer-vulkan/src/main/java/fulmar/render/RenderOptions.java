package fulmar.render;

import fulmar.render.frame.Quality;
import fulmar.render.host.DeviceRequirements;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How a renderer is set up. Start from {@link #of}.
 *
 * @param quality how much work a frame may take
 * @param msaa samples per pixel: 1, 2, 4 or 8, lowered to the nearest that the device has
 * @param renderScale the scene's sides over the picture's, from 0.5 to 2; the UI is never scaled
 * @param validate whether to run Vulkan's validation layer, with synchronisation checks
 * @param cpuOnly whether frames are recorded and never submitted, to measure the CPU alone
 * @param vsync whether a window waits for the display
 * @param gpu a device's index or a part of its name; null leaves it to {@code FULMAR_GPU}, and then
 *     takes the best
 * @param cacheFolder where compiled shaders and pipelines are kept; null keeps none
 * @param requirements what others ask of the device
 */
public record RenderOptions(
    Quality quality,
    int msaa,
    float renderScale,
    boolean validate,
    boolean cpuOnly,
    boolean vsync,
    @Nullable String gpu,
    @Nullable Path cacheFolder,
    DeviceRequirements requirements) {
  /** The least render scale. */
  public static final float LEAST_SCALE = 0.5f;

  /** The greatest render scale. */
  public static final float GREATEST_SCALE = 2;

  /** Checks the sample count and the render scale. */
  public RenderOptions {
    if (msaa != 1 && msaa != 2 && msaa != 4 && msaa != 8) {
      throw new IllegalArgumentException("MSAA is 1, 2, 4 or 8, not " + msaa + ".");
    }
    if (!(renderScale >= LEAST_SCALE && renderScale <= GREATEST_SCALE)) {
      throw new IllegalArgumentException(
          "The render scale is from 0.5 to 2, not " + renderScale + ".");
    }
  }

  /** Returns the usual options for a quality level, with that level's MSAA. */
  public static RenderOptions of(Quality quality) {
    return new RenderOptions(
        quality, quality.msaa(), 1, false, false, true, null, null, DeviceRequirements.NONE);
  }

  /** Returns a copy with another quality, and the same sample count. */
  public RenderOptions withQuality(Quality quality) {
    return new RenderOptions(
        quality, msaa, renderScale, validate, cpuOnly, vsync, gpu, cacheFolder, requirements);
  }

  /** Returns a copy with another sample count. */
  public RenderOptions withMsaa(int msaa) {
    return new RenderOptions(
        quality, msaa, renderScale, validate, cpuOnly, vsync, gpu, cacheFolder, requirements);
  }

  /** Returns a copy with another render scale. */
  public RenderOptions withRenderScale(float renderScale) {
    return new RenderOptions(
        quality, msaa, renderScale, validate, cpuOnly, vsync, gpu, cacheFolder, requirements);
  }

  /** Returns a copy with validation on or off. */
  public RenderOptions withValidation(boolean validate) {
    return new RenderOptions(
        quality, msaa, renderScale, validate, cpuOnly, vsync, gpu, cacheFolder, requirements);
  }

  /** Returns a copy with submission off or on. */
  public RenderOptions withCpuOnly(boolean cpuOnly) {
    return new RenderOptions(
        quality, msaa, renderScale, validate, cpuOnly, vsync, gpu, cacheFolder, requirements);
  }

  /** Returns a copy with vsync on or off. */
  public RenderOptions withVsync(boolean vsync) {
    return new RenderOptions(
        quality, msaa, renderScale, validate, cpuOnly, vsync, gpu, cacheFolder, requirements);
  }

  /** Returns a copy with a choice of device. */
  public RenderOptions withGpu(@Nullable String gpu) {
    return new RenderOptions(
        quality, msaa, renderScale, validate, cpuOnly, vsync, gpu, cacheFolder, requirements);
  }

  /** Returns a copy with a cache folder. */
  public RenderOptions withCacheFolder(Path cacheFolder) {
    return new RenderOptions(
        quality, msaa, renderScale, validate, cpuOnly, vsync, gpu, cacheFolder, requirements);
  }

  /** Returns a copy with outside requirements. */
  public RenderOptions withRequirements(DeviceRequirements requirements) {
    return new RenderOptions(
        quality, msaa, renderScale, validate, cpuOnly, vsync, gpu, cacheFolder, requirements);
  }
}
