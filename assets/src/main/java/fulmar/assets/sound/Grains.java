package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Wave;

/** The small events that many sounds are crowds of. Crowds are new waves with a peak of 1. */
final class Grains {
  private Grains() {}

  /** Returns dry clicks, as of stones, twigs and sparks. */
  static Wave clicks(Wave frame, Dice dice, double perSecond, double low, double high) {
    Wave clicks = frame.blank();
    for (double t = dice.gap(perSecond); t < frame.seconds(); t += dice.gap(perSecond)) {
      clicks.burst(dice, t, dice.between(0.0002, 0.0012), dice.size());
    }
    return clicks.high(low).low(high).peak(1);
  }

  /** Returns small things that ring for about so many cycles. */
  static Wave pings(
      Wave frame, Dice dice, double perSecond, double low, double high, double cycles) {
    Wave pings = frame.blank();
    for (double t = dice.gap(perSecond); t < frame.seconds(); t += dice.gap(perSecond)) {
      double hertz = dice.octaves(low, high);
      double level = dice.size();
      pings.ring(t, hertz, cycles / hertz, level);
      pings.ring(t, hertz * dice.between(1.4, 2.7), 0.6 * cycles / hertz, 0.5 * level);
    }
    return pings.peak(1);
  }

  /** Returns bubbles, each ringing at its Minnaert frequency and sharpening as it rises. */
  static Wave bubbles(Wave frame, Dice dice, double perSecond, double low, double high) {
    Wave bubbles = frame.blank();
    for (double t = dice.gap(perSecond); t < frame.seconds(); t += dice.gap(perSecond)) {
      double hertz = dice.octaves(low, high);
      double decay = 1 / (0.043 * hertz + 0.0014 * hertz * Math.sqrt(hertz));
      bubbles.chirp(t, hertz, dice.between(0.02, 0.1), decay, dice.size() * Math.sqrt(low / hertz));
    }
    return bubbles.peak(1);
  }

  /** Adds a blow to a body whose modes lie at random above the lowest. */
  static void knock(Wave wave, Dice dice, double start, double hertz, double decay, double level) {
    double mode = hertz;
    for (int i = 0; i < 9; i++) {
      double share = Math.sqrt(hertz / mode);
      wave.ring(start, mode, decay * share, dice.about(level, 0.4) * share * (i % 2 - 0.5));
      mode *= dice.between(1.17, 1.55);
    }
    Wave contact = Wave.of(wave.rate(), 5 * decay, false);
    wave.add(contact.rush(dice, hertz, mode, Curve.hit(0, 0.0005, 0.4 * decay)), start, level / 4);
  }
}
