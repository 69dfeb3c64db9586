package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Wave;

/** The sea, and what meets it. Water itself is nearly silent: one hears the air that it traps. */
final class Water {
  private static final int RATE = 24_000;
  private static final double SURF_SECONDS = 22;

  /** When each breaker falls, and its size. */
  private static final double[] BREAKERS = {1.8, 1, 8.6, 0.7, 11.4, 0.35, 16.2, 0.9};

  private Water() {}

  /** Returns breakers: each gathers, plunges with a thud, runs up as a hiss, and drains. */
  static Wave surf(Dice dice) {
    Wave sea = Wave.of(RATE, SURF_SECONDS, true);
    Curve thuds = breakers(-0.5, 0.7, 0.9).plus(Curve.flat(0.12));
    sea.rush(dice, 45, 240, thuds.times(sea.churn(dice, 4, 0.35)).times(0.8));
    sea.rush(dice, 200, 1100, breakers(-1.5, 1.9, 1.5).times(sea.churn(dice, 3, 0.25)));
    sea.rush(dice, 900, 3200, breakers(-0.5, 1.2, 1.8).times(sea.churn(dice, 4, 0.22)).times(0.62));
    sea.rush(
        dice, 2800, 8000, breakers(-0.2, 1.7, 1.6).times(sea.churn(dice, 5, 0.22)).times(0.26));
    sea.add(Grains.bubbles(sea, dice, 120, 500, 4000).times(breakers(0.3, 1.5, 2.2)), 1.2);
    return sea.add(Grains.clicks(sea, dice, 400, 2000, 8000).times(breakers(1.6, 2, 1)), 0.8);
  }

  /** Returns a level that swells with each breaker, from so long after its fall. */
  private static Curve breakers(double lag, double rise, double decay) {
    Curve swell = Curve.hit(0, rise, decay);
    var levels = new double[(int) (20 * SURF_SECONDS) + 1];
    for (int step = 0; step < levels.length; step++) {
      levels[step] = 0.02;
      for (int i = 0; i < BREAKERS.length; i += 2) {
        double age = (step / 20.0 - BREAKERS[i] - lag + SURF_SECONDS) % SURF_SECONDS;
        levels[step] += BREAKERS[i + 1] * swell.at(age);
      }
    }
    return Curve.glide(SURF_SECONDS, levels);
  }

  /** Returns ripples against a shore or a float. */
  static Wave lapping(Dice dice) {
    Wave water = Wave.of(RATE, 8, true);
    water.rush(dice, 120, 1500, water.churn(dice, 0.8, 0.4).times(0.025));
    for (double t = 0; t < water.seconds() - 0.4; t += dice.between(0.5, 1.3)) {
      Wave lap = Wave.of(RATE, 1.6, false);
      lap.add(Grains.bubbles(lap, dice, 45, 230, 900).times(Curve.hit(0, 0.15, 0.25)), 0.7);
      lap.add(Grains.bubbles(lap, dice, 160, 800, 4500).times(Curve.hit(0.1, 0.2, 0.3)), 0.45);
      lap.rush(
          dice, 400, 4000, Curve.hit(0, 0.25, 0.22).times(lap.churn(dice, 12, 0.5)).times(0.06));
      water.add(lap, t, dice.between(0.45, 1));
    }
    return water;
  }

  /** Returns the spray and the churning under a planing hull. */
  static Wave planing(Dice dice) {
    Wave wake = Wave.loop(4);
    wake.rush(dice, 50, 400, wake.churn(dice, 5, 0.45).times(0.7));
    wake.rush(dice, 500, 2500, wake.churn(dice, 6, 0.3).times(0.7));
    wake.rush(dice, 2200, 9000, wake.churn(dice, 8, 0.3).times(0.6));
    return wake.add(Grains.bubbles(wake, dice, 300, 350, 4000), 3);
  }

  /** Returns a wave striking a hollow float. */
  static Wave slap(Dice dice) {
    Wave slap = splash(dice, 0.25);
    Grains.knock(slap, dice, 0.003, dice.between(85, 130), 0.05, 2.2);
    return slap;
  }

  /** Returns a stroke of a swimmer's arm. */
  static Wave stroke(Dice dice) {
    Wave water = Wave.shot(0.9);
    Curve pull = Curve.hit(0, dice.between(0.1, 0.2), 0.15);
    water.rush(dice, 350, 4000, pull.times(water.churn(dice, 18, 0.6)).times(0.13));
    return water.add(Grains.bubbles(water, dice, 220, 300, 3200).times(Curve.hit(0, 0.2, 0.2)), 1);
  }

  /** Returns a plunge: the impact, the cavity closing, and the spray falling back. */
  static Wave splash(Dice dice, double size) {
    Wave water = Wave.shot(0.3 + 2.5 * size);
    water.rush(dice, 60, 450, Curve.hit(0, 0.01, 0.2 * size).times(0.6));
    Curve sheet = Curve.hit(0, 0.008, 0.12 * size).plus(Curve.hit(0.1 * size, 0.2, 0.4 * size));
    water.rush(dice, 500, 7000, sheet.times(water.churn(dice, 16, 0.45)).times(0.5));
    water.chirp(0.14 * size, dice.between(70, 100) / Math.sqrt(size), 0.15, 0.06, 0.9);
    Wave drops = Grains.bubbles(water, dice, 300, 550, 6000);
    return water.add(drops.times(Curve.hit(0.05, 0.5 * size, 0.55 * size)), 1.2);
  }
}
