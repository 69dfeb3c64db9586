package fulmar.assets.terrain;

import java.util.List;

/** What a field is given over to. */
public enum Crop {
  /** There is no field here. */
  NONE,
  PASTURE,
  /** Grass, mown in swaths. */
  HAY,
  WHEAT,
  STUBBLE,
  /** Bare, furrowed earth. */
  PLOUGH,
  /** Oilseed in yellow flower. */
  RAPE,
  /** Rows of beet, potatoes or cane. */
  GREENS;

  /** The number of shades in which each crop comes. */
  public static final int SHADES = 32;

  private static final List<Crop> ALL = List.of(values());

  /** Returns the crop at the sample nearest to a point. */
  public static Crop at(Terrain terrain, double x, double z) {
    double east = Terrain.CELL * Math.rint((x - terrain.originX()) / Terrain.CELL);
    double south = Terrain.CELL * Math.rint((z - terrain.originZ()) / Terrain.CELL);
    double code = terrain.layer(Layer.CROP, terrain.originX() + east, terrain.originZ() + south);
    return ALL.get((int) Math.round(255 * code) / SHADES);
  }

  /** Returns the value of {@link Layer#CROP} for this crop in a shade below {@link #SHADES}. */
  public double code(int shade) {
    return (ALL.indexOf(this) * SHADES + shade) / 255.0;
  }
}
