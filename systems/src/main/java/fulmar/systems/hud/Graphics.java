package fulmar.systems.hud;

import java.util.List;

/** The resource through which the pause menu asks the loop for another kind of picture. */
public final class Graphics {
  private static final int LEVELS = 4;

  private List<Integer> sampleCounts = List.of(1, 2, 4, 8);
  private int quality = 2;
  private int samples = 4;
  private float renderScale = 1;
  private boolean pending;

  Graphics() {}

  /** Says how the picture is drawn at the start, and the samples that the device can do. */
  public void describe(int quality, int samples, float renderScale, List<Integer> sampleCounts) {
    this.quality = quality;
    this.samples = samples;
    this.renderScale = renderScale;
    this.sampleCounts = List.copyOf(sampleCounts);
  }

  /** The quality that is wanted, from 0 for low to 3 for ultra. */
  public int quality() {
    return quality;
  }

  /** The samples per pixel that are wanted. */
  public int samples() {
    return samples;
  }

  /** The scene's size that is wanted, over the window's. */
  public float renderScale() {
    return renderScale;
  }

  /** Says whether the picture has yet to become what is wanted. */
  public void setPending(boolean pending) {
    this.pending = pending;
  }

  boolean pending() {
    return pending;
  }

  void stepQuality(int step) {
    quality = Math.clamp(quality + step, 0, LEVELS - 1);
  }

  void stepSamples(int step) {
    samples =
        sampleCounts.get(
            Math.clamp(sampleCounts.indexOf(samples) + step, 0, sampleCounts.size() - 1));
  }

  /** Goes by quarters, from a half to twice. */
  void stepRenderScale(int step) {
    renderScale = Math.clamp(Math.round(4 * renderScale) + step, 2, 8) / 4f;
  }
}
