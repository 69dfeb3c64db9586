package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Wave;

/** A boot: the heel strikes, the sole follows, and the ground answers both. */
final class Footsteps {
  private final Dice dice;
  private final Wave step = Wave.shot(0.4);

  /** When the sole comes down. */
  private final double sole;

  Footsteps(Dice dice) {
    this.dice = dice;
    sole = dice.between(0.06, 0.1);
  }

  Wave paved() {
    Grains.knock(step, dice, 0.001, dice.between(170, 240), 0.012, 1);
    Grains.knock(step, dice, sole, dice.between(300, 420), 0.008, 0.45);
    step.rush(dice, 1200, 6000, weight(0.002, 0.014).times(0.1));
    return crunch(500, 2000, 8000, 0.035, 0.3).room(0.4, 0.2, 0.15);
  }

  Wave wood() {
    Grains.knock(step, dice, 0.001, dice.between(105, 140), 0.04, 1);
    Grains.knock(step, dice, sole, dice.between(170, 230), 0.025, 0.5);
    return crunch(300, 1200, 5000, 0.02, 0.15).pipe(0.0055, 0.35);
  }

  Wave grass() {
    thud(0.11).rush(dice, 1300, 7000, weight(0.025, 0.045).times(0.09));
    return crunch(700, 1800, 8000, 0.05, 0.5);
  }

  Wave gravel() {
    thud(0.2).add(Grains.pings(step, dice, 320, 1100, 5000, 4).times(weight(0.01, 0.05)), 0.7);
    return crunch(1500, 600, 6500, 0.05, 1);
  }

  Wave sand() {
    thud(0.18).rush(dice, 450, 3200, weight(0.035, 0.05).times(0.1));
    return crunch(4000, 1500, 6000, 0.05, 0.25);
  }

  /** Cold snow packs in a run of small collapses, which creak. */
  Wave snow() {
    Wave creak = Grains.pings(step, dice, 600, 420, 1500, 4);
    thud(0.2).add(creak.times(Curve.gate(0, 0.04, sole + 0.17, 0.1)), 0.8);
    return crunch(1200, 1200, 4500, 0.06, 0.4);
  }

  /** Returns the scuff of pushing off, and the swish of clothes. */
  Wave jump() {
    Wave cloth = step.white(dice).band(Curve.glide(0.3, 700, 1900, 1300), 1.3).level(0.13);
    thud(0.3).add(cloth.times(Curve.gate(0.02, 0.1, 0.33, 0.2)), 1);
    return crunch(700, 1200, 6000, 0.02, 0.3);
  }

  /** Returns both feet coming down. */
  Wave land() {
    Grains.knock(step, dice, 0.001, 75, 0.035, 1);
    Grains.knock(step, dice, 0.03, 100, 0.03, 0.7);
    thud(0.4).rush(dice, 700, 3500, Curve.hit(0.02, 0.04, 0.05).times(0.05));
    return crunch(700, 1000, 6000, 0.03, 0.3);
  }

  private Curve weight(double rise, double decay) {
    return Curve.hit(0, rise, decay).plus(Curve.hit(sole, rise, decay).times(0.7));
  }

  private Wave thud(double level) {
    return step.rush(dice, 55, 260, weight(0.005, 0.022).times(level));
  }

  private Wave crunch(double perSecond, double low, double high, double decay, double level) {
    Wave grit = Grains.clicks(step, dice, perSecond, low, high);
    return step.add(grit.times(weight(0.008, decay)), level);
  }
}
