package fulmar.assets.airports.internal;

import fulmar.assets.mesh.Color;

/** The linear albedos of airports' buildings. */
final class Palette {
  static final Color WHITE = new Color(0.74f, 0.74f, 0.72f);
  static final Color PLASTER = new Color(0.64f, 0.6f, 0.52f);
  static final Color CONCRETE = new Color(0.33f, 0.32f, 0.29f);
  static final Color STONE = new Color(0.2f, 0.19f, 0.175f);
  static final Color TIN = new Color(0.25f, 0.27f, 0.285f);
  static final Color SILVER = new Color(0.38f, 0.4f, 0.42f);
  static final Color SLATE = new Color(0.075f, 0.082f, 0.095f);
  static final Color TILE = new Color(0.25f, 0.08f, 0.045f);
  static final Color TIMBER = new Color(0.2f, 0.125f, 0.07f);
  static final Color PLANK = new Color(0.3f, 0.255f, 0.19f);
  static final Color TURF = new Color(0.095f, 0.12f, 0.05f);
  static final Color DARK = new Color(0.025f, 0.026f, 0.028f);
  static final Color PANE = new Color(0.015f, 0.03f, 0.04f);
  static final Color TINTED = new Color(0.04f, 0.1f, 0.13f);
  static final Color RED = new Color(0.5f, 0.035f, 0.025f);
  static final Color ORANGE = new Color(0.8f, 0.2f, 0.02f);
  static final Color YELLOW = new Color(0.7f, 0.47f, 0.03f);
  static final Color NAVY_GREY = new Color(0.235f, 0.26f, 0.285f);

  private Palette() {}
}
