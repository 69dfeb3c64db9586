package fulmar.assets.sound;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Measures a clip, or a part of one. Levels are in decibels below full scale. */
final class Ear {
  final double[] samples;
  private final int rate;

  Ear(Clip clip) {
    var shorts = clip.samples();
    samples =
        IntStream.range(0, shorts.limit()).mapToDouble(i -> shorts.get(i) / 32768.0).toArray();
    rate = clip.rate();
  }

  Ear(double[] samples, int rate) {
    this.samples = samples;
    this.rate = rate;
  }

  double seconds() {
    return (double) samples.length / rate;
  }

  Ear part(double from, double to) {
    int end = Math.min(samples.length, (int) (to * rate));
    return new Ear(Arrays.copyOfRange(samples, (int) (from * rate), end), rate);
  }

  Ear[] parts(double each) {
    return IntStream.range(0, (int) (seconds() / each))
        .mapToObj(i -> part(i * each, (i + 1) * each))
        .toArray(Ear[]::new);
  }

  double level() {
    return 10 * Math.log10(Arrays.stream(samples).map(s -> s * s).sum() / samples.length + 1e-12);
  }

  double peak() {
    return 20 * Math.log10(Arrays.stream(samples).map(Math::abs).max().orElseThrow());
  }

  double offset() {
    return Arrays.stream(samples).average().orElseThrow();
  }

  /** The sharpest kink where the end meets the beginning, over all but the sharpest elsewhere. */
  double seam() {
    int count = samples.length;
    var kinks = new double[count];
    for (int i = 0; i < count; i++) {
      kinks[i] =
          Math.abs(samples[(i + count - 1) % count] - 2 * samples[i] + samples[(i + 1) % count]);
    }
    double seam = Math.max(kinks[0], kinks[count - 1]);
    Arrays.sort(kinks);
    return seam / kinks[count - count / 500];
  }

  /** The frequency below which half of the power lies. */
  double medianHertz() {
    double[] power = spectrum();
    Arrays.parallelPrefix(power, Double::sum);
    int bin = 0;
    while (power[bin] < power[power.length - 1] / 2) {
      bin++;
    }
    return bin * rate / (2.0 * power.length);
  }

  /** The decibels by which the strongest line within 1% of a frequency stands above its band. */
  double prominence(double hertz) {
    double[] power = spectrum();
    double bin = hertz * 2 * power.length / rate;
    double line =
        Arrays.stream(power, (int) (0.99 * bin), (int) (1.01 * bin) + 2).max().orElseThrow();
    double[] band = Arrays.stream(power, (int) (0.8 * bin), (int) (1.2 * bin)).sorted().toArray();
    return 10 * Math.log10(line / band[band.length / 2]);
  }

  private double[] spectrum() {
    int size = 2 * Integer.highestOneBit(samples.length);
    var real = new double[size];
    var imaginary = new double[size];
    for (int i = 0; i < samples.length; i++) {
      int reversed = Integer.reverse(i) >>> (Integer.numberOfLeadingZeros(size) + 1);
      real[reversed] =
          samples[i] * Math.min(1, 20.0 * Math.min(i, samples.length - i) / samples.length);
    }
    for (int half = 1; half < size; half *= 2) {
      for (int k = 0; k < half; k++) {
        double cos = Math.cos(Math.PI * k / half);
        double sin = -Math.sin(Math.PI * k / half);
        for (int i = k; i < size; i += 2 * half) {
          double re = real[i + half] * cos - imaginary[i + half] * sin;
          double im = real[i + half] * sin + imaginary[i + half] * cos;
          real[i + half] = real[i] - re;
          imaginary[i + half] = imaginary[i] - im;
          real[i] += re;
          imaginary[i] += im;
        }
      }
    }
    var power = new double[size / 2];
    Arrays.setAll(power, i -> real[i] * real[i] + imaginary[i] * imaginary[i]);
    return power;
  }
}
