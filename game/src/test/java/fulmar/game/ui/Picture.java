package fulmar.game.ui;

import fulmar.assets.mesh.internal.Image;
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
  final int width;
  final float[] opacity;
  final float[] red;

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
      float[] quad = new float[9];
      for (int i = 0; i < quad.length; i++) {
        quad[i] = Float.intBitsToFloat(words.get(at + i));
      }
      draw(quad, words.get(at + 9), ui.atlas(), height);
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

  private void draw(float[] quad, int rgba, Image atlas, int height) {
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
        double s = (dx * cos + dy * sin) / (2 * quad[2]) + 0.5;
        double t = (dy * cos - dx * sin) / (2 * quad[3]) + 0.5;
        double covered = covered(s, 2 * quad[2]) * covered(t, 2 * quad[3]);
        if (covered > 0) {
          double u = quad[4] + s * (quad[6] - quad[4]);
          double v = quad[5] + t * (quad[7] - quad[5]);
          float alpha = (float) (covered * sample(atlas, u, v)) * (rgba & 0xFF) / 255;
          opacity[y * width + x] += (1 - opacity[y * width + x]) * alpha;
          red[y * width + x] += ((rgba >>> 24) / 255f - red[y * width + x]) * alpha;
        }
      }
    }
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
