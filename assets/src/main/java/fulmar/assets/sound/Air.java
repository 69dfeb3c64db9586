package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Shaft;
import fulmar.assets.sound.internal.Wave;

/** Moving air: round an airframe, over open ground and through trees. */
final class Air {
  private Air() {}

  /** Returns the slipstream at a speed in metres a second. */
  static Wave slipstream(Dice dice, double speed) {
    Wave air = Wave.loop(5);
    Curve gusts = air.churn(dice, 0.9, 0.16);
    air.rush(dice, 35, 4 * speed, air.churn(dice, 4, 0.3).times(0.7));
    air.rush(dice, 4 * speed, 28 * speed, gusts);
    air.rush(dice, 22 * speed, 80 * speed, gusts.map(g -> 0.3 * g * g));
    // A strut or a wire sheds vortices at a fifth of the speed over its thickness (Strouhal).
    for (double metres : new double[] {0.013, 0.006}) {
      Curve hertz = gusts.map(g -> 0.2 * speed * (0.8 + 0.2 * g) / metres);
      air.add(air.white(dice).band(hertz, 22).level(0.2).times(air.wander(dice, 1.2, 0.8)), 1);
    }
    return air;
  }

  /** Returns the wake of a stalled wing beating on the tail, and the panels that it shakes. */
  static Wave buffet(Dice dice) {
    Wave air = Wave.of(16_000, 3, true);
    var beats = new Shaft(air, air.wander(dice, 12, 0.6).times(11));
    air.rush(dice, 30, 190, air.churn(dice, 6, 0.4));
    air.rush(dice, 160, 900, air.churn(dice, 8, 0.5).times(0.55));
    air.add(Grains.pings(air, dice, 60, 250, 1500, 5), 0.9);
    return beats.chop(air, 1, 0.55);
  }

  /** Returns gusts over open ground, which grow brighter as they grow stronger. */
  static Wave breeze(Dice dice) {
    Wave air = Wave.of(16_000, 12, true);
    Curve gusts = air.churn(dice, 0.45, 0.4);
    air.add(air.noise(dice, 70, 3500).low(gusts.map(g -> 250 + 650 * g * g)).times(gusts), 1);
    Wave moan = air.white(dice).band(gusts.map(g -> 260 + 260 * g), 12).level(0.2);
    return air.add(moan.times(gusts.map(g -> g * g)), 1);
  }

  /** Returns a canopy of leaves, which each gust sets flapping. */
  static Wave leaves(Dice dice) {
    Wave trees = Wave.of(24_000, 8, true);
    Curve gusts = trees.churn(dice, 0.5, 0.35);
    Curve force = gusts.map(g -> g * g);
    trees.rush(dice, 200, 1500, gusts.times(0.5));
    trees.rush(dice, 1400, 6500, force.times(trees.wander(dice, 30, 0.25)).times(0.6));
    return trees.add(Grains.clicks(trees, dice, 900, 1800, 7000).times(force), 3);
  }

  /** Returns burning fuel: the flutter of the flames, their hiss, and sparks. */
  static Wave fire(Dice dice) {
    Wave fire = Wave.loop(5);
    fire.rush(dice, 35, 300, fire.churn(dice, 5, 0.5));
    fire.rush(dice, 400, 4500, fire.churn(dice, 6, 0.6).times(0.2));
    fire.add(Grains.clicks(fire, dice, 45, 900, 8000), 7);
    return fire.add(Grains.pings(fire, dice, 7, 500, 2200, 4), 4);
  }
}
