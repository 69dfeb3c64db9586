package fulmar.assets.sound.internal.music;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Sine;
import fulmar.assets.sound.internal.Wave;

/** One note of something struck or plucked, built from its modes. More force wakes higher ones. */
record Struck(Wave wave, double hertz, double force, Dice dice) {
  /** A piano string's stiffness, which stretches its partials. */
  private static final double STIFFNESS = 0.0003;

  /** The modes of a kettledrum that sound its note: pairs of a ratio and a level. */
  private static final double[] KETTLE = {1, 1, 1.5, 0.6, 1.98, 0.35, 2.44, 0.2, 2.9, 0.1};

  /** Two strings, a hair apart in pitch, give a prompt sound and a long after-sound. */
  Wave piano() {
    double sustain = 2.4 * Math.sqrt(220 / hertz);
    double feltHertz = 500 + 1900 * force + 0.6 * hertz;
    for (int k = 1; k <= 18 && k * hertz < 9000; k++) {
      double partial = k * hertz * Math.sqrt(1 + STIFFNESS * k * k);
      double over = partial / feltHertz;
      double level = (0.45 + Math.abs(Sine.of(k / 16.0))) / k / (1 + over * over);
      double decay = sustain / (1 + 0.22 * (k - 1));
      wave.ring(0, partial, 0.22 * decay, 0.7 * level);
      wave.ring(0, partial * (1 + dice.between(0.0003, 0.001)), decay, 0.5 * level);
    }
    return wave.add(contact(0.012, 0.35).low(600), 1);
  }

  /** A tine whose pickup distorts it most while it swings widest, which is phase modulation. */
  Wave tine() {
    float[] samples = wave.samples();
    double keep = StrictMath.exp(-1 / (0.45 * wave.rate()));
    double bark = 0.2 * force;
    for (int i = 0; i < samples.length; i++) {
      double turns = hertz * i / wave.rate();
      samples[i] = (float) Sine.of(turns + (0.05 + bark) * Sine.of(turns));
      bark *= keep;
    }
    wave.times(Curve.hit(0, 0.003, 1.5 * Math.sqrt(260 / hertz)));
    return wave.ring(0, 7.02 * hertz, 0.05, 0.1 * force).times(t -> 1 + 0.1 * Sine.of(4.2 * t));
  }

  /**
   * A plucked string.
   *
   * @param place where it is plucked, as a share of its length
   * @param sustain the decay of an A below middle C
   * @param softness the power of their number by which its partials fall
   */
  Wave string(double place, double sustain, double softness) {
    double first = Sine.of(place / 2);
    for (int k = 1; k <= 20 && k * hertz < 9000; k++) {
      double level = Sine.of(k * place / 2) / first / StrictMath.pow(k, softness + 1.1 - force);
      double decay = sustain * Math.sqrt(220 / hertz) / (1 + 0.18 * (k - 1) + k * hertz / 3500);
      wave.ring(0, k * hertz * (1 + 0.00003 * k * k), decay, 0.85 * level);
    }
    return wave.add(contact(0.004, 0.2).band(1800, 0.8), 1);
  }

  Wave steelBar() {
    double decay = 0.75 * Math.sqrt(880 / hertz);
    return wave.ring(0, hertz, decay, 1)
        .ring(0, 2 * hertz, 0.4 * decay, 0.12)
        .ring(0, 2.76 * hertz, 0.12 * decay, 0.16 * force)
        .ring(0, 5.4 * hertz, 0.04 * decay, 0.1 * force);
  }

  /** A bar that is carved so that its overtones lie near the fourth and tenth harmonics. */
  Wave woodenBar() {
    double decay = 0.3 * Math.sqrt(523 / hertz);
    wave.ring(0, hertz, decay, 1).ring(0, 3.98 * hertz, 0.2 * decay, 0.3 * force);
    wave.ring(0, 9.9 * hertz, 0.06 * decay, 0.1 * force);
    return wave.add(contact(0.004, 0.5).low(1500), 1);
  }

  Wave kettle() {
    for (int i = 0; i < KETTLE.length; i += 2) {
      wave.ring(0, KETTLE[i] * hertz, 0.6 / KETTLE[i], 0.7 * KETTLE[i + 1]);
    }
    return wave.rush(dice, 50, 500, Curve.hit(0, 0.003, 0.04).times(0.25));
  }

  Wave kick() {
    return wave.tone(t -> 52 + 70 * StrictMath.exp(-t / 0.022), Curve.hit(0, 0.002, 0.08), 1, 0.1);
  }

  Wave noise(double lowHertz, double highHertz, double rise, double decay) {
    return wave.rush(dice, lowHertz, highHertz, Curve.hit(0, rise, decay).map(s -> s * s));
  }

  /** Returns the noise of the hammer, mallet or finger itself. */
  private Wave contact(double decay, double level) {
    return Wave.of(wave.rate(), 8 * decay, false).burst(dice, 0, decay, level);
  }
}
