package fulmar.game.audio;

import static fulmar.game.audio.Microphone.RATE;

import java.util.Arrays;

/** A stretch of a recording, and what can be measured in it. */
final class Tape {
  private final float[] left;
  private final float[] right;

  Tape(float[] left, float[] right) {
    this.left = left;
    this.right = right;
  }

  static double decibels(double ratio) {
    return 20 * Math.log10(ratio);
  }

  Tape between(double from, double to) {
    int start = (int) (from * RATE);
    int end = Math.min((int) (to * RATE), left.length);
    return new Tape(Arrays.copyOfRange(left, start, end), Arrays.copyOfRange(right, start, end));
  }

  double rms() {
    return Math.hypot(rms(left), rms(right)) / Math.sqrt(2);
  }

  /** The decibels by which the right is louder than the left. */
  double balance() {
    return decibels(rms(right) / rms(left));
  }

  double peak() {
    double peak = 0;
    for (int i = 0; i < left.length; i++) {
      peak = Math.max(peak, Math.max(Math.abs(left[i]), Math.abs(right[i])));
    }
    return peak;
  }

  /** The sharpest bend between three samples. A click has one; a low tone has none. */
  double sharpest() {
    double most = 0;
    for (int i = 2; i < left.length; i++) {
      most = Math.max(most, Math.abs(left[i] - 2 * left[i - 1] + left[i - 2]));
    }
    return most;
  }

  /** The hertz of the strongest line in the spectrum between two frequencies. */
  double strongest(double from, double to) {
    double[] power = spectrum();
    double bin = RATE / 2.0 / power.length;
    int best = (int) (from / bin);
    for (int i = best; i < to / bin; i++) {
      best = power[i] > power[best] ? i : best;
    }
    return best * bin;
  }

  /** The root of the mean power between two frequencies. */
  double band(double from, double to) {
    double[] power = spectrum();
    double bin = RATE / 2.0 / power.length;
    return Math.sqrt(Arrays.stream(power, (int) (from / bin), (int) (to / bin) + 1).sum());
  }

  /** The power in each bin, through a Hann window, scaled so that the sum is the mean square. */
  private double[] spectrum() {
    int size = Integer.highestOneBit(left.length) * 2;
    var real = new double[size];
    var imaginary = new double[size];
    int shift = Integer.numberOfLeadingZeros(size) + 1;
    for (int i = 0; i < left.length; i++) {
      double window = 0.5 - 0.5 * Math.cos(Math.TAU * i / left.length);
      real[Integer.reverse(i) >>> shift] = window * (left[i] + right[i]) / 2;
    }
    for (int half = 1; half < size; half *= 2) {
      for (int k = 0; k < half; k++) {
        double cos = Math.cos(Math.PI * k / half);
        double sin = -Math.sin(Math.PI * k / half);
        for (int a = k; a < size; a += 2 * half) {
          int b = a + half;
          double re = real[b] * cos - imaginary[b] * sin;
          double im = real[b] * sin + imaginary[b] * cos;
          real[b] = real[a] - re;
          imaginary[b] = imaginary[a] - im;
          real[a] += re;
          imaginary[a] += im;
        }
      }
    }
    double scale = 2 / (0.375 * left.length * size);
    var power = new double[size / 2];
    Arrays.setAll(power, i -> scale * (real[i] * real[i] + imaginary[i] * imaginary[i]));
    return power;
  }

  private static double rms(float[] samples) {
    double sum = 0;
    for (float sample : samples) {
      sum += sample * sample;
    }
    return Math.sqrt(sum / samples.length);
  }
}
