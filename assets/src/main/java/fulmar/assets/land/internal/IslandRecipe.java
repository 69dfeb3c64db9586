package fulmar.assets.land.internal;

import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.internal.Polyline;
import fulmar.assets.internal.Polyline.Point;
import fulmar.assets.terrain.Biome;
import fulmar.assets.terrain.Canyon;
import java.util.ArrayList;
import java.util.List;

/**
 * An island's recipe: outlines that say where land is, and stamps that say how high. Positions are
 * in world metres.
 *
 * @param origin the point from which its file, and the files of its places, measure
 */
public record IslandRecipe(
    Id id, Biome biome, Point origin, Rock rock, Outline outline, Relief relief) {
  /** Reads a point from the file of one of its places, and refuses one that is far off it. */
  public Point place(Table file, String key) {
    double[] at = file.numbers(key, 2);
    var point = new Point(origin.x() + at[0], origin.z() + at[1], 0);
    if (!isNear(point.x(), point.z())) {
      throw file.problem(
          key, "this is far off the island " + id + ": measure from the island's origin");
    }
    return point;
  }

  /** Returns its canyons. */
  public List<Canyon> canyons() {
    var named = new ArrayList<Canyon>();
    for (Strip strip : relief.canyons()) {
      String name = named.isEmpty() ? id.name() : id.name() + "-" + (named.size() + 1);
      named.add(new Canyon(new Id(id.mod(), name), Polyline.through(strip.points(), false)));
    }
    return named;
  }

  /** Returns whether a point lies within the square of the island and its inshore waters. */
  public boolean isNear(double x, double z) {
    return Coast.area(outline).holds(x, z, Coast.SHELF / 2);
  }

  /**
   * How the island's stone weathers.
   *
   * @param valleys how deeply streams cut; 1 is a young volcano in heavy rain
   * @param softSlope the steepest bare slope of low hills, as rise over run
   * @param hardSlope that of the highest peaks
   * @param flutes the metres by which rain grooves steep faces
   * @param ragged the metres by which the coast strays from its outline, and under half that at
   *     clearings
   */
  record Rock(double valleys, double softSlope, double hardSlope, double flutes, double ragged) {}

  /**
   * Where there is land. The height of a point of a bay, a cay or a clearing is its radius there.
   *
   * @param coasts closed outlines of land
   * @param bays inlets cut out of the land
   * @param cays low strips of sand added to it
   * @param reefs barriers, each with a lagoon between it and the line that joins its ends
   * @param clearings low, open ground
   */
  record Outline(
      List<List<Point>> coasts,
      List<List<Point>> bays,
      List<List<Point>> cays,
      List<List<Point>> reefs,
      List<List<Point>> clearings) {}

  /** How high the land is. */
  record Relief(List<Stamp> stamps, List<Strip> terraces, List<Strip> canyons) {}

  /** All that lies within {@code radius} of a line through points with heights. */
  record Strip(List<Point> points, double radius) {}
}
