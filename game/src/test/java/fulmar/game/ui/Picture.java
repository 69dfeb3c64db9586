package fulmar.game.ui;

import fulmar.assets.mesh.Image;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.UiQuads;
import fulmar.systems.present.Canvas;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.stream.IntStream;

/**
 * A canvas's quads, rasterised as their contract describes: how opaque and how red each pixel is.
 */
final class Picture {
  private static final int ROWS = 8;

  final int width;
  final float[] opacity;
  final float[] red;

  /** The words of the last quad. */
  float[] last = new float[UiQuads.WORDS];

  Picture(Ui ui, Canvas canvas, int width, int height) {
    this.width = width;
    opacity = new float[width * height];
    red = new float[width * height];
    UiQuads quads = new RenderFrame().ui;
    ui.paint(canvas, width, height, quads);
    ByteBuffer bytes = ByteBuffer.allocate(quads.count() * UiQuads.WORDS * Integer.BYTES);
    quads.copyTo(bytes.order(ByteOrder.nativeOrder()));
    IntBuffer words = bytes.asIntBuffer();
    for (int at = 0; at < words.capacity(); at += UiQuads.WORDS) {
      float[] quad = new float[UiQuads.WORDS];
      for (int i = 0; i < quad.length; i++) {
        quad[i] = Float.intBitsToFloat(words.get(at + i));
      }
      last = quad;
      draw(words.get(at + 10), quad, words.get(at + 9), ui.atlas(), height);
    }
  }

  /** The covered area, in pixels. */
  double area() {
    return IntStream.range(0, opacity.length).mapToDouble(i -> opacity[i]).sum();
  }

  double mostOpaque() {
    return IntStream.range(0, opacity.length).mapToDouble(i -> opacity[i]).max().orElseThrow();
  }

  long partlyCovered(float full) {
    return inked().filter(i -> opacity[i] < 0.9f * full).count();
  }

  int left() {
    return inked().map(i -> i % width).min().orElseThrow();
  }

  int right() {
    return inked().map(i -> i % width).max().orElseThrow() + 1;
  }

  int top() {
    return inked().min().orElseThrow() / width;
  }

  int bottom() {
    return inked().max().orElseThrow() / width + 1;
  }

  private IntStream inked() {
    return IntStream.range(0, opacity.length).filter(i -> opacity[i] > 0.05f);
  }

  private void draw(int kind, float[] quad, int rgba, Image atlas, int height) {
    double cos = Math.cos(quad[8]);
    double sin = Math.sin(quad[8]);
    double reachX = Math.abs(quad[2] * cos) + Math.abs(quad[3] * sin) + 1;
    double reachY = Math.abs(quad[2] * sin) + Math.abs(quad[3] * cos) + 1;
    for (int y = (int) Math.max(0, quad[1] - reachY); y < Math.min(height, quad[1] + reachY); y++) {
      for (int x = (int) Math.max(0, quad[0] - reachX);
          x < Math.min(width, quad[0] + reachX);
          x++) {
        double dx = x + 0.5 - quad[0];
        double dy = y + 0.5 - quad[1];
        double across = dx * cos + dy * sin;
        double down = dy * cos - dx * sin;
        double covered =
            kind == UiQuads.SPRITE
                ? sprite(quad, across, down, atlas)
                : kind == UiQuads.PATH
                    ? path(quad, across, down, atlas)
                    : Math.clamp(0.5 - distance(kind, quad, across, down), 0, 1);
        boolean inQuad =
            Math.abs(across) < Math.abs(quad[2]) + 0.5 && Math.abs(down) < Math.abs(quad[3]) + 0.5;
        if (inQuad && covered > 0) {
          float alpha = (float) covered * (rgba & 0xFF) / 255;
          opacity[y * width + x] += (1 - opacity[y * width + x]) * alpha;
          red[y * width + x] += ((rgba >>> 24) / 255f - red[y * width + x]) * alpha;
        }
      }
    }
  }

  private static double sprite(float[] quad, double x, double y, Image atlas) {
    double s = x / (2 * quad[2]) + 0.5;
    double t = y / (2 * quad[3]) + 0.5;
    double covered = covered(s, 2 * quad[2]) * covered(t, 2 * quad[3]);
    double u = quad[4] + s * (quad[6] - quad[4]);
    double v = quad[5] + t * (quad[7] - quad[5]);
    return covered > 0 ? covered * sample(atlas, u, v) : 0;
  }

