package fulmar.assets.sound.internal;

/**
 * A sound being made. Methods change it in place and return it, unless they say otherwise.
 *
 * <p>A loop is a circle: what is added past its end comes in at its beginning, and filters enter it
 * in the state in which they leave it. So it has no seam to hide.
 */
public final class Wave {
  /** The samples in a second of most clips. */
  public static final int RATE = 32_000;

  /** The samples between two readings of a curve. */
  private static final int STEP = 16;

  private static final double FLAT_Q = 0.707;
  private static final double SETTLING_SECONDS = 0.25;

  /** The level above which {@link #limit} bends. */
  private static final float KNEE = 0.6f;

  private static final float CEILING = 0.89f;

  private final float[] samples;
  private final int rate;
  private final boolean loops;

  private Wave(float[] samples, int rate, boolean loops) {
    this.samples = samples;
    this.rate = rate;
    this.loops = loops;
  }

  /** Returns silence. */
  public static Wave of(int rate, double seconds, boolean loops) {
    return new Wave(new float[(int) Math.round(rate * seconds)], rate, loops);
  }

  /** Returns silence that is played once. */
  public static Wave shot(double seconds) {
    return of(RATE, seconds, false);
  }

  /** Returns silence that is played round and round. */
  public static Wave loop(double seconds) {
    return of(RATE, seconds, true);
  }

  /** Returns the samples themselves. */
  public float[] samples() {
    return samples;
  }

  public int rate() {
    return rate;
  }

  public boolean loops() {
    return loops;
  }

  public double seconds() {
    return (double) samples.length / rate;
  }

  /** Returns new silence of the same form. */
  public Wave blank() {
    return new Wave(new float[samples.length], rate, loops);
  }

  /** Returns a new wave with the same samples. */
  public Wave copy() {
    return new Wave(samples.clone(), rate, loops);
  }

  /** Returns new white noise of the same form. */
  public Wave white(Dice dice) {
    Wave noise = blank();
    for (int i = 0; i < samples.length; i++) {
      noise.samples[i] = (float) dice.signed();
    }
    return noise;
  }

  /** Returns new noise of the same form, with like power in each octave of a band and 1 in all. */
  public Wave noise(Dice dice, double lowHertz, double highHertz) {
    Wave noise = white(dice);
    // Shelves of 12 dB, four octaves apart, make a slope of about 3 dB an octave.
    for (double corner = 2 * lowHertz; corner < highHertz; corner *= 16) {
      noise.filter(Curve.flat(corner), 0.5, 0.25, 0.375, 0.75);
    }
    return noise.high(lowHertz).low(highHertz).level(1);
  }

  /** Returns a curve that strays smoothly round 1, and in a loop ends as it begins. */
  public Curve wander(Dice dice, double perSecond, double depth) {
    int count = (int) Math.max(2, Math.rint(perSecond * seconds()));
    var knots = new double[count + 1];
    for (int i = 0; i < count; i++) {
      knots[i] = 1 + depth * dice.signed();
    }
    knots[count] = knots[0];
    double pace = count / seconds();
    return t -> {
      double place = t * pace;
      int whole = (int) place;
      int i = whole < count ? whole : whole % count;
      return knots[i] + (knots[i + 1] - knots[i]) * Curve.ease(place - whole);
    };
  }

  /** Returns a curve that strays at three scales at once, as turbulence does. */
  public Curve churn(Dice dice, double perSecond, double depth) {
    Curve large = wander(dice, perSecond, depth);
    Curve middling = wander(dice, 2.7 * perSecond, 0.7 * depth);
    Curve small = wander(dice, 7.1 * perSecond, 0.5 * depth);
    return t -> large.at(t) * middling.at(t) * small.at(t);
  }

  /** Adds a band of noise. */
  public Wave rush(Dice dice, double lowHertz, double highHertz, Curve level) {
    return add(noise(dice, lowHertz, highHertz).times(level), 1);
  }

  /** Adds a tone with the given levels of harmonics. */
  public Wave tone(Curve hertz, Curve level, double... harmonics) {
    return add(new Shaft(this, hertz).tone(1, harmonics).times(level), 1);
  }

