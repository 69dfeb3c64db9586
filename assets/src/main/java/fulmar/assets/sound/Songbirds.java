package fulmar.assets.sound;

import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Wave;

/** The birds that whistle. Each follows its species' pattern, and improvises within it. */
final class Songbirds {
  private static final double FOREST_ECHO = 0.2;

  private Songbirds() {}

  /** Returns unhurried, fluting notes, and then a quiet twitter. */
  static Wave blackbird(Dice dice) {
    var song = new Song(dice, Wave.RATE).voice(0, 1, 0.07, 0.03);
    for (int i = 5 + dice.below(3); i > 0; i--) {
      double f = dice.between(1600, 2700);
      switch (dice.below(5)) {
        case 0 -> song.note(0.2, 1, 0.8 * f, f, 1.03 * f, 1.25 * f);
        case 1 -> song.note(0.24, 1, f, 1.22 * f, 1.15 * f, 0.86 * f, 0.9 * f);
        case 2 -> song.trill(dice.between(28, 55), 0.07).note(0.26, 0.8, f, 1.06 * f, 0.95 * f);
        case 3 -> song.note(0.08, 0.8, 1.3 * f, f).rest(0.02).note(0.13, 1, 0.85 * f, 0.9 * f, f);
        default -> song.note(0.17, 0.9, 1.1 * f, 0.85 * f, 0.84 * f, 1.2 * f, 1.15 * f);
      }
      song.rest(dice.between(0.025, 0.09));
    }
    return song.twitter(5 + dice.below(4), 0.35).heard(FOREST_ECHO);
  }

  /** Returns three trills, each lower and louder than the last, and a flourish. */
  static Wave chaffinch(Dice dice) {
    var song = new Song(dice, Wave.RATE);
    double f = dice.about(1000, 0.08);
    int first = 5 + dice.below(4);
    for (int i = 0; i < first; i++) {
      song.note(0.055, 0.25 + 0.55 * i / first, 4.6 * f, 7.2 * f, 5.4 * f, 4.2 * f).rest(0.04);
    }
    for (int i = 4 + dice.below(3); i > 0; i--) {
      song.note(0.04, 0.9, 6 * f, 4.2 * f, 3.1 * f).note(0.025, 0.6, 3.4 * f, 4.3 * f).rest(0.035);
    }
    for (int i = 3 + dice.below(3); i > 0; i--) {
      song.note(0.075, 1, 4.8 * f, 3.2 * f, 2.6 * f, 2.2 * f).rest(0.04);
    }
    song.note(0.07, 0.8, 2.6 * f, 4 * f, 6 * f).rest(0.02);
    song.trill(110, 0.12).note(0.12, 0.9, 3.6 * f, 4.2 * f).rest(0.01);
    return song.note(0.17, 1, 4.4 * f, 6.2 * f, 4 * f, 2.9 * f, 2.4 * f).heard(FOREST_ECHO);
  }

  /** Returns a high note and a low one, see-sawing. */
  static Wave greatTit(Dice dice, int take) {
    var song = new Song(dice, Wave.RATE);
    double high = dice.between(5000, 6200);
    double low = dice.between(3300, 3900);
    for (int i = 0; i < 6 - take % 2; i++) {
      double level = Math.min(1, 0.55 + 0.2 * i);
      for (int j = 0; j <= take % 2; j++) {
        song.note(0.085, 0.8 * level, 1.2 * high, high, high, 0.97 * high, 0.8 * high).rest(0.035);
      }
      song.trill(120, 0.025 * take).note(0.14, level, 1.15 * low, low, low, low, 0.96 * low);
      song.rest(0.085);
    }
    return song.heard(FOREST_ECHO);
  }

  /** Returns a cascade that swells, slips down the scale, and fades. */
  static Wave willowWarbler(Dice dice) {
    var song = new Song(dice, Wave.RATE);
    double f = dice.between(5400, 6000);
    for (int group = 0; group < 5; group++) {
      double level = group == 0 || group == 4 ? 0.5 : 1;
      boolean rising = dice.chance(0.5);
      for (int i = 3 + dice.below(2); i > 0; i--) {
        double seconds = 0.07 + 0.018 * group;
        if (rising) {
          song.note(seconds, level, 0.85 * f, 0.76 * f, 0.9 * f, 1.1 * f);
        } else {
          song.note(seconds, level, f, 1.14 * f, 0.92 * f, 0.8 * f, 0.76 * f);
        }
        song.rest(0.05);
        f *= 0.985;
      }
      f *= 0.91;
    }
    return song.note(0.16, 0.5, 1.3 * f, 0.9 * f, f, 1.5 * f).heard(FOREST_ECHO);
  }

  /** Returns a few falling, fluting notes, and a long chatter under the breath. */
  static Wave redwing(Dice dice) {
    var song = new Song(dice, Wave.RATE);
    double f = dice.between(3300, 3900);
    for (int i = 4 + dice.below(3); i > 0; i--) {
      song.trill(60, 0.035).note(0.13, 1, 0.9 * f, 1.12 * f, f, 0.86 * f).rest(0.045);
      f *= 0.915;
    }
    return song.rest(0.1).voice(0.25, 1, 0.1).twitter(12, 0.25).heard(FOREST_ECHO);
  }

  /** Returns a quick, bubbling phrase, said twice. */
  static Wave bulbul(Dice dice) {
    var song = new Song(dice, Wave.RATE).voice(0.03, 1, 0.16, 0.06);
    var phrase = new double[4 + dice.below(3)][];
    for (int i = 0; i < phrase.length; i++) {
      double f = dice.between(1700, 2900);
      phrase[i] = new double[] {0.75 * f, dice.about(1.2 * f, 0.15), f, dice.about(f, 0.35)};
    }
    for (int time = 0; time < 2; time++) {
      for (int i = 0; i < phrase.length; i++) {
        song.note(i == phrase.length - 1 ? 0.19 : 0.07 + 0.04 * (i % 2), 1, phrase[i]).rest(0.04);
      }
      song.rest(0.55 * (1 - time));
    }
    return song.heard(FOREST_ECHO);
  }

  /** Returns the three shrill syllables of its name, and in some takes a slurred cry. */
  static Wave kiskadee(Dice dice, int take) {
    var song = new Song(dice, Wave.RATE).voice(0.12, 0.55, 1, 0.4, 0.18, 0.06);
    double f = dice.about(1000, 0.07);
    for (int time = 0; time < 2; time++) {
      if (time + 1 == take) {
        song.note(0.5, 1, 1.3 * f, 2 * f, 2.1 * f, 2 * f, 1.8 * f, 1.3 * f);
      } else {
        song.note(0.11, 0.9, 1.2 * f, 2.1 * f, 2.2 * f, 1.4 * f).rest(0.07);
        song.note(0.08, 0.7, 1.1 * f, 1.7 * f, 1.2 * f).rest(0.06);
        song.trill(75, 0.03).note(0.33, 1, 1.3 * f, 2 * f, 2.05 * f, 1.85 * f, 1.4 * f);
      }
      song.rest(0.6 * (1 - time));
    }
    return song.heard(FOREST_ECHO);
  }
}
