package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.landmarks.internal.Points.cos;

import fulmar.assets.internal.Curves;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/** A wall along x with arched openings right through it, and a top of any line. */
final class Wall {
  /** Metres along the wall between samples of its top. */
  private static final double STRIDE = 1.3;

  private static final int ARCH_STEPS = 6;

  /** An opening with a pointed arch. */
  private record Opening(double x, double half, double sill, double apex) {
    /** Each side is an arc struck from the other's foot, as in an equilateral arch. */
    double head(double at) {
      double out = Math.min(Math.abs(at - x), half) + half;
      return apex - half * Math.sqrt(3) + Math.sqrt(Math.max(0, 4 * half * half - out * out));
    }
  }

  private final double from;
  private final double to;
  private final List<Opening> openings = new ArrayList<>();

  Wall(double from, double to) {
    this.from = from;
    this.to = to;
  }

  /** Cuts openings side by side, about a middle. Cut the lower ones first. */
  Wall cut(int count, double middle, double spacing, double width, double sill, double apex) {
    for (int i = 0; i < count; i++) {
      openings.add(new Opening(middle + spacing * (i - (count - 1) / 2.0), width / 2, sill, apex));
    }
    return this;
  }

  /** Returns how far along it a place is, from 0 to 1. */
  double share(double x) {
    return Curves.unit((x - from) / (to - from));
  }

  /** Builds it in upright strips. An arch whose crown has fallen takes all above it along. */
  void build(Kit kit, double thickness, DoubleUnaryOperator top) {
    double[] edges = edges();
    double half = thickness / 2;
    for (int i = 1; i < edges.length; i++) {
      double left = edges[i - 1];
      double right = edges[i];
      double middle = (left + right) / 2;
      double high = top.applyAsDouble(middle);
      double step = Math.clamp(top.applyAsDouble(right) - top.applyAsDouble(left), -1.6, 1.6) / 4;
      double lowLeft = -Ground.FOOTING;
      double lowRight = lowLeft;
      for (Opening opening : openings) {
        if (Math.abs(middle - opening.x) < opening.half && opening.sill < high) {
          double sill = opening.sill;
          if (sill > Math.max(lowLeft, lowRight)) {
            kit.slab(-half, half, left, lowLeft, right, lowRight, right, sill, left, sill);
          }
          boolean fallen = top.applyAsDouble(opening.x) < opening.apex + 0.5;
          lowLeft = fallen ? high : opening.head(left);
          lowRight = fallen ? high : opening.head(right);
        }
      }
      if (high - Math.abs(step) > Math.max(lowLeft, lowRight)) {
        kit.slab(
            -half, half, left, lowLeft, right, lowRight, right, high + step, left, high - step);
      }
    }
  }

  private double[] edges() {
    var cuts = new TreeSet<>(List.of(from, to));
    for (Opening opening : openings) {
      int steps = opening.half < 1.1 ? ARCH_STEPS - 2 : ARCH_STEPS;
      for (int i = 0; i <= steps; i++) {
        cuts.add(opening.x + opening.half * cos(180.0 * i / steps));
      }
    }
    var edges = DoubleStream.builder().add(from);
    double last = from;
    for (double cut : cuts) {
      int strips = cut - last < 0.01 ? 0 : (int) Math.ceil((cut - last) / STRIDE);
      for (int i = 1; i <= strips; i++) {
        edges.add(mix(last, cut, (double) i / strips));
      }
      last = strips > 0 ? cut : last;
    }
    return edges.build().toArray();
  }
}
