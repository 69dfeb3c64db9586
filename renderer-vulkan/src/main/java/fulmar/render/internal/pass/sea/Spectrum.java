package fulmar.render.internal.pass.sea;

import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;

/** A random field that tiles, made from its spectrum by a fast Fourier transform. */
final class Spectrum {
  /** The real parts, in rows. Their deviation is whatever {@link #deviation} says. */
  final float[] real;

  /** The imaginary parts. */
  final float[] imaginary;

  private final int size;

  /**
   * Sums waves of random phase. The same seed gives the same phases.
   *
   * @param size a power of two
   * @param amplitude of the wave with so many cycles along a row and down a column
   */
  Spectrum(int size, long seed, DoubleBinaryOperator amplitude) {
    this.size = size;
    real = new float[size * size];
    imaginary = new float[size * size];
    var cosines = new float[size];
    var sines = new float[size];
    for (int i = 0; i < size; i++) {
      cosines[i] = (float) StrictMath.cos(Math.TAU * i / size);
      sines[i] = (float) StrictMath.sin(Math.TAU * i / size);
    }
    var random = new SplittableRandom(seed);
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        int phase = random.nextInt(size);
        float height = (float) amplitude.applyAsDouble(cycles(column), cycles(row));
        // Each axis is transformed down the columns, so this starts out transposed.
        real[column * size + row] = height * cosines[phase];
        imaginary[column * size + row] = height * sines[phase];
      }
    }
    transformColumns(cosines, sines);
    transpose(real);
    transpose(imaginary);
    transformColumns(cosines, sines);
  }

  /** Returns the standard deviation of either part. */
  float deviation() {
    double squares = 0;
    for (float value : real) {
      squares += value * value;
    }
    return (float) Math.sqrt(squares / real.length);
  }

  private int cycles(int index) {
    return index < size / 2 ? index : index - size;
  }

  /** Cooley and Tukey's butterflies, on whole rows at a time. */
  private void transformColumns(float[] cosines, float[] sines) {
    int shift = Integer.numberOfLeadingZeros(size - 1);
    for (int row = 0; row < size; row++) {
      int other = Integer.reverse(row) >>> shift;
      for (int i = 0; other > row && i < size; i++) {
        swap(real, row * size + i, other * size + i);
        swap(imaginary, row * size + i, other * size + i);
      }
    }
    for (int half = 1; half < size; half *= 2) {
      for (int row = 0; row < size; row++) {
        if ((row & half) == 0) {
          int turn = row % half * (size / 2 / half);
          butterflies(row * size, (row + half) * size, cosines[turn], sines[turn]);
        }
      }
    }
  }

  private void butterflies(int first, int second, float cosine, float sine) {
    for (int i = 0; i < size; i++) {
      float turnedReal = real[second + i] * cosine - imaginary[second + i] * sine;
      float turnedImaginary = real[second + i] * sine + imaginary[second + i] * cosine;
      real[second + i] = real[first + i] - turnedReal;
      imaginary[second + i] = imaginary[first + i] - turnedImaginary;
      real[first + i] += turnedReal;
      imaginary[first + i] += turnedImaginary;
    }
  }

  private void transpose(float[] values) {
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < row; column++) {
        swap(values, row * size + column, column * size + row);
      }
    }
  }

  private static void swap(float[] values, int a, int b) {
    float kept = values[a];
    values[a] = values[b];
    values[b] = kept;
  }
}
