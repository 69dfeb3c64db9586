package fulmar.assets.aircraft.internal;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.AREA;
import static fulmar.assets.content.Dimension.FORCE;
import static fulmar.assets.content.Dimension.LENGTH;
import static fulmar.assets.content.Dimension.MASS;
import static fulmar.assets.content.Dimension.POWER;
import static fulmar.assets.content.Dimension.SPEED;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.AircraftSpec.Engines;
import fulmar.assets.aircraft.AircraftSpec.Gear;
import fulmar.assets.aircraft.AircraftSpec.Handling;
import fulmar.assets.aircraft.AircraftSpec.Livery;
import fulmar.assets.aircraft.AircraftSpec.Shape;
import fulmar.assets.aircraft.AircraftSpec.WingPosition;
import fulmar.assets.aircraft.Price;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Dimension;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.content.internal.Values;
import fulmar.assets.mesh.Color;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * Reads an aircraft's file. The range given for each figure is what real aircraft span, which
 * settles whether the comma in "2,550 lb" marks thousands.
 */
public final class AircraftFile {
  private static final int MOST_ENGINES = 8;
  private static final int MOST_BLADES = 8;
  private static final int DEAREST = 1_000_000;

  /** What fills in a price that names only one of the two. */
  private static final int COINS_A_STAR = 250;

  private AircraftFile() {}

  /** Reads every mod's {@code aircraft} folder and some loose files, as {@link #read} does each. */
  public static Catalog<AircraftSpec> load(Mods mods, Catalog<?> airports, Map<Id, Path> loose) {
    Catalog<AircraftSpec> fleet =
        Catalog.load(mods, "aircraft", "aircraft", (id, file) -> read(file, airports, id.mod()));
    var all = new LinkedHashMap<Id, AircraftSpec>();
    fleet.ids().forEach(id -> all.put(id, fleet.get(id)));
    loose.forEach((id, path) -> all.put(id, Table.read(path, t -> read(t, airports, id.mod()))));
    return Catalog.of("aircraft", all);
  }

  /**
   * Reads an aircraft, and refuses one that cannot fly.
   *
   * @param airports those that {@code home} and {@code away} may name
   * @param mod the mod in which a bare airport id is sought first
   * @throws fulmar.assets.content.ContentException with the file, the line and the fix
   */
  public static AircraftSpec read(Table table, Catalog<?> airports, String mod) {
    double span = table.quantity("span", LENGTH, 2, 120);
    AircraftSpec spec =
        new AircraftSpec(
            name(table),
            table.choice("wing", WingPosition.class),
            table.choice("gear", Gear.class),
            table.flag("retractable", false),
            table.quantity("mass", MASS, 50, 700_000),
            table.quantity("wing_area", AREA, 1.5, 1200),
            span,
            optional(table, "stall_speed", SPEED, 5, 130),
            optional(table, "stall_speed_flaps", SPEED, 5, 130),
            optional(table, "cruise_speed", SPEED, 8, 700),
            table.quantity("cruise_altitude", LENGTH, 0, 20_000, 0),
            engines(table.table("engines")),
            shape(table.tableOrEmpty("shape"), span),
            DesignKeys.read(table.tableOrEmpty("shape")),
            livery(table.tableOrEmpty("livery")),
            handling(table.tableOrEmpty("handling")),
            airport(table, "home", airports, mod),
            airport(table, "away", airports, mod),
            price(table));
    DesignKeys.check(spec, table.tableOrEmpty("shape"));
    Airworthiness.check(spec, table);
    return spec;
  }

  private static String name(Table table) {
    String name = table.text("name").strip();
    if (name.isEmpty()) {
      throw table.problem("name", "it is empty: give the name that players will see");
    }
    return name;
  }

  private static Price price(Table file) {
    if (file.has("price") && !file.isTable("price")) {
      throw file.problem("price", "write it like price = { coins = 2000, stars = 10 }");
    }
    Table table = file.tableOrEmpty("price");
    OptionalInt coins = whole(table, "coins", 0, DEAREST);
    OptionalInt stars = whole(table, "stars", 0, DEAREST);
    return new Price(
        coins.orElse(stars.orElse(0) * COINS_A_STAR),
        stars.orElse(Math.ceilDiv(coins.orElse(0), COINS_A_STAR)));
  }

