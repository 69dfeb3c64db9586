package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Shaft;
import fulmar.assets.sound.internal.Wave;

/** People at a distance: their towns, their crowds and their ships. */
final class Settlement {
  private static final int RATE = 16_000;

  private Settlement() {}

  /** Returns the hum of far traffic and fans, with nearer cars going by. */
  static Wave town(Dice dice) {
    Wave town = Wave.of(RATE, 14, true);
    town.rush(dice, 40, 260, town.churn(dice, 0.4, 0.2).times(0.4));
    town.rush(dice, 300, 1400, town.churn(dice, 0.3, 0.2).times(0.25));
    town.tone(Curve.flat(100), town.wander(dice, 0.5, 0.4).times(0.07), 1, 0.4, 0.3);
    for (double t = 0; t < 13; t += dice.between(2.6, 4.5)) {
      town.add(car(dice), t, dice.between(0.4, 1));
    }
    return town.room(2, 1.2, 0.5);
  }

  private static Wave car(Dice dice) {
    Wave car = Wave.of(RATE, 6, false);
    double firing = dice.between(55, 105);
    Curve doppler = t -> 1 - 0.045 * (t - 3) / Math.sqrt(0.4 + (t - 3) * (t - 3));
    Curve nearness = t -> 1 / Math.sqrt(1 + 2 * (t - 3) * (t - 3));
    car.tone(doppler.times(firing), Curve.flat(0.45), Shaft.ragged(12, 1.1, dice));
    car.rush(dice, 500, 2200, nearness.times(0.7));
    return car.times(nearness.times(Curve.gate(0, 1.5, 6, 1.5)));
  }

  /** Returns many voices that rise and fall on one open vowel, over clapping. */
  static Wave cheering(Dice dice) {
    Wave voices = Wave.of(RATE, 4, true);
    for (double start = 0; start < voices.seconds(); start += 0.14) {
      Wave voice = Wave.of(RATE, 1.6, false);
      double hertz = dice.octaves(170, 520);
      Curve pitch = t -> hertz * (0.85 + t * (0.5 - 0.33 * t));
      voice.tone(pitch, Curve.gate(0, 0.25, 1.6, 0.7), 1, 0.7, 0.6, 0.45, 0.3, 0.2, 0.12);
      voices.add(voice, start, dice.between(0.4, 1));
    }
    voices.rush(dice, 400, 2800, voices.churn(dice, 1, 0.2));
    // The first two resonances of "ah".
    voices.resonate(800, 4, 3).resonate(1250, 5, 2.5).level(1);
    Wave claps = voices.blank();
    for (double t = 0; t < claps.seconds(); t += dice.gap(110)) {
      claps.burst(dice, t, 0.006, dice.size());
    }
    return voices.add(claps.band(1600, 1).level(1), 0.6);
  }

  /** Returns a slow diesel thumping up its funnel, and its turbocharger. */
  static Wave shipEngine(Dice dice) {
    Wave ship = Wave.of(RATE, 4, true);
    double[] cylinders = {1, 0.7, 0.9, 0.6, 0.85, 0.75};
    var shaft = new Shaft(ship, ship.wander(dice, 2, 0.01).times(2.5));
    shaft.each(
        cylinders.length,
        (number, t) -> {
          double level = dice.about(cylinders[number % cylinders.length], 0.12);
          ship.ring(t, 52, 0.035, level).ring(t, 128, 0.02, 0.6 * level);
          ship.burst(dice, t, 0.014, 0.9 * level);
        });
    ship.pipe(0.011, -0.45).slope(260).low(1100).level(1);
    ship.tone(ship.wander(dice, 2, 0.006).times(1850), ship.churn(dice, 3, 0.4).times(0.025), 1);
    return ship.rush(dice, 300, 3000, ship.churn(dice, 1, 0.3).times(0.13));
  }

  /** Returns two air horns a minor third apart, which come up to pitch with their pressure. */
  static Wave shipHorn(Dice dice) {
    Wave horn = Wave.of(RATE, 6, false);
    Curve pressure = Curve.gate(0, 0.18, 3.1, 0.35);
    for (double hertz : new double[] {110, 131.5}) {
      Curve pitch = pressure.map(p -> hertz * (0.93 + 0.07 * p)).times(horn.wander(dice, 9, 0.002));
      horn.tone(pitch, pressure, Shaft.ragged(28, 0.9, dice));
    }
    horn.rush(dice, 400, 2500, pressure.times(0.06)).resonate(430, 2, 2.2).slope(250);
    horn.low(pressure.map(p -> 400 + 1300 * p));
    return horn.add(horn.copy().low(700), 0.62, 0.2).room(3, 2.8, 0.5);
  }
}
