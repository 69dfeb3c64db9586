package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Shaft;
import fulmar.assets.sound.internal.Wave;

/** Tyres, brakes and legs, at about 20 metres a second. */
final class Wheels {
  private static final double TURNS_PER_SECOND = 13;

  /** The resonance of the air inside a tyre. */
  private static final double CAVITY_HERTZ = 230;

  private Wheels() {}

  /** Returns the tread's hiss, and two axles crossing the joints between slabs. */
  static Wave paved(Dice dice) {
    Wave road = rolling(dice, 0.15);
    road.rush(dice, 550, 1700, road.wander(dice, 3, 0.12).times(0.5));
    for (double t = 0.1; t < road.seconds(); t += road.seconds() / 4) {
      Grains.knock(road, dice, t, 70, 0.03, dice.about(2.5, 0.3));
      Grains.knock(road, dice, t + 0.11, 60, 0.04, dice.about(3.5, 0.3));
    }
    return road;
  }

  static Wave grass(Dice dice) {
    Wave turf = rolling(dice, 0.5);
    turf.rush(dice, 1200, 6000, turf.churn(dice, 7, 0.45).times(0.28));
    return turf.add(Grains.pings(turf, dice, 22, 50, 170, 2.5), 4.5);
  }

  static Wave gravel(Dice dice) {
    Wave stones = rolling(dice, 0.35);
    stones.add(Grains.clicks(stones, dice, 1500, 500, 5500).times(stones.churn(dice, 6, 0.4)), 9);
    return stones.add(Grains.pings(stones, dice, 35, 900, 4200, 7), 3.5);
  }

  private static Wave rolling(Dice dice, double roughness) {
    Wave tyre = Wave.loop(3.5);
    tyre.rush(dice, 55, 380, tyre.churn(dice, 5, roughness)).resonate(CAVITY_HERTZ, 8, 2.2);
    return new Shaft(tyre, Curve.flat(TURNS_PER_SECOND)).chop(tyre, 1, 0.25);
  }

  /** Returns pads rubbing on a disc, which now and then sings. */
  static Wave brakes(Dice dice) {
    Wave disc = Wave.loop(3);
    disc.rush(dice, 250, 3500, disc.wander(dice, 8, 0.2)).resonate(620, 6, 3).resonate(1450, 9, 3);
    disc.tone(
        disc.wander(dice, 6, 0.004).times(2150),
        disc.churn(dice, 1.6, 0.7).times(0.4),
        1,
        0.3,
        0.1);
    disc.tone(disc.wander(dice, 9, 0.03).times(142), Curve.flat(0.4), Shaft.ragged(9, 1, dice));
    return new Shaft(disc, Curve.flat(TURNS_PER_SECOND / 2)).chop(disc, 1, 0.3);
  }

  static Wave skid(Dice dice) {
    return squeal(Wave.loop(2.5), dice, Curve.flat(880));
  }

  /** Returns two still tyres meeting the runway, one just after the other. */
  static Wave chirp(Dice dice) {
    Wave both = Wave.shot(0.7);
    for (int wheel = 0; wheel < 2; wheel++) {
      double hertz = dice.between(950, 1300);
      Wave one = squeal(Wave.shot(0.4), dice, Curve.glide(0.25, hertz, 1.08 * hertz, 0.75 * hertz));
      one.times(Curve.gate(0, 0.012, dice.between(0.17, 0.26), 0.15));
      both.add(one, wheel * dice.between(0.07, 0.2), 1 - 0.3 * wheel);
    }
    return both.room(0.8, 0.4, 0.3);
  }

  /** Rubber sticks and slips, in patches of tread that never quite agree. */
  private static Wave squeal(Wave tyre, Dice dice, Curve hertz) {
    for (double patch : new double[] {1, 1.06, 1.37}) {
      Curve pitch = hertz.times(patch).times(tyre.churn(dice, 22, 0.03));
      tyre.tone(pitch, tyre.churn(dice, 14, 0.6).times(0.6 / (patch * patch)), 1, 0.5, 0.25, 0.1);
    }
    return tyre.rush(dice, 300, 4500, tyre.churn(dice, 20, 0.3).times(0.3));
  }

  /** Returns the legs taking the weight: a thud, oil through an orifice, and a rattle. */
  static Wave touchdown(Dice dice) {
    Wave legs = Wave.shot(0.8);
    legs.chirp(0, dice.between(58, 72), -0.04, 0.08, 1);
    legs.rush(dice, 70, 500, Curve.hit(0, 0.006, 0.08).times(0.5));
    Grains.knock(legs, dice, 0.012, 140, 0.05, 1.3);
    legs.rush(dice, 1200, 4000, Curve.hit(0.03, 0.05, 0.06).times(0.025));
    return legs.add(
        Grains.pings(legs, dice, 90, 400, 2400, 8).times(Curve.hit(0, 0.03, 0.12)), 0.3);
  }
}
