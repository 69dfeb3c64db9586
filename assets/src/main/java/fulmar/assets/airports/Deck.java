package fulmar.assets.airports;

import fulmar.assets.internal.Curves;
import java.util.List;

/**
 * A level floor over the sea, on which wheels stand: a ship's, or a jetty's.
 *
 * @param x east position of its origin
 * @param z south position of its origin
 * @param heading radians clockwise from north
 * @param elevation metres above the sea
 * @param outline its corners in order, in its own axes
 */
public record Deck(double x, double z, double heading, double elevation, List<Corner> outline) {
  /** Metres ahead of a deck's origin, and to the right. */
  public record Corner(double along, double across) {}

  /** Copies the list. */
  public Deck {
    outline = List.copyOf(outline);
  }

  /** Returns the metres from the origin to the farthest corner. */
  public double radius() {
    return outline.stream().mapToDouble(c -> Curves.length(c.along, c.across)).max().orElse(0);
  }

  /** Returns whether a point of the world lies within its outline. */
  public boolean contains(double pointX, double pointZ) {
    double east = StrictMath.sin(heading);
    double south = -StrictMath.cos(heading);
    return encloses(
        (pointX - x) * east + (pointZ - z) * south, (pointZ - z) * east - (pointX - x) * south);
  }

  /** Returns whether a point in its own axes lies within its outline. It allocates nothing. */
  public boolean encloses(double along, double across) {
    boolean inside = false;
    for (int i = 0; i < outline.size(); i++) {
      Corner a = outline.get(i);
      Corner b = outline.get((i + 1) % outline.size());
      if ((a.along > along) != (b.along > along)) {
        inside ^= across < Curves.mix(a.across, b.across, (along - a.along) / (b.along - a.along));
      }
    }
    return inside;
  }
}