  /** As {@code ui.frag.glsl} has it, which the renderer's own tests measure. */
  private static double distance(int kind, float[] quad, double x, double y) {
    if (kind == UiQuads.ARC) {
      double toEnd = Math.hypot(Math.abs(x) - quad[4] * quad[6], y + quad[4] * quad[7]);
      boolean pastEnd = Math.abs(x) * quad[7] > -y * quad[6];
      return (pastEnd ? toEnd : Math.abs(Math.hypot(x, y) - quad[4])) - quad[5];
    }
    if (kind == UiQuads.OUTLINE || kind == UiQuads.BOX) {
      double u = Math.abs(x) - quad[2] + quad[4];
      double v = Math.abs(y) - quad[3] + quad[4];
      double toEdge =
          Math.hypot(Math.max(u, 0), Math.max(v, 0)) + Math.min(Math.max(u, v), 0) - quad[4];
      return kind == UiQuads.BOX ? toEdge : Math.max(toEdge, -quad[5] - toEdge);
    }
    double farthest = y - quad[3];
    for (int side = -1; side <= 1; side += 2) {
      double normalX = side * 2.0 * quad[3];
      double normalY = side * quad[4] - quad[2];
      double along = (x - quad[4]) * normalX + (y + quad[3]) * normalY;
      farthest = Math.max(farthest, along / Math.hypot(normalX, normalY));
    }
    return farthest;
  }

  /** Measures the inside along a few level lines, where the shader sums exact areas. */
  private static double path(float[] quad, double x, double y, Image atlas) {
    int path = (int) quad[11];
    double pixels = 1 + 2 * quad[7];
    double side = pixels * quad[6];
    double left = quad[4] + x * quad[6] - side / 2;
    double sum = 0;
    for (int row = 0; row < ROWS; row++) {
      double level = quad[5] + y * quad[6] + side * ((row + 0.5) / ROWS - 0.5);
      int band = (int) Math.floor(level / number(atlas, path + 1));
      if (band >= 0 && band < number(atlas, path)) {
        int end = path + number(atlas, path + 3 + band);
        for (int curve = path + number(atlas, path + 2 + band); curve < end; curve += 3) {
          sum += crossing(atlas, curve, level, left, side);
        }
      }
    }
    return Math.min(Math.abs(sum) / ROWS * pixels, 1);
  }

  /** The share of a level line that lies left of a curve, signed by the way that the curve runs. */
  private static double crossing(Image atlas, int curve, double level, double left, double length) {
    int[] points = {number(atlas, curve), number(atlas, curve + 1), number(atlas, curve + 2)};
    boolean falls = (points[0] & 4095) <= level;
    if (falls == (points[2] & 4095) <= level) {
      return 0;
    }
    double t = 0.5;
    for (double step = 0.25; step > 1e-4; step /= 2) {
      t += falls == along(points, t, 0) <= level ? step : -step;
    }
    return (falls ? 1 : -1) * Math.clamp((along(points, t, 12) - left) / length, 0, 1);
  }

  private static double along(int[] points, double t, int shift) {
    return (1 - t) * (1 - t) * (points[0] >> shift & 4095)
        + 2 * t * (1 - t) * (points[1] >> shift & 4095)
        + t * t * (points[2] >> shift & 4095);
  }

  private static int number(Image atlas, int address) {
    return ByteBuffer.wrap(atlas.rgba()).getInt(4 * address) >>> 8;
  }

  /** How much of a pixel lies within a quad, along one of its sides. */
  private static double covered(double share, double side) {
    return Math.clamp(side * (0.5 - Math.abs(share - 0.5)) + 0.5, 0, Math.min(side, 1));
  }

  private static double sample(Image atlas, double u, double v) {
    double x = u * atlas.width() - 0.5;
    double y = v * atlas.height() - 0.5;
    double sum = 0;
    for (int row = (int) y; row <= (int) y + 1; row++) {
      for (int column = (int) x; column <= (int) x + 1; column++) {
        sum += atlas.get(column, row, 3) * (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
      }
    }
    return sum / 255;
  }
}
