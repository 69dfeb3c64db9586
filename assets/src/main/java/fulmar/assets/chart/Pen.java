package fulmar.assets.chart;

import fulmar.assets.internal.Curves;
import fulmar.assets.mesh.Image;
import java.util.Arrays;

/**
 * Draws antialiased shapes. They gather in a stencil until {@link #ink} prints them in one colour,
 * so the pieces of a line do not darken each other where they meet. All is in pixels.
 */
final class Pen implements Font.Paper {
  /** A longer line is drawn in pieces, each of which visits few pixels in vain. */
  private static final double PIECE = 24;

  private final Image image;
  private final byte[] stencil;
  private int[] touched = new int[1024];
  private int count;

  Pen(Image image) {
    this.image = image;
    stencil = new byte[image.width() * image.height()];
  }

  @Override
  public void cover(int x, int y, double share) {
    int level = (int) (Math.min(share, 1) * 255 + 0.5);
    if (level <= 0 || x < 0 || y < 0 || x >= image.width() || y >= image.height()) {
      return;
    }
    int at = y * image.width() + x;
    if (stencil[at] == 0) {
      if (count == touched.length) {
        touched = Arrays.copyOf(touched, 2 * count);
      }
      touched[count++] = at;
    }
    stencil[at] = (byte) Math.max(level, Byte.toUnsignedInt(stencil[at]));
  }

  /** Prints the stencil, and clears it. */
  Pen ink(int colour, double opacity) {
    for (int i = 0; i < count; i++) {
      int x = touched[i] % image.width();
      int y = touched[i] / image.width();
      double share = opacity * Byte.toUnsignedInt(stencil[touched[i]]) / 255;
      Inks.set(image, x, y, Inks.mix(Inks.get(image, x, y), colour, share));
      stencil[touched[i]] = 0;
    }
    count = 0;
    return this;
  }

  Pen ink(int colour) {
    return ink(colour, 1);
  }

  /** A line with round ends. One that is thinner than a pixel is fainter instead. */
  Pen line(double x0, double y0, double x1, double y1, double width) {
    int pieces = 1 + (int) (Curves.length(x1 - x0, y1 - y0) / PIECE);
    double across = (x1 - x0) / pieces;
    double down = (y1 - y0) / pieces;
    for (int i = 0; i < pieces; i++) {
      piece(x0 + i * across, y0 + i * down, across, down, width);
    }
    return this;
  }

  private void piece(double x0, double y0, double across, double down, double width) {
    double reach = Math.max(width, 1) / 2 + 0.5;
    double strength = Math.min(width, 1);
    for (int y = row(Math.min(y0, y0 + down) - reach);
        y <= row(Math.max(y0, y0 + down) + reach);
        y++) {
      for (int x = column(Math.min(x0, x0 + across) - reach);
          x <= column(Math.max(x0, x0 + across) + reach);
          x++) {
        double away = toSegment(x + 0.5 - x0, y + 0.5 - y0, across, down);
        cover(x, y, strength * Math.min(1, reach - away));
      }
    }
  }

  Pen dashes(double x0, double y0, double x1, double y1, double width, double dash) {
    int steps = 1 + 2 * (int) (Curves.length(x1 - x0, y1 - y0) / dash / 2);
    double across = (x1 - x0) / steps;
    double down = (y1 - y0) / steps;
    for (int i = 0; i < steps; i += 2) {
      line(x0 + i * across, y0 + i * down, x0 + (i + 1) * across, y0 + (i + 1) * down, width);
    }
    return this;
  }

  Pen disc(double x, double y, double radius) {
    piece(x, y, 0, 0, 2 * radius);
    return this;
  }

  /** Part of a circle, between two bearings in radians. */
  Pen arc(double x, double y, double radius, double from, double to, double width) {
    int steps = 4 + (int) ((to - from) * Math.sqrt(radius) * 2);
    for (int i = 0; i < steps; i++) {
      double start = from + (to - from) * i / steps;
      double end = from + (to - from) * (i + 1) / steps;
      line(
          x + radius * StrictMath.sin(start),
          y - radius * StrictMath.cos(start),
          x + radius * StrictMath.sin(end),
          y - radius * StrictMath.cos(end),
          width);
    }
    return this;
  }