  /** Adds one mode of something struck: a sine that falls by e in each {@code decay}. */
  public Wave ring(double start, double hertz, double decay, double level) {
    if (hertz > 0.45 * rate) {
      return this;
    }
    double keep = StrictMath.exp(-1 / (decay * rate));
    double angle = Math.TAU * hertz / rate;
    double feedback = 2 * keep * StrictMath.cos(angle);
    double now = 0;
    double next = level * keep * StrictMath.sin(angle);
    int first = (int) (start * rate);
    int end = clipped(first + (int) (8 * decay * rate));
    for (int i = first; i < end; i++) {
      put(i, now);
      double after = feedback * next - keep * keep * now;
      now = next;
      next = after;
    }
    return this;
  }

  /** Adds a mode whose frequency grows by a share of itself in each {@code decay}. */
  public Wave chirp(double start, double hertz, double growth, double decay, double level) {
    double keep = StrictMath.exp(-1 / (decay * rate));
    double step = hertz / rate;
    double stepGrowth = growth * step / (decay * rate);
    int first = (int) (start * rate);
    int end = clipped(first + (int) (7 * decay * rate));
    double turns = 0;
    double size = level;
    for (int i = first; i < end; i++) {
      put(i, size * Sine.of(turns));
      turns += step;
      step += stepGrowth;
      size *= keep;
    }
    return this;
  }

  /** Adds a burst of white noise that falls by e in each {@code decay}. */
  public Wave burst(Dice dice, double start, double decay, double level) {
    double keep = StrictMath.exp(-1 / (decay * rate));
    int first = (int) (start * rate);
    int end = clipped(first + 1 + (int) (7 * decay * rate));
    double size = level;
    for (int i = first; i < end; i++) {
      put(i, size * dice.signed());
      size *= keep;
    }
    return this;
  }

  /** Adds a brief shape, which is a curve over 0 to 1. It may begin between two samples. */
  public Wave pulse(double start, double seconds, Curve shape, double level) {
    int end = clipped((int) ((start + seconds) * rate) + 1);
    for (int i = (int) (start * rate) + 1; i < end; i++) {
      put(i, level * shape.at(((double) i / rate - start) / seconds));
    }
    return this;
  }

  /** Adds another wave. */
  public Wave add(Wave other, double gain) {
    return add(other, 0, gain);
  }

  /** Adds another wave from a time on. */
  public Wave add(Wave other, double start, double gain) {
    int first = (int) (start * rate);
    int end = clipped(first + other.samples.length);
    for (int i = first; i < end; i++) {
      put(i, gain * other.samples[i - first]);
    }
    return this;
  }

  /** Multiplies by a curve. */
  public Wave times(Curve level) {
    float[] levels = sample(level);
    for (int i = 0; i < samples.length; i++) {
      samples[i] *= levels[i];
    }
    return this;
  }

  /** Multiplies by a number. */
  public Wave times(double gain) {
    for (int i = 0; i < samples.length; i++) {
      samples[i] *= (float) gain;
    }
    return this;
  }

  /** Keeps what is below a frequency. */
  public Wave low(double hertz) {
    return low(Curve.flat(hertz));
  }

  /** Keeps what is below a moving frequency. */
  public Wave low(Curve hertz) {
    return filter(hertz, FLAT_Q, 0, 0, 1);
  }

  /** Keeps what is above a frequency. */
  public Wave high(double hertz) {
    return filter(Curve.flat(hertz), FLAT_Q, 1, -1, -1);
  }

  /** Weakens what is below a frequency, gently: by 6 dB an octave. */
  public Wave slope(double hertz) {
    return filter(Curve.flat(hertz), 0.5, 1, -0.5, -1);
  }

  /** Keeps what is near a frequency; the greater {@code q}, the narrower the band. */
  public Wave band(double hertz, double q) {
    return band(Curve.flat(hertz), q);
  }

