package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Wave;
import fulmar.assets.sound.internal.music.Instrument;
import fulmar.assets.sound.internal.music.Pitch;

/** The menus' and missions' signals: a few notes on the music's instruments, in the title's key. */
final class Chimes {
  private final Dice dice;
  private final Wave wave;

  private Chimes(Dice dice, double seconds) {
    this.dice = dice;
    wave = Wave.shot(seconds);
  }

  static Wave move(Dice dice) {
    var chimes = new Chimes(dice, 0.16).play(Instrument.MARIMBA, 0, 0, 0, "A5");
    // Stopped by hand, since it is heard in quick runs.
    chimes.wave.times(Curve.hit(0, 0.001, 0.03));
    return chimes.near();
  }

  static Wave tick(Dice dice) {
    Wave tick = Wave.shot(0.07);
    Grains.knock(tick, dice, 0.001, 1480, 0.005, 1);
    return tick.low(6000);
  }

  static Wave select(Dice dice) {
    return new Chimes(dice, 0.9)
        .play(Instrument.MARIMBA, 0, 0.065, 0.2, "A5 D6")
        .play(Instrument.CELESTA, 0.065, 0, 0, "D6")
        .near();
  }

  static Wave back(Dice dice) {
    return new Chimes(dice, 0.5).play(Instrument.MARIMBA, 0, 0.07, 0.08, "F#5 D5").near();
  }

  static Wave refuse(Dice dice) {
    return new Chimes(dice, 0.5)
        .play(Instrument.MARIMBA, 0, 0.13, 0, "D4 C#4")
        .play(Instrument.GUITAR, 0, 0.13, 0, "G#3 G3")
        .near();
  }

  static Wave checkpoint(Dice dice) {
    var chimes = new Chimes(dice, 1.5).play(Instrument.CELESTA, 0, 0.06, 0.4, "D6 F#6 A6");
    return chimes.sweep(0.3).far();
  }

  static Wave countdown(Dice dice) {
    return new Chimes(dice, 0.7)
        .play(Instrument.ELECTRIC_PIANO, 0, 0, 0.2, "A4 A5")
        .play(Instrument.MARIMBA, 0, 0, 0.2, "A5")
        .near();
  }

  static Wave missionStart(Dice dice) {
    return new Chimes(dice, 1.8)
        .play(Instrument.ELECTRIC_PIANO, 0, 0.012, 0.7, "D5 F#5 A5 D6")
        .play(Instrument.HORN, 0, 0, 0.55, "D4 A4")
        .sweep(0.35)
        .far();
  }

  static Wave missionComplete(Dice dice) {
    return new Chimes(dice, 3.4)
        .play(Instrument.HORN, 0, 0.17, 0.1, "A3 D4 F#4")
        .play(Instrument.HORN, 0.51, 0, 1.3, "D4 F#4 A4")
        .play(Instrument.TIMPANI, 0.51, 0, 0.7, "D2")
        .play(Instrument.HARP, 0.45, 0.045, 1.2, "D4 F#4 A4 D5 F#5 A5")
        .play(Instrument.CELESTA, 0.72, 0.09, 1.2, "D6 A6")
        .far();
  }

  static Wave missionFailed(Dice dice) {
    return new Chimes(dice, 2.8)
        .play(Instrument.ELECTRIC_PIANO, 0, 0.24, 0.2, "A4 F4 E4")
        .play(Instrument.ELECTRIC_PIANO, 0.72, 0.02, 1.2, "D3 A3 D4 F4")
        .far();
  }

  /** Returns two bright notes, and the ring of a small disc of metal. */
  static Wave coin(Dice dice) {
    var chimes = new Chimes(dice, 1).play(Instrument.CELESTA, 0, 0.07, 0.1, "F#6 D7");
    for (double mode : new double[] {1, 1.73, 2.33}) {
      chimes.wave.ring(0.07, 4699 * mode, 0.12 / mode, 0.12 / mode);
    }
    return chimes.near();
  }

  static Wave star(Dice dice) {
    var chimes =
        new Chimes(dice, 2.6)
            .play(Instrument.HARP, 0, 0.05, 0.6, "D5 E5 F#5 A5 B5")
            .play(Instrument.CELESTA, 0.25, 0.07, 1.1, "D6 F#6 A6 D7");
    Wave glitter = Grains.pings(chimes.wave, dice, 45, 4500, 9000, 250);
    chimes.wave.add(glitter.times(Curve.hit(0.2, 0.25, 0.4)), 0.25);
    return chimes.far();
  }

  /** Plays notes from a time on, so many seconds apart, and holds each for so long. */
  private Chimes play(Instrument instrument, double start, double gap, double held, String notes) {
    double t = start;
    for (String note : notes.split(" ", -1)) {
      wave.add(instrument.play(wave.rate(), Pitch.parse(note), held, 0.75, dice), t, 1);
      t += gap;
    }
    return this;
  }

  /** Adds a breath of air that rises in pitch. */
  private Chimes sweep(double seconds) {
    Wave air = wave.white(dice).band(Curve.glide(seconds, 900, 2200, 5000), 2).level(0.07);
    wave.add(air.times(Curve.gate(0, seconds / 3, seconds, seconds / 2)), 1);
    return this;
  }

  private Wave near() {
    return wave.room(0.5, 0.35, 0.15);
  }

  private Wave far() {
    return wave.room(1, 1.3, 0.35);
  }
}