  private static Optional<Id> airport(Table table, String key, Catalog<?> airports, String mod) {
    return table.has(key) ? Optional.of(table.reference(key, airports, mod)) : Optional.empty();
  }

  private static Engines engines(Table table) {
    EngineKind kind = table.choice("kind", EngineKind.class);
    if (kind == EngineKind.NONE) {
      refuse(table, "power", "a glider has no engine: remove this, or change the kind");
      refuse(table, "thrust", "a glider has no engine: remove this, or change the kind");
      if (table.integer("count", 0) != 0) {
        throw table.problem("count", "a glider has no engine: remove this, or change the kind");
      }
      return Engines.NONE;
    }
    int count = whole(table, "count", 1, MOST_ENGINES).orElse(1);
    if (kind == EngineKind.JET) {
      refuse(table, "power", "a jet is rated by thrust: write it like thrust = \"11 kN\"");
      return new Engines(kind, count, 0, table.quantity("thrust", FORCE, 200, 600_000));
    }
    refuse(table, "thrust", "this engine is rated by power: write it like power = \"180 hp\"");
    return new Engines(kind, count, table.quantity("power", POWER, 5000, 12e6), 0);
  }

  private static Shape shape(Table table, double span) {
    return new Shape(
        optional(table, "length", LENGTH, 0.3 * span, 2.5 * span),
        optional(table, "width", LENGTH, 0.02 * span, 0.25 * span),
        optional(table, "height", LENGTH, 0.02 * span, 0.3 * span),
        ratio(table, "taper", 0.15, 1),
        optional(table, "sweep", ANGLE, Math.toRadians(-10), Math.toRadians(50)),
        optional(table, "dihedral", ANGLE, Math.toRadians(-8), Math.toRadians(12)),
        whole(table, "blades", 2, MOST_BLADES),
        table.flag("spats", false));
  }

  private static Livery livery(Table table) {
    String title = table.text("title", "").strip().toUpperCase(Locale.ROOT);
    if (!title.matches("[A-Z0-9 -]{0,16}")) {
      throw table.problem(
          "title", "use up to sixteen of A-Z, 0-9, spaces and hyphens, like \"ISLAND AIR\"");
    }
    String registration = table.text("registration", "").strip().toUpperCase(Locale.ROOT);
    if (!registration.matches("[A-Z0-9 -]{0,8}")) {
      throw table.problem(
          "registration", "use up to eight of A-Z, 0-9, spaces and hyphens, like \"FM-WRN\"");
    }
    return new Livery(
        color(table, "base"),
        color(table, "main"),
        color(table, "accent"),
        table.flag("metal", false),
        DesignKeys.choice(table, "scheme", AircraftSpec.Scheme.class),
        DesignKeys.choice(table, "emblem", AircraftSpec.Emblem.class),
        title,
        registration);
  }

  private static Handling handling(Table table) {
    return new Handling(
        ratio(table, "roll", 0.25, 4).orElse(1),
        ratio(table, "pitch", 0.25, 4).orElse(1),
        ratio(table, "yaw", 0.25, 4).orElse(1));
  }

  private static Optional<Color> color(Table table, String key) {
    return table.has(key) ? Optional.of(Values.colour(table, key, Color.WHITE)) : Optional.empty();
  }

  private static OptionalDouble optional(
      Table table, String key, Dimension dimension, double min, double max) {
    return table.has(key)
        ? OptionalDouble.of(table.quantity(key, dimension, min, max))
        : OptionalDouble.empty();
  }

  private static OptionalDouble ratio(Table table, String key, double min, double max) {
    if (!table.has(key)) {
      return OptionalDouble.empty();
    }
    double value = table.number(key);
    if (value < min || value > max) {
      throw table.problem(key, "give a number from " + min + " to " + max);
    }
    return OptionalDouble.of(value);
  }

  private static OptionalInt whole(Table table, String key, int min, int max) {
    if (!table.has(key)) {
      return OptionalInt.empty();
    }
    int value = table.integer(key);
    if (value < min || value > max) {
      throw table.problem(key, "give a whole number from " + min + " to " + max);
    }
    return OptionalInt.of(value);
  }

  private static void refuse(Table table, String key, String reason) {
    if (table.has(key)) {
      throw table.problem(key, reason);
    }
  }
}
