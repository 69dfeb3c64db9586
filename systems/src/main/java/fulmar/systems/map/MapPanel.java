package fulmar.systems.map;

import fulmar.assets.chart.Feature;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The card beside the map: the way to the nearest airports, the scale, and how to leave. */
final class MapPanel {
  private static final float WIDTH = 380;
  private static final float PADDING = 30;
  private static final float ROW_PITCH = 74;
  private static final int ROWS = 8;
  private static final int SCALE_KILOMETRES = 5;

  private final Feature[] fields;
  private final Function<Feature, String> keys;

  private final Whereabouts now;

  MapPanel(List<Feature> features, Function<Feature, String> keys, Whereabouts now) {
    this.now = now;
    this.keys = keys;
    Set<Feature.Kind> kinds = Set.of(Feature.Kind.AIRPORT, Feature.Kind.DOCK, Feature.Kind.CARRIER);
    fields = features.stream().filter(each -> kinds.contains(each.kind())).toArray(Feature[]::new);
  }

  void draw(
      Canvas canvas,
      float x,
      float top,
      float height,
      MapScreen.Readings readings,
      double metresPerUnit) {
    float left = x + PADDING;
    float right = x + WIDTH - PADDING;
    canvas.at(Anchor.CENTRE).colour(Theme.CARD).rectangle(x, top, WIDTH, height, Theme.RADIUS);
    canvas
        .box(right - left, 1)
        .colour(Theme.TEXT)
        .bold(true)
        .size(44)
        .text("map.title", left, top + 62);
    canvas.colour(Theme.ACCENT).size(Theme.LABEL_SIZE).text("map.nearest", left, top + 136);
    canvas.colour(Theme.TRACK).rectangle(left, top + 158, right - left, 1.5f, 0);
    sortByDistance(readings);
    for (int i = 0; i < Math.min(ROWS, fields.length); i++) {
      row(canvas, fields[i], left, right, top + 194 + i * ROW_PITCH, readings);
    }
    scale(canvas, left, right - left, top + height - 132, metresPerUnit);
    canvas.box(right - left, 1).align(Align.CENTRE).colour(Theme.LABEL).size(21);
    canvas.text("map.close", x + WIDTH / 2, top + height - 48);
  }

  private void row(
      Canvas canvas, Feature field, float left, float right, float y, MapScreen.Readings readings) {
    double bearing = Math.atan2(now.x(field) - readings.x, readings.z - now.z(field));
    canvas
        .box(right - left - 50, 1)
        .colour(Theme.TEXT)
        .bold(true)
        .size(24)
        .text(keys.apply(field), left, y);
    canvas
        .arg(distance(field, readings) / 1000)
        .arg(Math.floorMod(Math.round(Math.toDegrees(bearing)) - 1, 360) + 1);
    canvas.colour(Theme.LABEL).bold(false).size(19).text("map.way", left, y + 28);
    float east = (float) Math.sin(bearing);
    float down = (float) -Math.cos(bearing);
    float x = right - 19;
    float middle = y + 13;
    canvas.colour(Theme.TRACK).arc(x, middle, 0, 38, 0, 0);
    canvas
        .colour(Theme.ACCENT)
        .triangle(
            x + 13 * east,
            middle + 13 * down,
            x - 9 * east - 7 * down,
            middle - 9 * down + 7 * east,
            x - 9 * east + 7 * down,
            middle - 9 * down - 7 * east);
  }

  private static void scale(Canvas canvas, float left, float room, float y, double metresPerUnit) {
    float kilometre = (float) (1000 / metresPerUnit);
    int count = (int) Math.min(SCALE_KILOMETRES, (room - 80) / kilometre);
    for (int i = 0; i < count; i++) {
      canvas
          .colour(i % 2 == 0 ? Theme.TEXT : Theme.TRACK)
          .rectangle(left + i * kilometre, y - 4, kilometre, 8, 0);
    }
    canvas
        .bold(false)
        .size(19)
        .colour(Theme.LABEL, count > 0 ? 1 : 0)
        .arg(count)
        .text("map.scale", left + count * kilometre + 14, y);
  }

  /** An insertion sort, which allocates nothing. */
  private void sortByDistance(MapScreen.Readings from) {
    for (int i = 1; i < fields.length; i++) {
      for (int j = i; j > 0 && distance(fields[j], from) < distance(fields[j - 1], from); j--) {
        Feature nearer = fields[j];
        fields[j] = fields[j - 1];
        fields[j - 1] = nearer;
      }
    }
  }

  private double distance(Feature field, MapScreen.Readings from) {
    double east = now.x(field) - from.x;
    double south = now.z(field) - from.z;
    return Math.sqrt(east * east + south * south);
  }
}
