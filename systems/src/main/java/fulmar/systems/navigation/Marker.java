package fulmar.systems.navigation;

/** A place that the map, the minimap and the HUD point out. Add it to the {@link Markers}. */
public final class Marker {
  /** How the maps show it. */
  public enum Sign {
    /** As they show a mission's goal. */
    FLAG,
    /** As something to be found. */
    STAR,
    /** As one of many. */
    DOT,
    /** As a circle of its radius. */
    AREA
  }

  private final int colour;
  private Sign sign = Sign.STAR;
  private String name;
  private double x;
  private double y;
  private double z;
  private boolean shown;
  private boolean leading;
  private double radius;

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

  /** Has the HUD lead the way to it, as to the waypoint. It marks a thing of this radius. */
  public void lead(double metres) {
    leading = true;
    sign = Sign.FLAG;
    radius = metres;
  }

  /** Has the maps show it as a circle of this radius, within which something is to be found. */
  public void enclose(double metres) {
    sign = Sign.AREA;
    radius = metres;
  }

  /** Sets how the maps show it. */
  public void setSign(Sign shownAs) {
    sign = shownAs;
  }

  /** How the maps show it. */
  public Sign sign() {
    return sign;
  }

  /** Whether the HUD leads the way to it. Otherwise it is only on the map and the minimap. */
  public boolean leading() {
    return leading;
  }

  /** The radius of what it marks. */
  public double radius() {
    return radius;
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
