package fulmar.systems.map;

import fulmar.assets.chart.Feature;
import fulmar.assets.text.Translations;
import fulmar.systems.navigation.internal.ChartView;
import fulmar.systems.navigation.internal.Directory;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Units;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/**
 * Draws the chart's signs and names at any zoom. In each frame the names find room in the order of
 * their importance, and one that finds none waits for a closer zoom. Panning moves none of them.
 */
final class Lettering {
  /** The widths of the font's letters in ems, with room to spare. */
  private static final float LETTER = 0.6f;

  private static final float IDEOGRAPH = 1.03f;
  private static final int FIRST_IDEOGRAPH = 0x2E80;
  private static final float TALLNESS = 1.15f;
  private static final int HALO = 0xFBF8EEE0;
  private static final float FIELD_SIGN = 12;

  /** Metres to a canvas unit. */
  private static final double CLOSE = 15;

  /** The sides of a sign on which its name may lie, the best first: across and down. */
  private static final List<Vector2fc> SIDES =
      List.of(
          new Vector2f(0, 1),
          new Vector2f(1, 0),
          new Vector2f(-1, 0),
          new Vector2f(0, -1),
          new Vector2f(0.8f, 0.8f),
          new Vector2f(-0.8f, 0.8f),
          new Vector2f(0.8f, -0.8f),
          new Vector2f(-0.8f, -0.8f));

  /**
   * How a kind of feature is lettered.
   *
   * @param sign the radius of its sign; 0 if it has none
   * @param furthest the most metres to a canvas unit at which it is named
   */
  private record Style(int rank, float size, float sign, double furthest) {
    static Style of(Feature.Kind kind) {
      double always = Double.POSITIVE_INFINITY;
      return switch (kind) {
        case AIRPORT, DOCK, CARRIER -> new Style(0, 19, FIELD_SIGN, always);
        case RUNWAY_END -> new Style(1, 15, 0, 11);
        case CITY -> new Style(2, 18, 0, always);
        case ISLAND -> new Style(3, 30, 0, always);
        case TOWN -> new Style(4, 17, 0, 32);
        case VILLAGE -> new Style(5, 17, 0, 22);
        case LANDMARK -> new Style(6, 17, 8, 18);
        case SUMMIT -> new Style(7, 15, 5, 15);
        case SOUNDING -> new Style(8, 0, 0, 0);
      };
    }
  }

  /** A feature, with the index of its field or -1, and its text's width in ems. */
  private record Name(Feature feature, Style style, int field, String key, float ems, int number) {}

  private final ChartView view;
  private final Directory fields;
  private List<Name> names = List.of();

  /** The middles and half sizes of the boxes that are taken. */
  private float[] taken = new float[0];

  private int count;

  Lettering(ChartView view, Directory fields) {
    this.view = view;
    this.fields = fields;
  }

  /** Measures the names in a language. */
  void set(List<Feature> features, Translations language) {
    names =
        features.stream()
            .filter(feature -> feature.kind() != Feature.Kind.SOUNDING)
            .map(feature -> name(feature, language))
            .sorted(Comparator.comparingInt(name -> name.style.rank))
            .toList();
    taken = new float[4 * (2 * names.size() + 1)];
  }

  private Name name(Feature feature, Translations language) {
    int field =
        IntStream.range(0, fields.size())
            .filter(i -> feature.key().equals("airport." + fields.field(i).id()))
            .findFirst()
            .orElse(-1);
    double ems =
        feature
            .text(language)
            .codePoints()
            .mapToDouble(c -> c < FIRST_IDEOGRAPH ? LETTER : IDEOGRAPH)
            .sum();
    return new Name(
        feature,
        Style.of(feature.kind()),
        field,
        language.has(feature.key()) ? feature.key() : feature.fallback(),
        (float) ems + (feature.kind() == Feature.Kind.SUMMIT ? 2.2f : 0.3f),
        feature.key().isEmpty() ? Integer.parseInt(feature.fallback()) : 0);
  }

  /** Draws them, clear of a round sign that comes later at a point of the canvas. */
  void draw(Canvas canvas, Units units, float clearX, float clearY, float clearRadius) {
    count = 0;
    take(clearX, clearY, clearRadius, clearRadius);
    for (int i = 0; i < names.size(); i++) {
      sign(canvas, names.get(i));
    }
    for (int i = 0; i < names.size(); i++) {
      if (view.scale() <= names.get(i).style.furthest) {
        place(canvas, names.get(i), units);
      }
    }
  }

