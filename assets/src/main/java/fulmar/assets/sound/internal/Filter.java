package fulmar.assets.sound.internal;

/** A state-variable filter with trapezoidal integrators, which stays stable while it is swept. */
final class Filter {
  /** Keeps a dying tail from becoming subnormal, which is many times slower. */
  static final double FLOOR = 1e-18;

  /** The samples between two readings of the frequency. */
  private static final int STEP = 32;

  private final Curve hertz;
  private final double damping;
  private final double dry;
  private final double band;
  private final double low;
  private double first;
  private double second;

  /** Mixes the input, its band-pass (of gain 1 at the peak) and its low-pass. */
  Filter(Curve hertz, double q, double dry, double band, double low) {
    this.hertz = hertz;
    this.damping = 1 / q;
    this.dry = dry;
    this.band = band / q;
    this.low = low;
  }

  /** Filters samples from an index to the end: in place, or only to take on their state. */
  void run(float[] samples, int from, int rate, boolean writes) {
    for (int start = from; start < samples.length; start += STEP) {
      double turns = 0.5 * Math.clamp(hertz.at((double) start / rate) / rate, 1e-4, 0.47);
      double tangent = Sine.of(turns) / Sine.of(turns + 0.25);
      step(samples, start, Math.min(start + STEP, samples.length), tangent, writes);
    }
  }

  private void step(float[] samples, int start, int end, double g, boolean writes) {
    double a1 = 1 / (1 + g * (g + damping));
    double a2 = g * a1;
    double a3 = g * a2;
    double s1 = first;
    double s2 = second;
    for (int i = start; i < end; i++) {
      double in = samples[i] + FLOOR;
      double rest = in - s2;
      double v1 = a1 * s1 + a2 * rest;
      double v2 = s2 + a2 * s1 + a3 * rest;
      s1 = 2 * v1 - s1;
      s2 = 2 * v2 - s2;
      if (writes) {
        samples[i] = (float) (dry * in + band * v1 + low * v2);
      }
    }
    first = s1;
    second = s2;
  }
}
