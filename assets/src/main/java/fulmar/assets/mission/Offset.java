package fulmar.assets.mission;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Table;
import fulmar.assets.terrain.Terrain;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The way from a known spot to another.
 *
 * @param ahead metres along the known spot's heading
 * @param right metres to the right of that
 * @param up metres above the datum
 * @param turn radians clockwise from the known spot's heading
 */
public record Offset(
    double ahead, double right, double east, double north, Datum datum, double up, double turn) {
  private static final double FARTHEST = 100_000;
  private static final double HIGHEST = 15_000;

  /** What a height is measured from. Each is named for its key. */
  public enum Datum {
    /** The ground or the sea under the place. */
    HEIGHT,
    /** The known spot. */
    ABOVE,
    /** The sea. */
    ALTITUDE;

    String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Reads the keys of a place that follow its feature. With no height, it is at the fallback. */
  public static Offset read(Table table, Datum fallback) {
    List<Datum> given = Stream.of(Datum.values()).filter(each -> table.has(each.key())).toList();
    if (given.size() > 1) {
      throw table.problem(given.getLast().key(), "give only one of height, above and altitude");
    }
    Datum datum = given.isEmpty() ? fallback : given.getFirst();
    return new Offset(
        table.quantity("ahead", LENGTH, -FARTHEST, FARTHEST, 0),
        table.quantity("right", LENGTH, -FARTHEST, FARTHEST, 0),
        table.quantity("east", LENGTH, -FARTHEST, FARTHEST, 0),
        table.quantity("north", LENGTH, -FARTHEST, FARTHEST, 0),
        datum,
        table.quantity(datum.key(), LENGTH, datum == Datum.ABOVE ? -HIGHEST : 0, HIGHEST, 0),
        table.quantity("heading", ANGLE, -Math.TAU, Math.TAU, 0));
  }

  /** Returns where it leads from a spot. */
  public Spot from(Spot origin, Terrain terrain) {
    Spot moved = origin.moved(ahead, right, 0);
    double x = moved.x() + east;
    double z = moved.z() - north;
    double base =
        switch (datum) {
          case HEIGHT -> Math.max(0, terrain.height(x, z));
          case ABOVE -> origin.y();
          case ALTITUDE -> 0;
        };
    return new Spot(x, base + up, z, origin.heading() + turn);
  }
}
