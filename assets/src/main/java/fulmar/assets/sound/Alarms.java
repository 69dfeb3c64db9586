package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Shaft;
import fulmar.assets.sound.internal.Sine;
import fulmar.assets.sound.internal.Wave;

/** What a cockpit says to its pilot, through reeds, clackers and small loudspeakers. */
final class Alarms {
  private Alarms() {}

  /** Returns a reed that is blown by suction at the leading edge, and wavers with it. */
  static Wave stallHorn(Dice dice) {
    Wave horn = Wave.loop(2);
    Curve suction = horn.churn(dice, 4, 0.14);
    horn.tone(suction.map(s -> 790 + 40 * s), suction, 0.7, 1, 0.55, 0.3, 0.22, 0.1, 0.07, 0.03);
    return horn.rush(dice, 900, 5000, suction.times(0.09));
  }

  /** Returns an unbalanced motor shaking the control column. */
  static Wave stickShaker(Dice dice) {
    return rattle(dice, 22, 130, 0.016).add(rattle(dice, 22, 640, 0.007), 0.012, 0.5);
  }

  /** Returns the clacker that tells of too much speed. */
  static Wave overspeed(Dice dice) {
    return rattle(dice, 9, 850, 0.018);
  }

  private static Wave rattle(Dice dice, double perSecond, double hertz, double decay) {
    Wave blow = Wave.shot(8 * decay);
    Grains.knock(blow, dice, 0, hertz, decay, 1);
    Wave rattle = Wave.loop(2);
    new Shaft(rattle, rattle.wander(dice, 5, 0.03).times(perSecond))
        .each(1, (_, t) -> rattle.add(blow, t, dice.about(1, 0.2)));
    return rattle;
  }

  /** Returns the master warning: a chime, struck over and over. */
  static Wave warning() {
    Wave speaker = Wave.loop(1.2);
    for (int i = 0; i < 3; i++) {
      chime(speaker, 0.05 + 0.4 * i, 988, 0.13);
    }
    return cabin(speaker);
  }

  static Wave caution() {
    return cabin(chime(chime(Wave.shot(1.3), 0, 784, 0.09), 0.16, 784, 0.2));
  }

  /** Returns the high and low notes of the seat-belt sign. */
  static Wave beltChime() {
    return cabin(chime(chime(Wave.shot(2.8), 0, 587.3, 0.36), 0.55, 493.9, 0.42));
  }

  /** Returns three quick warbles. */
  static Wave autopilotOff() {
    Wave speaker = Wave.shot(1.4);
    for (int warble = 0; warble < 3; warble++) {
      for (int note = 0; note < 3; note++) {
        chime(speaker, 0.38 * warble + 0.075 * note, note == 1 ? 1319 : 1047, 0.04);
      }
    }
    return cabin(speaker);
  }

  /** Returns a variometer's pips in lift, which quicken when they are played higher. */
  static Wave varioClimb() {
    Wave speaker = Wave.loop(0.8);
    Curve pips = Curve.gate(0.02, 0.012, 0.22, 0.03);
    return cabin(speaker.tone(Curve.flat(620), t -> pips.at(t % 0.4), 1, 0.08, 0.22, 0.03, 0.06));
  }

  /** Returns its low drone in sink. */
  static Wave varioSink() {
    Curve hertz = t -> 310 + 5 * Sine.of(2 * t);
    return cabin(Wave.loop(1).tone(hertz, Curve.flat(1), 1, 0.1, 0.3, 0.04, 0.1));
  }

  private static Wave chime(Wave wave, double start, double hertz, double decay) {
    return wave.ring(start, hertz, decay, 1)
        .ring(start, 2.005 * hertz, 0.55 * decay, 0.25)
        .ring(start, 3.01 * hertz, 0.35 * decay, 0.14)
        .ring(start, 4.2 * hertz, 0.15 * decay, 0.06);
  }

  private static Wave cabin(Wave speaker) {
    return speaker.low(5000).room(0.3, 0.25, 0.25);
  }
}
