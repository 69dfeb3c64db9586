package fulmar.game.ui;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Closed contours of quadratic curves, with y down. Those that run clockwise are filled and may
 * overlap; one that runs the other way cuts a hole in a single one of them.
 */
final class Outline {
  /** The floats of one curve: its start, its control point and its end. */
  static final int STRIDE = 6;

  private static final double ARC_STEP = Math.PI / 8;

  float left = Float.POSITIVE_INFINITY;
  float top = Float.POSITIVE_INFINITY;
  float right = Float.NEGATIVE_INFINITY;
  float bottom = Float.NEGATIVE_INFINITY;

  private float[] floats = new float[64 * STRIDE];
  private int size;
  private final List<Integer> contourEnds = new ArrayList<>();
  private int contourStart;
  private boolean drawing;
  private float penX;
  private float penY;

  /** The number of floats. */
  int size() {
    return size;
  }

  float get(int index) {
    return floats[index];
  }

  /** Draws a straight line, or begins a contour. */
  Outline to(double x, double y) {
    if (drawing) {
      return curve((penX + x) / 2, (penY + y) / 2, x, y);
    }
    drawing = true;
    penX = (float) x;
    penY = (float) y;
    return this;
  }

  /** Draws lines through pairs of x and y. */
  Outline through(double... points) {
    for (int i = 0; i < points.length; i += 2) {
      to(points[i], points[i + 1]);
    }
    return this;
  }

  Outline curve(double controlX, double controlY, double x, double y) {
    if (size == floats.length) {
      floats = Arrays.copyOf(floats, 2 * size);
    }
    put(penX, penY);
    put((float) controlX, (float) controlY);
    put((float) x, (float) y);
    penX = (float) x;
    penY = (float) y;
    return this;
  }

  /** Draws a line to an arc's start, and then the arc. Degrees run clockwise from up. */
  Outline arc(double x, double y, double radius, double fromDegrees, double toDegrees) {
    double from = Math.toRadians(fromDegrees);
    double sweep = Math.toRadians(toDegrees) - from;
    int steps = (int) Math.ceil(Math.abs(sweep) / ARC_STEP);
    double step = sweep / steps;
    double reach = radius / Math.cos(step / 2);
    to(x + radius * Math.sin(from), y - radius * Math.cos(from));
    for (int i = 1; i <= steps; i++) {
      double end = from + i * step;
      double middle = end - step / 2;
      curve(
          x + reach * Math.sin(middle),
          y - reach * Math.cos(middle),
          x + radius * Math.sin(end),
          y - radius * Math.cos(end));
    }
    return this;
  }

  Outline circle(double x, double y, double radius) {
    return arc(x, y, radius, 0, 360);
  }

  Outline box(double x0, double y0, double x1, double y1, double radius) {
    return arc(x1 - radius, y0 + radius, radius, 0, 90)
        .arc(x1 - radius, y1 - radius, radius, 90, 180)
        .arc(x0 + radius, y1 - radius, radius, 180, 270)
        .arc(x0 + radius, y0 + radius, radius, 270, 360);
  }

  /** Traces the edge of a line with round ends. */
  Outline capsule(double width, double x0, double y0, double x1, double y1) {
    double way = Math.toDegrees(Math.atan2(x1 - x0, y0 - y1));
    return arc(x1, y1, width / 2, way - 90, way + 90).arc(x0, y0, width / 2, way + 90, way + 270);
  }

  /** Fills lines with round ends through pairs of x and y. */
  Outline stroke(double width, double... points) {
    for (int i = 2; i < points.length; i += 2) {
      capsule(width, points[i - 2], points[i - 1], points[i], points[i + 1]).fill();
    }
    return this;
  }

  /** Fills part of a ring. */
  Outline band(double x, double y, double radius, double width, double from, double to) {
    return arc(x, y, radius + width / 2, from, to).arc(x, y, radius - width / 2, to, from).fill();
  }

  /** Ends the contour, whichever way it runs. */
  Outline close() {
    if (size > contourStart && (penX != floats[contourStart] || penY != floats[contourStart + 1])) {
      to(floats[contourStart], floats[contourStart + 1]);
    }
    contourEnds.add(size);
    contourStart = size;
    drawing = false;
    return this;
  }

  /** Ends the contour as a filled one. */
  Outline fill() {
    return closeTurning(1);
  }

  /** Ends the contour as a hole. */
  Outline cut() {
    return closeTurning(-1);
  }

  /** Adds another outline, scaled and then moved. A negative scale mirrors it. */
  Outline add(Outline other, float scaleX, float scaleY, float x, float y) {
    int at = 0;
    for (int end : other.contourEnds) {
      int start = size;
      float[] from = other.floats;
      to(x + scaleX * from[at], y + scaleY * from[at + 1]);
      for (; at < end; at += STRIDE) {
        curve(
            x + scaleX * from[at + 2],
            y + scaleY * from[at + 3],
            x + scaleX * from[at + 4],
            y + scaleY * from[at + 5]);
      }
      close();
      if (scaleX * scaleY < 0) {
        reverse(start);
      }
    }
    return this;
  }

  /** The contours that lie wholly above a height, or else all the others. */
  Outline part(float height, boolean above) {
    Outline part = new Outline();
    int start = 0;
    for (int end : contourEnds) {
      boolean high = true;
      for (int at = start + 1; at < end; at += 2) {
        high &= floats[at] < height;
      }
      if (high == above && end > start) {
        part.to(floats[start], floats[start + 1]);
        for (int at = start; at < end; at += STRIDE) {
          part.curve(floats[at + 2], floats[at + 3], floats[at + 4], floats[at + 5]);
        }
        part.close();
      }
      start = end;
    }
    return part;
  }

  private Outline closeTurning(int way) {
    int start = contourStart;
    close();
    float area = 0;
    for (int at = start; at + 3 < size; at += 2) {
      area += (floats[at] + floats[at + 2]) * (floats[at + 3] - floats[at + 1]);
    }
    if (area * way < 0) {
      reverse(start);
    }
    return this;
  }

  private void reverse(int start) {
    for (int i = start, j = size - 2; i < j; i += 2, j -= 2) {
      for (int axis = 0; axis < 2; axis++) {
        float swapped = floats[i + axis];
        floats[i + axis] = floats[j + axis];
        floats[j + axis] = swapped;
      }
    }
  }

  private void put(float x, float y) {
    floats[size++] = x;
    floats[size++] = y;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
}
