package fulmar.systems.navigation;

/** A place that the map, the minimap and the HUD point out. Add it to the {@link Markers}. */
public final class Marker {
  private final int colour;
  private String name;
  private double x;
  private double y;
  private double z;
  private boolean shown;

  /**
   * Makes one that is not shown until it is placed.
   *
   * @param name a translation key
   * @param colour sRGB, as {@code 0xRRGGBBAA}
   */
  public Marker(String name, int colour) {
    this.name = name;
    this.colour = colour;
  }

  /** Shows it at a place in the world. */
  public void place(double east, double height, double south) {
    x = east;
    y = height;
    z = south;
    shown = true;
  }

  /** Hides it until it is placed again. */
  public void hide() {
    shown = false;
  }

  /** Gives it another translation key. */
  public void rename(String key) {
    name = key;
  }

  /** Whether it has a place. */
  public boolean shown() {
    return shown;
  }

  /** The translation key of its name. */
  public String name() {
    return name;
  }

  /** Its colour, as {@code 0xRRGGBBAA}. */
  public int colour() {
    return colour;
  }

  /** Its east position. */
  public double x() {
    return x;
  }

  /** Its height above the sea. */
  public double y() {
    return y;
  }

  /** Its south position. */
  public double z() {
    return z;
  }
}
