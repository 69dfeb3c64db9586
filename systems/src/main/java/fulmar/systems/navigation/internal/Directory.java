package fulmar.systems.navigation.internal;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.text.Translations;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.systems.autopilot.FieldFit;
import fulmar.systems.flight.Airports;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import java.util.List;
import java.util.Locale;
import org.joml.Vector2d;

/**
 * The landscape's fields as a player reads of them, by their indices. Drawing allocates nothing.
 */
public final class Directory {
  private static final float LINE = 32;

  /** A take-off run is rounded up to so many feet or metres. */
  private static final double RUN_STEP = 10;

  private final Catalog<Airport> fields;
  private final Airports now;
  private final List<Entry> entries;

  private record Entry(String name, String kind, String island, Vector2d middle, List<Way> ways) {}

  private record Way(int number, int reciprocal, double length, String surface) {}

  public Directory(Access access) {
    fields = access.resource(Landscape.class).airports();
    now = access.resource(Airports.class);
    Translations texts = access.resource(Content.class).translations();
    entries = fields.values().stream().map(field -> entry(field, texts)).toList();
  }

  private static Entry entry(Airport field, Translations texts) {
    Runway main = field.runways().getFirst();
    return new Entry(
        key(texts, "airport.", field.id()),
        "field." + field.kind().name().toLowerCase(Locale.ROOT),
        key(texts, "island.", field.island()),
        new Vector2d(main.xAt(main.length() / 2, 0), main.zAt(main.length() / 2, 0)),
        field.runways().stream().map(Directory::way).toList());
  }

  private static Way way(Runway runway) {
    int other = runway.reciprocal().number();
    return new Way(
        Math.min(runway.number(), other),
        Math.max(runway.number(), other),
        runway.length(),
        "surface." + runway.surface().name().toLowerCase(Locale.ROOT));
  }

  /** Returns the key of a name. What has no translation goes by its id. */
  public static String key(Translations texts, String prefix, Id id) {
    return texts.has(prefix + id) ? prefix + id : id.name();
  }

  public int size() {
    return entries.size();
  }

  /** Returns the field so many steps on from one, in the order of their ids and round again. */
  public int after(int index, int step) {
    List<Id> ids = fields.ids().stream().sorted().toList();
    int place = ids.indexOf(fields.ids().get(index));
    return fields.indexOf(ids.get(Math.floorMod(place + step, ids.size())));
  }

  public Airport field(int index) {
    return fields.get(index);
  }

  public String name(int index) {
    return entries.get(index).name;
  }

  /** The east position of the main runway's middle, now. */
  public double x(int index) {
    Vector2d middle = entries.get(index).middle;
    return now.placement(index).worldX(middle.x, middle.y);
  }

  public double z(int index) {
    Vector2d middle = entries.get(index).middle;
    return now.placement(index).worldZ(middle.x, middle.y);
  }

  /** Returns the field that a view shows nearest to a point, within a reach, or -1. */
  public int near(ChartView view, float x, float y, float reach) {
    int nearest = -1;
    double least = reach;
    for (int i = 0; i < size(); i++) {
      double away = Vector2d.distance(view.x(x(i)), view.y(z(i)), x, y);
      if (away < least) {
        nearest = i;
        least = away;
      }
    }
    return nearest;
  }

  /** Draws a field's name, kind, height and up to three runways, and returns where they end. */
  public float describe(Canvas canvas, int index, Units units, float x, float top, float width) {
    Entry entry = entries.get(index);
    Airport field = field(index);
    canvas.at(Anchor.TOP_LEFT).box(width, 1).bold(true).size(32).text(entry.name, x, top + 16);
    canvas.bold(false).size(19).colour(Theme.ACCENT);
    canvas.arg(entry.island).text(entry.kind, x, top + 52);
    float y = top + 52;
    if (field.kind() == Airport.Kind.AIRPORT) {
      y += LINE - 4;
      units.height(canvas.colour(Theme.LABEL), field.runways().getFirst().elevation());
      canvas.text("field.elevation", x, y);
    }
    y += 8;
    for (int i = 0; i < Math.min(3, entry.ways.size()); i++) {
      Way way = entry.ways.get(i);
      y += LINE;
      canvas.colour(Theme.TRACK).rectangle(x, y - 13, 72, 26, 5);
      canvas.colour(Theme.TEXT).bold(true).size(17).align(Align.CENTRE).box(68, 1);
      if (field.kind() == Airport.Kind.CARRIER) {
        canvas.icon(Icon.ARROW, x + 36, y, 18);
      } else {
        canvas.arg(way.number).arg(way.reciprocal).text("field.ends", x + 36, y);
      }
      canvas.bold(false).size(19).align(Align.LEFT).box(width - 84, 1);
      units.height(canvas, way.length).arg(way.surface).text("field.runway", x + 84, y);
    }
    return y + LINE / 2;
  }

  /** Says how a field suits an aircraft, with a sign, on up to so many lines. */
  public static void advise(
      Canvas canvas,
      FieldFit fit,
      String type,
      Units units,
      float x,
      float y,
      float width,
      int lines) {
    FieldFit.Verdict verdict = fit.verdict();
    boolean suits = verdict == FieldFit.Verdict.SUITS;
    canvas.at(Anchor.TOP_LEFT);
    canvas.colour(suits ? Theme.ACCENT : verdict.isImpossible() ? Theme.DANGER : Theme.CAUTION);
    canvas.icon(
        suits ? Icon.TICK : verdict.isImpossible() ? Icon.CROSS : Icon.WARNING, x + 12, y, 24);
    canvas.colour(Theme.TEXT).size(20).box(width - 38, lines).argLiteral(type);
    boolean ever = Double.isFinite(fit.run());
    double step = RUN_STEP / units.height(1);
    units.height(canvas, ever ? step * Math.ceil(fit.run() / step) : 0);
    String key =
        switch (verdict) {
          case NEEDS_FLOATS -> "fit.needs-floats";
          case NEEDS_WHEELS -> "fit.needs-wheels";
          case NEEDS_HOOK -> "fit.needs-hook";
          case SHORT -> ever ? "fit.short" : "fit.never";
          case SOFT -> "fit.soft";
          case NARROW -> "fit.narrow";
          case WINDY -> "fit.windy";
          case ONE_WAY -> "fit.one-way";
          case SUITS -> "fit.suits";
        };
    canvas.text(key, x + 38, y);
  }
}
