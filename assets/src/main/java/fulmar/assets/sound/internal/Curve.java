package fulmar.assets.sound.internal;

import java.util.function.DoubleUnaryOperator;

/** A level or a frequency that changes with time. */
@FunctionalInterface
public interface Curve {
  /** Returns the value at a time. */
  double at(double seconds);

  /** Returns a constant. */
  static Curve flat(double value) {
    return _ -> value;
  }

  /** Returns straight lines through pairs of a time and a value, level beyond both ends. */
  static Curve through(double... points) {
    return t -> {
      if (t <= points[0]) {
        return points[1];
      }
      for (int i = 2; i < points.length; i += 2) {
        if (t < points[i]) {
          double share = (t - points[i - 2]) / (points[i] - points[i - 2]);
          return points[i - 1] + (points[i + 1] - points[i - 1]) * share;
        }
      }
      return points[points.length - 1];
    };
  }

  /** Returns a Catmull-Rom spline through values that are evenly spread over a time. */
  static Curve glide(double seconds, double... values) {
    int last = values.length - 1;
    return t -> {
      double place = Math.clamp(t / seconds, 0, 1) * last;
      int i = (int) place;
      double before = values[Math.max(i - 1, 0)];
      double from = values[i];
      double to = values[Math.min(i + 1, last)];
      double after = values[Math.min(i + 2, last)];
      double u = place - i;
      double cubic = 3 * (from - to) + after - before;
      double square = 2 * before - 5 * from + 4 * to - after;
      return from + 0.5 * u * (to - before + u * (square + u * cubic));
    };
  }

  /** Returns a level that rises to 1 from a moment on, then falls by e in each {@code decay}. */
  static Curve hit(double start, double rise, double decay) {
    return t -> {
      double age = t - start;
      if (age < rise) {
        return ease(age / rise);
      }
      return age > rise + 12 * decay ? 0 : StrictMath.exp((rise - age) / decay);
    };
  }

  /** Returns a level that eases up to 1 after a start, and down to 0 by an end. */
  static Curve gate(double start, double rise, double end, double fall) {
    return t -> ease((t - start) / rise) * ease((end - t) / fall);
  }

  /** Returns a smooth step from 0 to 1. */
  static double ease(double share) {
    double u = Math.clamp(share, 0, 1);
    return u * u * (3 - 2 * u);
  }

  /** Returns the product with another curve. */
  default Curve times(Curve other) {
    return t -> at(t) * other.at(t);
  }

  /** Returns a multiple of this curve. */
  default Curve times(double factor) {
    return t -> at(t) * factor;
  }

  /** Returns the sum with another curve. */
  default Curve plus(Curve other) {
    return t -> at(t) + other.at(t);
  }

  /** Returns a function of this curve. */
  default Curve map(DoubleUnaryOperator function) {
    return t -> function.applyAsDouble(at(t));
  }
}
