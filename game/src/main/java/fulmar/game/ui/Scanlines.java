package fulmar.game.ui;

/**
 * Makes the shapes that no sprite can be stretched to: arcs, triangles and outlines. Each is a
 * signed distance, scanned into runs of pixels of equal coverage. Runs never overlap, so
 * translucent shapes blend evenly. Everything is in pixels.
 */
final class Scanlines {
  /** A shape as its distance from a point, negative inside. It may err only towards zero. */
  private interface Distance {
    float at(float x, float y);

    /** The whole pixels to the right that a scan may step, from a point that is not on an edge. */
    default int stride(float x, float y, float distance) {
      return (int) (Math.abs(distance) + 0.5f);
    }
  }

  private final Brush brush;
  private final Arc arc = new Arc();
  private final Triangle triangle = new Triangle();
  private int screenWidth;
  private int screenHeight;

  Scanlines(Brush brush) {
    this.brush = brush;
  }

  void clipTo(int width, int height) {
    screenWidth = width;
    screenHeight = height;
  }

  /** An arc with round ends. Angles run clockwise from up. */
  void arc(float x, float y, float radius, float stroke, float start, float sweep, int rgba) {
    arc.set(x, y, radius, stroke, start, sweep);
    float reach = radius + stroke / 2 + 1;
    scan(arc, x - reach, y - reach, x + reach, y + reach, rgba);
  }

  void triangle(float x0, float y0, float x1, float y1, float x2, float y2, int rgba) {
    float area = (x1 - x0) * (y2 - y0) - (y1 - y0) * (x2 - x0);
    if (area == 0) {
      return;
    }
    triangle.setEdge(0, x0, y0, x1, y1, Math.signum(area));
    triangle.setEdge(1, x1, y1, x2, y2, Math.signum(area));
    triangle.setEdge(2, x2, y2, x0, y0, Math.signum(area));
    scan(
        triangle,
        Math.min(x0, Math.min(x1, x2)),
        Math.min(y0, Math.min(y1, y2)),
        Math.max(x0, Math.max(x1, x2)),
        Math.max(y0, Math.max(y1, y2)),
        rgba);
  }

  /** The edge of the rectangle that {@link Brush#rounded} would fill. */
  void outline(float x, float y, float width, float height, float radius, float stroke, int rgba) {
    int left = Math.round(x);
    int top = Math.round(y);
    int right = left + Math.round(width);
    int bottom = top + Math.round(height);
    int half = Math.min(right - left, bottom - top) / 2;
    if (half < 1) {
      return;
    }
    int thickness = Math.clamp(Math.round(stroke), 1, half);
    int r = Math.clamp(Math.round(radius), thickness, half);
    brush.fill(left + r, top, right - left - 2 * r, thickness, rgba);
    brush.fill(left + r, bottom - thickness, right - left - 2 * r, thickness, rgba);
    brush.fill(left, top + r, thickness, bottom - top - 2 * r, rgba);
    brush.fill(right - thickness, top + r, thickness, bottom - top - 2 * r, rgba);
    for (int corner = 0; corner < 4; corner++) {
      boolean onLeft = corner % 2 == 0;
      boolean onTop = corner < 2;
      int boxX = onLeft ? left : right - r;
      int boxY = onTop ? top : bottom - r;
      float middle = r - thickness / 2f;
      arc.set(boxX + (onLeft ? r : 0), boxY + (onTop ? r : 0), middle, thickness, 0, Arc.TURN);
      scan(arc, boxX, boxY, boxX + r, boxY + r, rgba);
    }
  }

