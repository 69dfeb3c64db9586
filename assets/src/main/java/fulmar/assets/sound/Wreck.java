package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Shaft;
import fulmar.assets.sound.internal.Wave;

/** An airframe meeting the ground. */
final class Wreck {
  private Wreck() {}

  /** Returns a metal skin dragged along, with its panels ringing. */
  static Wave scrape(Dice dice) {
    Wave skin = Wave.loop(3);
    skin.add(Grains.clicks(skin, dice, 1400, 300, 7000).times(skin.churn(dice, 9, 0.55)), 1);
    for (double hertz = 380; hertz < 5000; hertz *= dice.between(1.25, 1.6)) {
      skin.resonate(hertz, 28, 5);
    }
    skin.level(1).rush(dice, 45, 300, skin.churn(dice, 10, 0.5).times(0.7));
    return skin.tone(
        skin.churn(dice, 5, 0.04).times(1250), skin.churn(dice, 3, 0.9).times(0.2), 1, 0.6, 0.4);
  }

  /** Returns the blow, the structure crumpling and tearing, and pieces coming down. */
  static Wave crash(Dice dice) {
    Wave wreck = Wave.shot(3);
    wreck.rush(dice, 40, 280, Curve.hit(0, 0.005, 0.3).times(0.8));
    wreck.rush(
        dice, 250, 6000, Curve.hit(0, 0.002, 0.32).times(wreck.churn(dice, 25, 0.7)).times(0.7));
    for (double t = 0; t < 1.7; t += dice.between(0.02, 0.09) + 0.25 * t) {
      double level = dice.between(0.8, 2) / (1 + 3 * t);
      Grains.knock(wreck, dice, t, dice.octaves(90, 700), dice.between(0.03, 0.13), level);
    }
    Curve groan = Curve.glide(1, 210, 150, 170, 95).times(wreck.churn(dice, 30, 0.08));
    wreck.tone(groan, Curve.gate(0.1, 0.1, 1, 0.6).times(0.1), Shaft.ragged(16, 0.6, dice));
    Wave glass = Grains.pings(wreck, dice, 110, 2200, 8000, 70);
    wreck.add(glass.times(Curve.hit(0.03, 0.1, 0.55)), 0.8);
    return wreck.room(1.5, 1.2, 0.3).peak(1.8).limit();
  }

  /** Returns fuel going up: a shock, a fireball that dulls as it spreads, and falling debris. */
  static Wave explosion(Dice dice) {
    Wave blast = Wave.of(24_000, 4.5, false);
    Curve fireball = Curve.hit(0, 0.004, 0.65).times(blast.churn(dice, 9, 0.45));
    blast.add(blast.noise(dice, 40, 7000).low(t -> 220 + 6000 / (1 + 12 * t)).times(fireball), 1);
    blast.pulse(0, 0.035, u -> (1 - u) * (1 - 3 * u), 3).chirp(0, 55, -0.05, 0.25, 0.9);
    blast.add(Grains.clicks(blast, dice, 80, 500, 4500).times(Curve.hit(0.2, 0.5, 0.8)), 0.7);
    return blast.room(3, 2.5, 0.5).peak(1.6).limit();
  }
}
