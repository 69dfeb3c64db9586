package fulmar.render.frame;

/** How much work a frame may take. Every level runs the same code, with other numbers. */
public enum Quality {
  /** For software rendering and old integrated graphics. */
  LOW(1, 0.4f, 2, 512, 1, 250, 1),
  /** For integrated graphics. */
  MEDIUM(2, 0.7f, 3, 1024, 4, 900, 4),
  /** For a discrete card. */
  HIGH(4, 1f, 4, 2048, 9, 2000, 8),
  /** For a fast card. */
  ULTRA(8, 1.5f, 4, 4096, 16, 3500, 16);

  private final int msaa;
  private final float detail;
  private final int shadowCascades;
  private final int shadowSize;
  private final int shadowTaps;
  private final float shadowDistance;
  private final float anisotropy;

  Quality(
      int msaa,
      float detail,
      int shadowCascades,
      int shadowSize,
      int shadowTaps,
      float shadowDistance,
      float anisotropy) {
    this.msaa = msaa;
    this.detail = detail;
    this.shadowCascades = shadowCascades;
    this.shadowSize = shadowSize;
    this.shadowTaps = shadowTaps;
    this.shadowDistance = shadowDistance;
    this.anisotropy = anisotropy;
  }

  /** Returns its rank, from 0 for {@link #LOW} to 3 for {@link #ULTRA}. */
  public int level() {
    return switch (this) {
      case LOW -> 0;
      case MEDIUM -> 1;
      case HIGH -> 2;
      case ULTRA -> 3;
    };
  }

  /** Returns the samples per pixel that suit this level. */
  public int msaa() {
    return msaa;
  }

  /** Returns the factor on the distances at which detail is dropped: 1 at {@link #HIGH}. */
  public float detail() {
    return detail;
  }

  /** Returns the number of shadow maps. */
  public int shadowCascades() {
    return shadowCascades;
  }

  /** Returns the side of one shadow map, in texels. */
  public int shadowSize() {
    return shadowSize;
  }

  /** Returns how many filtered samples soften a shadow's edge. */
  public int shadowTaps() {
    return shadowTaps;
  }

  /** Returns how far from the camera the shadow maps reach, in metres. */
  public float shadowDistance() {
    return shadowDistance;
  }

  /** Returns the most samples that a texture seen at a slant takes. */
  public float anisotropy() {
    return anisotropy;
  }
}