  private void scan(Distance shape, float x0, float y0, float x1, float y1, int rgba) {
    int left = Math.max(0, (int) Math.floor(x0));
    int right = Math.min(screenWidth, (int) Math.ceil(x1));
    int bottom = Math.min(screenHeight, (int) Math.ceil(y1));
    int opacity = rgba & 0xFF;
    for (int y = Math.max(0, (int) Math.floor(y0)); y < bottom; y++) {
      int runStart = left;
      int runAlpha = 0;
      int x = left;
      while (x < right) {
        float distance = shape.at(x + 0.5f, y + 0.5f);
        int alpha = distance < 0 ? opacity : 0;
        int step = 1;
        if (Math.abs(distance) < 0.5f) {
          alpha = (int) (opacity * (0.5f - distance) + 0.5f);
        } else {
          step = Math.max(1, Math.min(shape.stride(x + 0.5f, y + 0.5f, distance), right));
        }
        if (alpha != runAlpha) {
          run(runStart, x, y, rgba, runAlpha);
          runStart = x;
          runAlpha = alpha;
        }
        x += step;
      }
      run(runStart, right, y, rgba, runAlpha);
    }
  }

  private void run(int from, int to, int y, int rgba, int alpha) {
    if (alpha != 0) {
      brush.fill(from, y, to - from, 1, (rgba & ~0xFF) | alpha);
    }
  }

  private static float length(float x, float y) {
    return (float) Math.sqrt(x * x + y * y);
  }

  private static final class Arc implements Distance {
    static final float TURN = (float) Math.TAU;

    private float centreX;
    private float centreY;
    private float radius;
    private float halfStroke;
    private float middleX;
    private float middleY;
    private float endSine;
    private float endCosine;

    void set(float x, float y, float radius, float stroke, float start, float sweep) {
      centreX = x;
      centreY = y;
      this.radius = radius;
      halfStroke = stroke / 2;
      middleX = (float) Math.sin(start + sweep / 2);
      middleY = (float) -Math.cos(start + sweep / 2);
      double half = Math.min(Math.abs(sweep) / 2.0, Math.PI);
      endSine = (float) Math.sin(half);
      endCosine = (float) Math.cos(half);
    }

    /** The arc is symmetric about its middle, so a point is nearest either to it or to one end. */
    @Override
    public float at(float x, float y) {
      float along = (x - centreX) * middleX + (y - centreY) * middleY;
      float aside = Math.abs((x - centreX) * middleY - (y - centreY) * middleX);
      boolean pastEnd = aside * endCosine > along * endSine;
      float toCentreLine =
          pastEnd
              ? length(aside - radius * endSine, along - radius * endCosine)
              : Math.abs(length(aside, along) - radius);
      return toCentreLine - halfStroke;
    }

    /** Outside the ring and in its hole, the scan jumps to where the row next meets the ring. */
    @Override
    public int stride(float x, float y, float distance) {
      float across = x - centreX;
      float downSquared = (y - centreY) * (y - centreY);
      float squared = across * across + downSquared;
      float outer = radius + halfStroke + 0.5f;
      float inner = radius - halfStroke - 0.5f;
      float crossing = 0;
      if (squared > outer * outer) {
        if (across > 0 || downSquared >= outer * outer) {
          return Integer.MAX_VALUE;
        }
        crossing = -(float) Math.sqrt(outer * outer - downSquared) - across;
      } else if (inner > 0 && squared < inner * inner) {
        crossing = (float) Math.sqrt(inner * inner - downSquared) - across;
      }
      return Math.max((int) (crossing + 1), Distance.super.stride(x, y, distance));
    }
  }

  private static final class Triangle implements Distance {
    private final float[] normalX = new float[3];
    private final float[] normalY = new float[3];
    private final float[] offset = new float[3];

    void setEdge(int edge, float x0, float y0, float x1, float y1, float winding) {
      float scale = winding / length(x1 - x0, y1 - y0);
      normalX[edge] = (y1 - y0) * scale;
      normalY[edge] = (x0 - x1) * scale;
      offset[edge] = normalX[edge] * x0 + normalY[edge] * y0;
    }

    @Override
    public float at(float x, float y) {
      float farthest = Float.NEGATIVE_INFINITY;
      for (int edge = 0; edge < 3; edge++) {
        farthest = Math.max(farthest, normalX[edge] * x + normalY[edge] * y - offset[edge]);
      }
      return farthest;
    }
  }
}
