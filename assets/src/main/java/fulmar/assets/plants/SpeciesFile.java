package fulmar.assets.plants;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Table;
import fulmar.assets.mesh.Color;
import java.util.Arrays;

/** Reads a species from its TOML file. */
final class SpeciesFile {
  private static final float UNLIMITED = Float.POSITIVE_INFINITY;

  private SpeciesFile() {}

  static Species read(Table file) {
    return new Species(
        file.integer("seed"),
        shape(file.table("shape")),
        foliage(file.table("foliage")),
        niche(file.table("niche")));
  }

  private static Species.Shape shape(Table table) {
    double height = table.quantity("height", LENGTH, 0.5, 100);
    return new Species.Shape(
        table.choice("form", Species.Form.class),
        (float) height,
        (float) table.quantity("crown_radius", LENGTH, 0.2, 25),
        (float) table.quantity("crown_base", LENGTH, 0, 0.9 * height),
        (float) table.quantity("trunk_radius", LENGTH, 0.01, 5),
        (float) table.quantity("lean", LENGTH, 0, height / 2, 0));
  }

  private static Species.Foliage foliage(Table table) {
    Color leaf = albedo(table, "leaf");
    double leafSize = table.number("leaf_size", 0.15);
    if (leafSize < 0.05 || leafSize > 0.3) {
      throw table.problem("leaf_size", "give a number from 0.05 to 0.3");
    }
    return new Species.Foliage(
        leaf,
        albedo(table, "bark"),
        table.has("blossom") ? albedo(table, "blossom") : leaf,
        (float) leafSize,
        share(table, "blossom_share", 0));
  }

  private static Species.Niche niche(Table table) {
    return new Species.Niche(
        range(
            table,
            "moisture",
            share(table, "min_moisture", 0),
            share(table, "max_moisture", UNLIMITED)),
        lengths(table, "altitude"),
        lengths(table, "shore"),
        (float) table.quantity("max_slope", ANGLE, Math.toRadians(1), Math.toRadians(80)),
        (float) table.quantity("stand_size", LENGTH, 10, 10_000, 0),
        share(table, "forest_share", 0),
        share(table, "edge_share", 0),
        share(table, "open_share", 0));
  }

  private static Species.Range lengths(Table table, String name) {
    return range(
        table,
        name,
        (float) table.quantity("min_" + name, LENGTH, 0, 100_000, 0),
        (float) table.quantity("max_" + name, LENGTH, 0, 100_000, UNLIMITED));
  }

  private static Species.Range range(Table table, String name, float min, float max) {
    if (max <= min) {
      throw table.problem("max_" + name, "make this greater than min_" + name);
    }
    return new Species.Range(min, max);
  }

  private static float share(Table table, String key, float fallback) {
    if (!table.has(key)) {
      return fallback;
    }
    double share = table.number(key);
    if (share < 0 || share > 1) {
      throw table.problem(key, "give a number from 0 to 1");
    }
    return (float) share;
  }

  private static Color albedo(Table table, String key) {
    double[] rgb = table.numbers(key, 3);
    if (Arrays.stream(rgb).anyMatch(part -> part < 0 || part > 1)) {
      throw table.problem(key, "give linear red, green and blue, each from 0 to 1");
    }
    return new Color((float) rgb[0], (float) rgb[1], (float) rgb[2]);
  }
}