  /** Keeps what is near a moving frequency. */
  public Wave band(Curve hertz, double q) {
    return filter(hertz, q, 0, 1, 0);
  }

  /** Multiplies what is near a frequency by a gain, as a cavity or a panel does. */
  public Wave resonate(double hertz, double q, double gain) {
    return filter(Curve.flat(hertz), q, 1, gain - 1, 0);
  }

  /** Adds echoes at an even delay, each a multiple of the last: negative in an open pipe. */
  public Wave pipe(double delay, double reflection) {
    var line = new float[Math.max(1, (int) (delay * rate))];
    int place = 0;
    float dulled = 0;
    for (int i = warmFrom(SETTLING_SECONDS) - samples.length; i < samples.length; i++) {
      dulled += 0.4f * (line[place] - dulled);
      float in = samples[i < 0 ? i + samples.length : i] + (float) Filter.FLOOR;
      line[place] = in + (float) reflection * dulled;
      if (i >= 0) {
        samples[i] = line[place];
      }
      place = place + 1 == line.length ? 0 : place + 1;
    }
    return this;
  }

  /** Adds the echoes of a space, in which they fall by 60 dB in so many seconds. */
  public Wave room(double size, double seconds, double wet) {
    return add(Reverb.of(this, size, seconds, 0.25 * rate), wet);
  }

  /** Scales to a root-mean-square level. */
  public Wave level(double rms) {
    return level(rms, 0, seconds());
  }

  /** Scales so that the part between two times has a root-mean-square level. */
  public Wave level(double rms, double from, double to) {
    int first = (int) (from * rate);
    int end = Math.min(samples.length, (int) (to * rate));
    double energy = 0;
    for (int i = first; i < end; i++) {
      energy += (double) samples[i] * samples[i];
    }
    return energy == 0 ? this : times(rms / Math.sqrt(energy / (end - first)));
  }

  /** Scales so that the greatest sample has a size. */
  public Wave peak(double size) {
    float greatest = 0;
    for (float sample : samples) {
      greatest = Math.max(greatest, Math.abs(sample));
    }
    return greatest == 0 ? this : times(size / greatest);
  }

  /** Rounds off the peaks, so that none comes within 1 dB of full scale. */
  public Wave limit() {
    for (int i = 0; i < samples.length; i++) {
      float excess = Math.abs(samples[i]) - KNEE;
      if (excess > 0) {
        float over = excess / (CEILING - KNEE);
        samples[i] = Math.copySign(KNEE + excess / (float) Math.sqrt(1 + over * over), samples[i]);
      }
    }
    return this;
  }

  /** Returns the samples as 16-bit numbers. They must be within full scale. */
  public short[] quantised() {
    var whole = new short[samples.length];
    for (int i = 0; i < whole.length; i++) {
      whole[i] = (short) Math.round(samples[i] * Short.MAX_VALUE);
    }
    return whole;
  }

  /** Returns a curve's value at every sample. */
  float[] sample(Curve curve) {
    var values = new float[samples.length];
    float from = (float) curve.at(0);
    for (int start = 0; start < values.length; start += STEP) {
      int count = Math.min(STEP, values.length - start);
      float to = (float) curve.at((double) (start + count) / rate);
      float slope = (to - from) / count;
      for (int i = 0; i < count; i++) {
        values[start + i] = from + slope * i;
      }
      from = to;
    }
    return values;
  }

  /** Returns where something with a memory of so many seconds must start, to be warm at the end. */
  int warmFrom(double seconds) {
    return loops ? Math.max(0, samples.length - (int) (seconds * rate)) : samples.length;
  }

  private Wave filter(Curve hertz, double q, double dry, double band, double low) {
    var filter = new Filter(hertz, q, dry, band, low);
    filter.run(samples, warmFrom(SETTLING_SECONDS), rate, false);
    filter.run(samples, 0, rate, true);
    return this;
  }

  private int clipped(int end) {
    return loops ? end : Math.min(end, samples.length);
  }

  private void put(int index, double value) {
    samples[index < samples.length ? index : index % samples.length] += (float) value;
  }
}
