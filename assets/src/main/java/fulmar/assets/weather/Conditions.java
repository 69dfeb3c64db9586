package fulmar.assets.weather;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;
import static fulmar.assets.content.Dimension.SPEED;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** A kind of weather, such as a storm: a value for each {@link Element}. */
public final class Conditions {
  /** Koschmieder's constant: at the limit of visibility, 2% of an object's contrast is left. */
  private static final double OPTICAL_DEPTH_AT_VISIBILITY = 3.912;

  private static final double THINNEST_CLOUD_METRES = 200;

  /** Higher waves would fold over themselves. */
  private static final double HIGHEST_WAVES = 3;

  private final Id id;
  private final Map<Element, Double> values = new EnumMap<>(Element.class);
  private final double severity;
  private final double likelihood;

  private Conditions(Id id, Table file) {
    this.id = id;
    severity = file.number("severity", 0, 1, 0);
    likelihood = file.number("likelihood", 0, 100, 0);
    readWind(file.tableOrEmpty("wind"));
    readClouds(file.tableOrEmpty("clouds"));
    readAir(file.tableOrEmpty("air"));
    values.put(Element.WAVES, file.tableOrEmpty("sea").number("waves", 0, HIGHEST_WAVES, 1));
  }

  private Conditions(Conditions original) {
    id = original.id;
    severity = original.severity;
    likelihood = original.likelihood;
    values.putAll(original.values);
  }

  /** Reads every mod's {@code weather/} folder, or throws {@link ContentException}. */
  public static Catalog<Conditions> load(Mods mods) {
    return Catalog.load(mods, "weather", "weather", Conditions::new);
  }

  /** Reads a table with the keys of a weather's file, as a variety of the weather with an id. */
  public static Conditions read(Id id, Table table) {
    return new Conditions(id, table);
  }

  /** Returns still, clear air: what an empty file gives. */
  public static Conditions calm() {
    return Table.parse("calm", "", file -> new Conditions(Id.base("calm"), file));
  }

  /** Returns the same weather with another wind, in the units of its {@link Element}s. */
  public Conditions withWind(double from, double speed, double gusts) {
    if (!Double.isFinite(from + speed + gusts) || speed < 0 || gusts < 0) {
      throw new IllegalArgumentException(
          "A wind needs a finite direction, and a speed and gusts of zero or more, not %s, %s and %s."
              .formatted(from, speed, gusts));
    }
    var changed = new Conditions(this);
    changed.values.put(Element.WIND_FROM, from);
    changed.values.put(Element.WIND_SPEED, speed);
    changed.values.put(Element.GUSTS, gusts);
    return changed;
  }

  /** Returns the name of its file. */
  public Id id() {
    return id;
  }

  /** Returns one of its measures. */
  public double get(Element element) {
    return Objects.requireNonNull(values.get(element));
  }

  /** Returns how bad it is, from 0 to 1. Weather that changes by itself does so in small steps. */
  public double severity() {
    return severity;
  }

  /** Returns how often it comes by itself, as a weight against the others; 0 is never. */
  public double likelihood() {
    return likelihood;
  }

  private void readWind(Table wind) {
    values.put(Element.WIND_SPEED, wind.quantity("speed", SPEED, 0, 50, 0));
    values.put(Element.WIND_FROM, wind.quantity("from", ANGLE, 0, Math.TAU, Math.toRadians(80)));
    values.put(Element.GUSTS, wind.quantity("gusts", SPEED, 0, 30, 0));
  }

  private void readClouds(Table clouds) {
    double base = clouds.quantity("base", LENGTH, 100, 4000, 1000);
    double top = clouds.quantity("top", LENGTH, 300, 7000, base + 1000);
    if (top < base + THINNEST_CLOUD_METRES) {
      throw clouds.problem("top", "put it at least 200 m above the base");
    }
    values.put(Element.CLOUD_BASE, base);
    values.put(Element.CLOUD_TOP, top);
    values.put(Element.CLOUD_COVER, clouds.number("cover", 0, 1, 0));
    values.put(Element.CLOUD_DARKNESS, clouds.number("darkness", 0, 1, 0));
    values.put(Element.CIRRUS, clouds.number("cirrus", 0, 1, 0));
    values.put(Element.RAIN, clouds.number("rain", 0, 1, 0));
    values.put(Element.SNOW, clouds.number("snow", 0, 1, 0));
    values.put(Element.LIGHTNING, clouds.number("lightning_per_minute", 0, 30, 0) / 60);
  }

  private void readAir(Table air) {
    double visibility = air.quantity("visibility", LENGTH, 50, 50_000, Double.POSITIVE_INFINITY);
    values.put(Element.HAZE, air.number("haze", 0.5, 10, 1));
    values.put(Element.FOG, OPTICAL_DEPTH_AT_VISIBILITY / visibility);
    values.put(Element.FOG_TOP, air.quantity("fog_top", LENGTH, 20, 4000, get(Element.CLOUD_BASE)));
  }
}
