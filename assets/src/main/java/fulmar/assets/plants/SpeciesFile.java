package fulmar.assets.plants;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Table;
import fulmar.assets.mesh.Color;
import fulmar.assets.terrain.Biome;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads a species from its TOML file. */
final class SpeciesFile {
  private static final float UNLIMITED = Float.POSITIVE_INFINITY;

  /** The radius of a bush's stems, as a share of its height. */
  private static final float STEM = 0.02f;

  private static final double USUAL_SLOPE = Math.toRadians(40);

  private SpeciesFile() {}

  static Species read(Table file) {
    int seed = file.integer("seed");
    Species.Shape shape = shape(file.table("shape"));
    boolean living = shape.form().kind().living();
    return new Species(
        seed,
        shape,
        living ? foliage(file.table("foliage")) : surface(file.table("surface")),
        niche(file));
  }

  private static Species.Shape shape(Table table) {
    var form = table.choice("form", Species.Form.class);
    if (form.kind() != Species.Kind.TREE) {
      double height = table.quantity("height", LENGTH, 0.2, 25);
      // Whatever lies along the ground needs room to be longer than it is high.
      boolean lying = form == Species.Form.HEDGE || form.kind() == Species.Kind.PROP;
      double radius = table.quantity("radius", LENGTH, lying ? height : 0.2, 25);
      return new Species.Shape(form, (float) height, (float) radius, 0, STEM * (float) height, 0);
    }
    // At its largest, a tree must stay under the 64 m above which aircraft look for none.
    double height = table.quantity("height", LENGTH, 0.5, 40);
    return new Species.Shape(
        form,
        (float) height,
        (float) table.quantity("crown_radius", LENGTH, 0.2, 25),
        (float) table.quantity("crown_base", LENGTH, 0, 0.9 * height),
        (float) table.quantity("trunk_radius", LENGTH, 0.01, 5),
        (float) table.quantity("lean", LENGTH, 0, height / 2, 0));
  }

  private static Species.Foliage surface(Table table) {
    Color colour = albedo(table, "colour");
    Color accent = table.has("accent") ? albedo(table, "accent") : colour;
    return new Species.Foliage(accent, colour, accent, 0, 0);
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

  private static Species.Niche niche(Table file) {
    Table table = file.tableOrEmpty("niche");
    return new Species.Niche(
        biomes(file),
        range(
            table,
            "moisture",
            share(table, "min_moisture", 0),
            share(table, "max_moisture", UNLIMITED)),
        lengths(table, "altitude"),
        lengths(table, "shore"),
        (float)
            table.quantity("max_slope", ANGLE, Math.toRadians(1), Math.toRadians(80), USUAL_SLOPE),
        (float) table.quantity("stand_size", LENGTH, 10, 10_000, 0),
        share(table, "forest_share", 0),
        share(table, "edge_share", 0),
        share(table, "open_share", 0),
        shares(table, Habitat.Ground.class, "_share"),
        shares(file.tableOrEmpty("planted"), Planting.Kind.class, ""));
  }

  private static List<Biome> biomes(Table file) {
    List<Biome> all = List.of(Biome.values());
    if (!file.has("biomes")) {
      return all;
    }
    List<String> words = all.stream().map(SpeciesFile::word).toList();
    String choices = String.join(", ", words);
    var named = EnumSet.noneOf(Biome.class);
    for (String typed : file.texts("biomes")) {
      int index = words.indexOf(typed.strip().toLowerCase(Locale.ROOT));
      if (index < 0) {
        throw file.problem("biomes", "\"" + typed + "\" is not a biome: choose from " + choices);
      }
      named.add(all.get(index));
    }
    if (named.isEmpty()) {
      throw file.problem("biomes", "name some of " + choices + ", or leave it out for them all");
    }
    return List.copyOf(named);
  }

  /** Reads an optional share for each constant, under its name and a suffix. */
  private static <E extends Enum<E>> Map<E, Float> shares(
      Table table, Class<E> type, String suffix) {
    var shares = new EnumMap<E, Float>(type);
    for (E constant : type.getEnumConstants()) {
      float share = share(table, word(constant) + suffix, 0);
      if (share > 0) {
        shares.put(constant, share);
      }
    }
    return shares;
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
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
