package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Sine;
import fulmar.assets.sound.internal.Wave;

/** Insects and frogs: many callers, each at its own distance, pitch and pace. */
final class NightChorus {
  private NightChorus() {}

  /** Returns field crickets chirping, over the trill of tree crickets and a bush cricket's rasp. */
  static Wave crickets(Dice dice) {
    Wave field = Wave.loop(7);
    for (int cricket = 0; cricket < 7; cricket++) {
      // Each closing of the wings draws a file across a scraper, and slows towards its end.
      double hertz = dice.between(4000, 5100);
      Wave wing = Wave.shot(0.021);
      Curve pitch = Curve.glide(0.021, 1.02 * hertz, hertz, 0.94 * hertz);
      wing.tone(pitch, Curve.gate(0, 0.006, 0.021, 0.009), 1, 0.04, 0.03);
      Wave chirp = Wave.shot(0.16);
      for (int stroke = 3 + dice.below(2); stroke > 0; stroke--) {
        chirp.add(wing, 0.034 * (stroke - 1), Math.min(1, 0.3 + 0.3 * stroke));
      }
      repeat(field, chirp, dice, dice.between(0.33, 0.6), 1 / (1 + 0.9 * cricket));
    }
    Wave trill = field.white(dice).band(2850, 30).band(2850, 12).level(0.05);
    field.add(trill.times(t -> (1 + Sine.of(45 * t)) * (1 + 0.7 * Sine.of(2 * t))), 1);
    Curve rasps = field.wander(dice, 1.5, 1).times(t -> 0.01 * (1 + Sine.of(17 * t)));
    field.rush(dice, 7500, 11_000, rasps).rush(dice, 150, 5000, Curve.flat(0.008));
    return field.room(1, 0.5, 0.3);
  }

  /** Returns pond frogs, whose croaks are trains of pulses, and whistling tree frogs. */
  static Wave frogs(Dice dice) {
    int rate = 16_000;
    Wave marsh = Wave.of(rate, 9, true);
    for (int frog = 0; frog < 5; frog++) {
      double sac = dice.between(550, 1300);
      double gap = dice.between(0.011, 0.024);
      Wave croak = Wave.of(rate, 0.45, false);
      for (double t = 0; t < 0.4; t += gap) {
        croak.ring(t, sac * (1 + 0.3 * t), 0.004, 1).ring(t, 2.3 * sac, 0.0025, 0.5);
      }
      croak.times(Curve.gate(0, 0.05, 0.17, 0.04).plus(Curve.gate(0.22, 0.04, 0.4, 0.08)));
      repeat(marsh, croak, dice, dice.between(0.9, 2), 1 / (1 + 0.7 * frog));
    }
    for (int frog = 0; frog < 3; frog++) {
      double hertz = dice.between(1100, 1350);
      Wave call = Wave.of(rate, 0.4, false);
      call.tone(Curve.flat(hertz), Curve.gate(0, 0.02, 0.1, 0.03), 1, 0.08);
      call.tone(t -> hertz * (1.3 + 1.9 * t), Curve.gate(0.2, 0.03, 0.35, 0.04), 1, 0.05);
      repeat(marsh, call, dice, dice.between(1.6, 3), 0.35 / (1 + frog));
    }
    return marsh.low(3000).rush(dice, 150, 4000, Curve.flat(0.006)).room(1.2, 0.8, 0.4);
  }

  private static void repeat(Wave loop, Wave call, Dice dice, double period, double level) {
    int count = (int) Math.rint(loop.seconds() / period);
    double phase = dice.next();
    Curve effort = loop.wander(dice, 0.6, 0.35);
    for (int i = 0; i < count; i++) {
      double t = (i + phase + 0.18 * dice.next()) * loop.seconds() / count;
      if (dice.chance(0.88)) {
        loop.add(call, t, level * effort.at(t));
      }
    }
  }
}