  private float x(Name name) {
    return view.x(name.field < 0 ? name.feature.x() : fields.x(name.field));
  }

  private float y(Name name) {
    return view.y(name.field < 0 ? name.feature.z() : fields.z(name.field));
  }

  private void sign(Canvas canvas, Name name) {
    float radius = name.style.sign;
    float x = x(name);
    float y = y(name);
    if (radius == 0 || view.scale() > name.style.furthest) {
      return;
    }
    take(x, y, radius, radius);
    int ink = name.feature.kind().colour() << 8 | 0xFF;
    if (!view.shows(x, y, radius + 2, radius + 2)) {
      return;
    }
    if (name.field >= 0) {
      ChartView.sign(canvas, fields.field(name.field), x, y, radius, ink);
    } else if (name.feature.kind() == Feature.Kind.SUMMIT) {
      canvas
          .colour(ink)
          .triangle(x, y - radius, x + radius, y + radius - 1, x - radius, y + radius - 1);
    } else {
      canvas.colour(ChartView.PAPER).disc(x, y, radius + 1.5f);
      canvas.colour(ink).disc(x, y, radius);
      canvas.colour(ChartView.PAPER).icon(Icon.STAR, x, y, 1.5f * radius);
    }
  }

  private void place(Canvas canvas, Name name, Units units) {
    float halfWidth = name.ems * name.style.size / 2;
    float halfHeight = TALLNESS * name.style.size / 2;
    float x = x(name);
    float y = y(name);
    if (name.feature.kind() == Feature.Kind.RUNWAY_END) {
      x -= 18 * (float) Math.sin(name.feature.heading());
      y += 18 * (float) Math.cos(name.feature.heading());
    }
    boolean placed = name.style.sign == 0 && isFree(x, y, halfWidth, halfHeight);
    // From near there is room to keep a field's name clear of the cursor.
    boolean close = view.scale() < CLOSE;
    boolean movable = name.feature.kind() != Feature.Kind.RUNWAY_END;
    for (int i = 0; i < 2 * SIDES.size() && movable && !placed; i++) {
      Vector2fc side = SIDES.get(i % SIDES.size());
      float gap = name.style.sign + (i < SIDES.size() && !(name.field >= 0 && close) ? 4 : 16);
      x = x(name) + side.x() * gap + Math.signum(side.x()) * halfWidth;
      y = y(name) + side.y() * gap + Math.signum(side.y()) * halfHeight;
      placed = isFree(x, y, halfWidth, halfHeight);
    }
    if (placed) {
      take(x, y, halfWidth, halfHeight);
      if (view.shows(x, y, halfWidth, halfHeight)) {
        letter(canvas, name, units, x, y);
      }
    }
  }

  private static void letter(Canvas canvas, Name name, Units units, float x, float y) {
    Feature.Kind kind = name.feature.kind();
    canvas.at(Anchor.TOP_LEFT).align(Align.CENTRE).halo(HALO).colour(kind.colour() << 8 | 0xFF);
    canvas.bold(true).size(name.style.size);
    canvas.box(name.ems * name.style.size, 1);
    switch (kind) {
      case RUNWAY_END -> canvas.number(name.number, 2, 0, x, y);
      // The chart gives it in feet.
      case SUMMIT ->
          units.height(canvas, name.number / Units.AVIATION.height(1)).text(Units.ALONE, x, y);
      default -> canvas.text(name.key, x, y);
    }
  }

  private void take(float x, float y, float halfWidth, float halfHeight) {
    taken[count++] = x;
    taken[count++] = y;
    taken[count++] = halfWidth;
    taken[count++] = halfHeight;
  }

  private boolean isFree(float x, float y, float halfWidth, float halfHeight) {
    for (int i = 0; i < count; i += 4) {
      if (Math.abs(x - taken[i]) < halfWidth + taken[i + 2]
          && Math.abs(y - taken[i + 1]) < halfHeight + taken[i + 3]) {
        return false;
      }
    }
    return true;
  }
}