  Pen ring(double x, double y, double radius, double width) {
    return arc(x, y, radius, 0, Math.TAU, width);
  }

  Pen fill(Area area) {
    for (int y = row(area.top()); y <= row(area.bottom()); y++) {
      double down = Math.max(0, Math.min(y + 1, area.bottom()) - Math.max(y, area.top()));
      for (int x = column(area.left()); x <= column(area.right()); x++) {
        cover(x, y, down * (Math.min(x + 1, area.right()) - Math.max(x, area.left())));
      }
    }
    return this;
  }

  /** A stroke around the outside of a rectangle. */
  Pen frame(Area inner, double width) {
    Area outer = inner.grown(width);
    fill(new Area(outer.left(), outer.top(), outer.right(), inner.top()));
    fill(new Area(outer.left(), inner.bottom(), outer.right(), outer.bottom()));
    fill(new Area(outer.left(), outer.top(), inner.left(), outer.bottom()));
    return fill(new Area(inner.right(), outer.top(), outer.right(), outer.bottom()));
  }

  /** A rectangle about its middle, with its length along a heading. */
  Pen block(double x, double y, double heading, double length, double width) {
    double east = StrictMath.sin(heading);
    double south = -StrictMath.cos(heading);
    double wide = (Math.abs(east) * length + Math.abs(south) * width) / 2 + 1;
    double high = (Math.abs(south) * length + Math.abs(east) * width) / 2 + 1;
    for (int row = row(y - high); row <= row(y + high); row++) {
      for (int column = column(x - wide); column <= column(x + wide); column++) {
        double along = (column + 0.5 - x) * east + (row + 0.5 - y) * south;
        double across = (row + 0.5 - y) * east - (column + 0.5 - x) * south;
        cover(column, row, overlap(along, length) * overlap(across, width));
      }
    }
    return this;
  }

  /**
   * Fills a polygon.
   *
   * @param corners pairs of distances to the right and ahead, from a point that faces a heading
   */
  Pen shape(double x, double y, double heading, double scale, double... corners) {
    double sine = StrictMath.sin(heading) * scale;
    double cosine = StrictMath.cos(heading) * scale;
    var placed = new double[corners.length];
    double reach = 0;
    for (int i = 0; i < corners.length; i += 2) {
      placed[i] = corners[i] * cosine + corners[i + 1] * sine;
      placed[i + 1] = corners[i] * sine - corners[i + 1] * cosine;
      reach = Math.max(reach, Curves.length(placed[i], placed[i + 1]) + 1);
    }
    for (int row = row(y - reach); row <= row(y + reach); row++) {
      for (int column = column(x - reach); column <= column(x + reach); column++) {
        cover(column, row, 0.5 - toPolygon(column + 0.5 - x, row + 0.5 - y, placed));
      }
    }
    return this;
  }

  /** Negative inside. */
  private static double toPolygon(double x, double y, double[] corners) {
    double nearest = Double.MAX_VALUE;
    boolean inside = false;
    for (int i = 0; i < corners.length; i += 2) {
      double fromX = x - corners[i];
      double fromY = y - corners[i + 1];
      double across = corners[(i + 2) % corners.length] - corners[i];
      double down = corners[(i + 3) % corners.length] - corners[i + 1];
      nearest = Math.min(nearest, toSegment(fromX, fromY, across, down));
      inside ^= (fromY < 0) != (fromY < down) && fromX < across * fromY / down;
    }
    return inside ? -nearest : nearest;
  }

  private static double toSegment(double x, double y, double across, double down) {
    double share =
        Math.clamp((x * across + y * down) / (across * across + down * down + 1e-12), 0, 1);
    return Curves.length(x - share * across, y - share * down);
  }

  /** How much of a pixel a band covers, whose middle is so far from the pixel's. */
  private static double overlap(double offset, double width) {
    return Math.max(0, Math.min(offset + 0.5, width / 2) - Math.max(offset - 0.5, -width / 2));
  }

  private int column(double x) {
    return (int) Math.clamp(Math.floor(x), -1, image.width());
  }

  private int row(double y) {
    return (int) Math.clamp(Math.floor(y), -1, image.height());
  }
}
