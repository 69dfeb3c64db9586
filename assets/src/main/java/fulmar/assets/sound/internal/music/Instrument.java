package fulmar.assets.sound.internal.music;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Wave;

/** The band, each with its seat in the mix. */
public enum Instrument {
  PIANO(0.22, 0, 0.4, 0.35),
  ELECTRIC_PIANO(0.16, 0.25, 0.35, 0.2),
  GUITAR(0.115, -0.35, 0.25, 0.25),
  HARP(0.125, -0.3, 0.45, 0.7),
  CELESTA(0.14, 0.45, 0.6, 0.7),
  MARIMBA(0.3, 0.15, 0.3, 0.2),
  BASS(0.185, 0, 0.04, 0.12),
  FLUTE(0.15, 0.1, 0.5, 0.12),
  HORN(0.115, -0.1, 0.6, 0.18),
  STRINGS(0.06, 0, 0.6, 0.7),
  VIOLINS(0.15, 0.1, 0.55, 0.22),
  TIMPANI(0.26, 0.1, 0.4, 2),
  KICK(0.3, 0, 0.04, 0.3),
  BRUSH(0.09, 0.1, 0.3, 0.3),
  SHAKER(0.045, 0.5, 0.2, 0.15),
  CYMBAL(0.03, -0.25, 0.5, 3);

  /** Its level in the mix. */
  final double gain;

  /** From -1 at the left to 1 at the right. */
  final double pan;

  /** The share of it that is sent to the hall. */
  final double echo;

  /** The seconds for which it sounds on when a note is let go. */
  private final double release;

  Instrument(double gain, double pan, double echo, double release) {
    this.gain = gain;
    this.pan = pan;
    this.echo = echo;
    this.release = release;
  }

  /** Whether it is spread so wide that each ear hears a sound of its own. */
  boolean isWide() {
    return this == STRINGS || this == VIOLINS || this == CYMBAL;
  }

  /** Returns a note held for so many seconds, at a force from 0 to 1. */
  public Wave play(int rate, int pitch, double held, double force, Dice dice) {
    Wave wave = Wave.of(rate, held + release, false);
    double hertz = Pitch.hertz(pitch);
    var struck = new Struck(wave, hertz, force, dice);
    var sustained = new Sustained(wave, hertz, force, dice);
    Wave note =
        switch (this) {
          case PIANO -> struck.piano();
          case ELECTRIC_PIANO -> struck.tine();
          case GUITAR -> struck.string(0.17, 0.9, 1.05).resonate(200, 3, 1.3).resonate(420, 4, 1.4);
          case HARP -> struck.string(0.3, 1.2, 1.1);
          case BASS -> struck.string(0.24, 0.7, 1.2).low(900);
          case CELESTA -> struck.steelBar();
          case MARIMBA -> struck.woodenBar();
          case TIMPANI -> struck.kettle();
          case KICK -> struck.kick();
          case BRUSH -> struck.noise(500, 7000, 0.003, 0.08).ring(0, 190, 0.035, 1);
          case SHAKER -> struck.noise(4500, 11_000, 0.012, 0.04);
          case CYMBAL -> struck.noise(2800, 12_000, held, 1.1);
          case FLUTE -> sustained.flute();
          case HORN -> sustained.horn();
          case STRINGS -> sustained.bowed(0.5, 1700);
          case VIOLINS -> sustained.bowed(0.1, 3200);
        };
    return note.times(Curve.gate(0, 0.002, wave.seconds(), release).times(force));
  }
}
