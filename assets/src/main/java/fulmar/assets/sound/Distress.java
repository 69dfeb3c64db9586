package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Wave;

/** The sounds of a rescue, and of a flight in ice. */
final class Distress {
  private Distress() {}

  static Wave beep() {
    return Wave.shot(0.16).tone(Curve.flat(880), Curve.gate(0, 0.006, 0.1, 0.03), 1, 0.12);
  }

  /** The crack of the cartridge, and the rocket's hiss as it climbs away. */
  static Wave flare(Dice dice) {
    Wave wave = Wave.shot(2.6).rush(dice, 900, 6000, Curve.hit(0.02, 0.08, 0.5));
    return wave.burst(dice, 0.004, 0.03, 4).ring(0.004, 110, 0.06, 2).room(1, 1.2, 0.3).low(8000);
  }

  /** The hiss of de-icing boots, and the clatter of what they break. */
  static Wave iceCrack(Dice dice) {
    Wave wave = Wave.shot(1.8).rush(dice, 1500, 7000, Curve.hit(0, 0.08, 0.3)).times(0.3);
    for (double t = 0.08; t < 1.3; t += dice.gap(28)) {
      double level = dice.between(0.3, 1) * (1.4 - t);
      wave.burst(dice, t, 0.005, 2 * level).ring(t, dice.octaves(900, 5200), 0.025, level);
    }
    return wave.low(8000);
  }
}
