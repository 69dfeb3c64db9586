package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Wave;

/** A call on the radio: the click of its key, a few syllables in no language, and the squelch. */
final class Wireless {
  private static final double SECONDS = 1.15;
  private static final double VOICE_HERTZ = 165;
  private static final double LAST_SYLLABLE = 0.8;

  // The band that an airband radio passes.
  private static final double LOWEST_HERTZ = 350;
  private static final double HIGHEST_HERTZ = 2700;

  private Wireless() {}

  static Wave call(Dice dice) {
    Wave call = Wave.shot(SECONDS);
    double start = 0.09;
    while (start < LAST_SYLLABLE) {
      double length = dice.between(0.08, 0.16);
      // A sentence falls in pitch as it goes.
      double hertz = VOICE_HERTZ * dice.between(0.92, 1.15) * (1.08 - 0.2 * start);
      call.add(syllable(dice, length, hertz), start, 1);
      start += length + dice.between(0.005, 0.04);
    }
    call.add(
        call.noise(dice, LOWEST_HERTZ, HIGHEST_HERTZ)
            .level(0.012)
            .times(Curve.gate(0, 0.01, 1, 0.05)),
        1);
    call.burst(dice, 0.004, 0.012, 0.35).burst(dice, 1, 0.03, 0.25);
    return call.high(LOWEST_HERTZ).low(HIGHEST_HERTZ);
  }

  /** A buzz through the two formants of some vowel. */
  private static Wave syllable(Dice dice, double seconds, double hertz) {
    double[] harmonics = new double[14];
    double first = dice.between(380, 800);
    double second = dice.between(1000, 2100);
    for (int i = 0; i < harmonics.length; i++) {
      double at = (i + 1) * hertz;
      harmonics[i] = formant(at, first) + 0.6 * formant(at, second);
    }
    Curve pitch = Curve.glide(seconds, hertz, hertz * dice.between(0.9, 1.06));
    Curve level = Curve.gate(0, 0.02, seconds - 0.03, 0.03);
    return Wave.shot(seconds + 0.01).tone(pitch, level, harmonics).level(0.1);
  }

  private static double formant(double hertz, double centre) {
    double off = (hertz - centre) / 130;
    return 1 / (1 + off * off);
  }
}
