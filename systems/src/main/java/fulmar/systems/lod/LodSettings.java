package fulmar.systems.lod;

import fulmar.ecs.App;

/** The resource that says how far detail reaches. A change takes effect in the next frame. */
public final class LodSettings {
  private static final int USUAL_BUDGET = 512;

  private float detail = 1;
  private int budget = USUAL_BUDGET;
  private boolean enabled = true;

  private LodSettings() {}

  /** The application's settings. */
  public static LodSettings of(App app) {
    return app.resource(LodSettings.class, LodSettings::new);
  }

  /** The factor on every distance: 1 at high quality. */
  public float detail() {
    return detail;
  }

  /** Sets that factor. Give the renderer's own, or chunks may change before their trees fade. */
  public void setDetail(float factor) {
    if (!(factor > 0)) {
      throw new IllegalArgumentException("Detail is a factor above 0, not " + factor);
    }
    detail = factor;
  }

  /**
   * The chunks that are tested, and so may change, in one frame. More are if the camera would
   * outrun them, and all are after a teleport or a change of detail.
   */
  public int budget() {
    return budget;
  }

  /** Sets that number. */
  public void setBudget(int chunks) {
    if (chunks < 1) {
      throw new IllegalArgumentException("The budget is at least 1 chunk, not " + chunks);
    }
    budget = chunks;
  }

  /** Whether what is distant is simplified. */
  public boolean enabled() {
    return enabled;
  }

  /** False draws trees, land, buildings and models in full, to measure what simplifying saves. */
  public void setEnabled(boolean simplify) {
    enabled = simplify;
  }
}
