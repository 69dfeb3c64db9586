package fulmar.assets.sound;

import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Shaft;
import fulmar.assets.sound.internal.Wave;

/** The larger birds, which coo, hoot, croak, scream or drum. */
final class Callers {
  /** Enough samples a second for a low voice. */
  private static final int LOW_RATE = 16_000;

  private static final double FAR_ECHO = 0.4;

  private Callers() {}

  /** Returns a falling third, three times. */
  static Wave cuckoo(Dice dice) {
    var song = new Song(dice, LOW_RATE).voice(0.02, 1, 0.08, 0.03);
    double f = dice.about(680, 0.04);
    for (int i = 2; i >= 0; i--) {
      song.note(0.13, 1, 0.85 * f, 1.02 * f, 1.03 * f, 0.92 * f).rest(0.17);
      song.note(0.27, 0.9, 0.77 * f, 0.81 * f, 0.8 * f, 0.78 * f).rest(i > 0 ? 0.65 : 0);
    }
    return song.heard(FAR_ECHO);
  }

  /** Returns a rising coo, a throaty one, and a few soft ones after. */
  static Wave dove(Dice dice) {
    var song = new Song(dice, LOW_RATE).voice(0.04, 1, 0.14, 0.04);
    double f = dice.about(540, 0.08);
    song.note(0.22, 0.7, 0.85 * f, f, 1.02 * f).rest(0.06);
    song.trill(31, 0.04).note(0.5, 1, f, 1.28 * f, 1.2 * f, f, 0.92 * f);
    for (int i = 2 + dice.below(2); i > 0; i--) {
      song.rest(0.24).note(0.36, 0.75, 0.88 * f, 1.03 * f, f, 0.9 * f);
    }
    return song.heard(FAR_ECHO);
  }

  static Wave parrot(Dice dice) {
    var song = new Song(dice, Wave.RATE).voice(0.7, 0.4, 1, 0.9, 0.6, 0.35, 0.2, 0.1);
    for (int i = 3 + dice.below(3); i > 0; i--) {
      double f = dice.between(950, 1350);
      song.trill(dice.between(60, 110), 0.04);
      song.note(dice.between(0.13, 0.34), 1, 0.7 * f, 1.05 * f, 1.1 * f, f, 0.8 * f);
      song.rest(dice.between(0.08, 0.3));
    }
    return song.heard(FAR_ECHO / 2);
  }

  /** Returns deep, rolling croaks, shaped by the resonances of a long throat. */
  static Wave raven(Dice dice) {
    var song = new Song(dice, LOW_RATE).voice(0.6, Shaft.falling(14, 0.7));
    double f = dice.between(270, 340);
    for (int i = 2 + dice.below(3); i > 0; i--) {
      song.trill(52, 0.06).note(0.24, 1, 0.75 * f, 1.05 * f, 1.05 * f, 0.8 * f).rest(0.27);
    }
    return song.heard(FAR_ECHO).high(450).resonate(950, 3, 3.5).resonate(1550, 4, 2.5).low(2800);
  }

  /** Returns a roll on a dead branch, which quickens and fades. */
  static Wave woodpecker(Dice dice) {
    Wave blow = Wave.of(LOW_RATE, 0.1, false);
    Grains.knock(blow, dice, 0, dice.between(560, 760), 0.009, 1);
    Wave roll = Wave.of(LOW_RATE, 1.7, false);
    int blows = 14 + dice.below(5);
    double t = 0.005;
    for (int i = 0; i < blows; i++) {
      double share = (double) i / blows;
      roll.add(blow, t, dice.about(1 - 0.8 * share * share, 0.1));
      t += 0.06 - 0.02 * share;
    }
    return roll.low(2500).room(1.2, 0.9, FAR_ECHO);
  }

  /** Returns a herring gull: its long call in even takes, and wailing mews in odd ones. */
  static Wave gull(Dice dice, int take) {
    var song = new Song(dice, Wave.RATE).voice(0.16, 0.5, 1, 0.85, 0.45, 0.3, 0.14, 0.08, 0.04);
    double f = dice.between(900, 1080);
    for (int i = 0; i < 2 + take % 2; i++) {
      song.note(dice.between(0.36, 0.55), 1, 0.7 * f, 1.25 * f, 1.2 * f, 1.1 * f, f, 0.72 * f);
      song.rest(take % 2 == 0 ? 0.12 : dice.between(0.3, 0.55));
    }
    for (int i = 0; take % 2 == 0 && i < 7; i++) {
      song.note(0.16, 1 - 0.08 * i, 0.7 * f, 1.14 * f, 1.05 * f, 0.74 * f).rest(0.075 + 0.008 * i);
      f *= 0.982;
    }
    return song.heard(0.15).resonate(2700, 2, 1.6);
  }

  /** Returns the male's hoot, pause and long quaver; or, in the last take, the female's shriek. */
  static Wave tawnyOwl(Dice dice, int take) {
    var song = new Song(dice, LOW_RATE);
    if (take == 2) {
      song.voice(0.15, 1, 0.6, 0.25, 0.1);
      for (int i = 1; i >= 0; i--) {
        song.note(0.09, 0.5, 950, 1250, 1100).rest(0.04);
        song.note(0.24, 1, 1150, 1850, 2000, 1900, 1300).rest(0.8 * i);
      }
      return song.heard(FAR_ECHO);
    }
    double f = dice.about(820, 0.06);
    song.voice(0.03, 1, 0.07, 0.025);
    song.note(0.75, 1, 0.8 * f, 1.03 * f, 1.05 * f, f, 0.82 * f).rest(1.7);
    song.note(0.1, 0.45, 0.75 * f, 0.9 * f, 0.75 * f).rest(0.4);
    song.trill(12, 0.05).note(0.4, 0.7, 0.78 * f, 0.9 * f, 0.97 * f);
    song.trill(13, 0.018).note(1.1, 1, 0.95 * f, 1.05 * f, 1.03 * f, 0.97 * f, 0.78 * f);
    return song.heard(FAR_ECHO);
  }

  /** Returns a run of hollow notes that rises a little. */
  static Wave borealOwl(Dice dice) {
    var song = new Song(dice, LOW_RATE).voice(0.02, 1, 0.06, 0.02);
    double f = dice.about(720, 0.05);
    int count = 7 + dice.below(4);
    for (int i = 0; i < count; i++) {
      song.note(0.085, Math.min(1, 0.35 + 0.17 * i), 0.88 * f, f, f, 0.92 * f).rest(0.065);
      f *= 1.009;
    }
    return song.heard(FAR_ECHO);
  }
}
