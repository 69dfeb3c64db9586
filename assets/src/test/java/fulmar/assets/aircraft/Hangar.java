package fulmar.assets.aircraft;

import fulmar.assets.aircraft.internal.AircraftFile;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Aircraft for tests, all made through the file reader. */
final class Hangar {
  static final Catalog<String> AIRPORTS =
      Catalog.of("airport", new LinkedHashMap<>(Map.of(Id.base("aloe"), "Aloe")));

  private Hangar() {}

  static AircraftSpec read(String text) {
    return Table.parse("test.toml", text, table -> AircraftFile.read(table, AIRPORTS, "test"));
  }

  /** Anything from a microlight to a wide-body, with figures that agree with each other. */
  static AircraftSpec random(long seed) {
    return read(figures(seed));
  }

  /** The same, with a fuselage, wing, tail and livery chosen with no regard to its figures. */
  static AircraftSpec eccentric(long seed) {
    Random random = new Random(~seed);
    String figures = figures(seed);
    Hull.Family family = pick(random, Hull.Family.values());
    boolean boat = figures.contains("\"hull\"");
    return read(
        String.format(
                Locale.ROOT,
                """
                shape.fuselage = "%s"
                shape.plan = "%s"
                shape.tips = "%s"
                shape.tail = "%s"
                livery.scheme = "%s"
                livery.emblem = "%s"
                livery.title = "Odd Air"
                """,
                boat ? Hull.Family.BOAT : family == Hull.Family.BOAT ? Hull.Family.CABIN : family,
                pick(random, Layout.Plan.values()),
                pick(random, Layout.Tips.values()),
                pick(random, Layout.Tail.values()),
                pick(random, AircraftSpec.Scheme.values()),
                pick(random, AircraftSpec.Emblem.values()))
            + figures);
  }

  /** Figures from all over what a file may say, unless the reader finds that they cannot fly. */
  static Optional<AircraftSpec> extreme(long seed) {
    Random random = new Random(seed);
    double mass = 60 * Math.pow(10_000, random.nextDouble());
    double area = mass / (8 * Math.pow(100, random.nextDouble()));
    double span = Math.sqrt(1.5 * Math.pow(36, random.nextDouble()) * area);
    String kind = pick(random, "piston turboprop jet none");
    int count = 1 + random.nextInt(8);
    double each = mass * Math.pow(5, random.nextDouble()) / count;
    String rating =
        switch (kind) {
          case "none" -> "";
          case "jet" -> "count = %d\nthrust = '%d N'".formatted(count, Math.round(3 * each));
          default -> "count = %d\npower = '%d W'".formatted(count, Math.round(200 * each));
        };
    String shape =
        String.format(
            Locale.ROOT,
            """
                  [shape]
                  length = '%.2f m'
                  width = '%.2f m'
                  height = '%.2f m'
                  taper = %.2f
                  sweep = '%d deg'
                  dihedral = '%d deg'
                  """,
            span * random.nextDouble(0.31, 2.4),
            span * random.nextDouble(0.03, 0.24),
            span * random.nextDouble(0.03, 0.29),
            random.nextDouble(0.15, 1),
            random.nextInt(-9, 50),
            random.nextInt(-7, 12));
    try {
      return Optional.of(
          read(
              String.format(
                  Locale.ROOT,
                  """
                  name = 'Extreme %d'
                  wing = '%s'
                  gear = '%s'
                  retractable = %b
                  mass = '%.1f kg'
                  wing_area = '%.2f m2'
                  span = '%.2f m'
                  stall_speed = '%.1f m/s'
                  [engines]
                  kind = '%s'
                  %s
                  %s
                  """,
                  seed,
                  pick(random, "high mid low biplane"),
                  pick(random, "tricycle taildragger floats hull"),
                  random.nextBoolean(),
                  mass,
                  area,
                  span,
                  Math.sqrt(mass / area * 16 / 1.5),
                  kind,
                  rating,
                  random.nextBoolean() ? shape : "")));
    } catch (ContentException refused) {
      return Optional.empty();
    }
  }

  /** The text of a twelve-line file that is not of the fleet. */
  static String stranger(String name) {
    try (var file = Hangar.class.getResourceAsStream("/strangers/" + name + ".toml")) {
      return new String(file.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String figures(long seed) {
    Random random = new Random(seed);
    double mass = 300 * Math.pow(1000, Math.pow(random.nextDouble(), 2));
    double loading = 6.5 * Math.pow(mass, 0.36) * random.nextDouble(0.7, 1.4);
    String kind = pick(random, mass < 1000 ? "piston none" : "piston turboprop jet");
    double aspect = kind.equals("none") ? random.nextDouble(15, 30) : random.nextDouble(5, 12);
    String rating =
        switch (kind) {
          case "none" -> "";
          case "jet" -> engines(random, "thrust", 3.2 * mass, "N");
          default -> engines(random, "power", 190 * mass, "W");
        };
    return String.format(
        Locale.ROOT,
        """
            name = "Seed %d"
            wing = "%s"
            gear = "%s"
            retractable = %b
            mass = "%.1f kg"
            wing_area = "%.2f m2"
            span = "%.2f m"
            stall_speed = "%.1f m/s"
            shape.spats = %b
            livery.registration = "Q%d"
            [engines]
            kind = "%s"
            %s
            """,
        seed,
        pick(random, "high mid low biplane"),
        pick(random, "tricycle taildragger floats hull"),
        random.nextBoolean(),
        mass,
        mass / loading,
        Math.sqrt(aspect * mass / loading),
        Math.sqrt(loading * 16 / 1.5),
        random.nextBoolean(),
        random.nextInt(100_000),
        kind,
        rating);
  }

  private static String engines(Random random, String key, double total, String unit) {
    int fewest = (int) Math.ceil(total / (unit.equals("N") ? 5e5 : 1e7));
    int count = Math.max(fewest, 1 + random.nextInt(4));
    return String.format(
        Locale.ROOT, "count = %d\n%s = \"%.1f %s\"", count, key, total / count, unit);
  }

  private static <T> T pick(Random random, T[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static String pick(Random random, String words) {
    List<String> choices = List.of(words.split(" ", -1));
    return choices.get(random.nextInt(choices.size()));
  }
}
