package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Sine;
import fulmar.assets.sound.internal.Wave;
import java.util.ArrayList;
import java.util.List;

/**
 * A bird's phrase, written note by note as a field guide's sonogram shows it. A note's pitch glides
 * through evenly spaced frequencies, and no two renderings of it are quite alike.
 */
final class Song {
  private static final double ECHO_SECONDS = 0.6;

  private record Sung(double start, Wave note) {}

  private final Dice dice;
  private final int rate;
  private final List<Sung> notes = new ArrayList<>();
  private double now = 0.01;
  private double[] harmonics = {1, 0.045, 0.015};
  private double hoarseness;
  private double trillHertz;
  private double trillDepth;

  Song(Dice dice, int rate) {
    this.dice = dice;
    this.rate = rate;
  }

  /** Sets the harmonics of the notes that follow, and their hoarseness from 0 to 1. */
  Song voice(double hoarseness, double... harmonics) {
    this.hoarseness = hoarseness;
    this.harmonics = harmonics.clone();
    return this;
  }

  /** Makes the next note's pitch shake by a share of itself, and its level with it. */
  Song trill(double hertz, double depth) {
    trillHertz = hertz;
    trillDepth = depth;
    return this;
  }

  Song note(double seconds, double level, double... hertz) {
    double length = dice.about(seconds, 0.05);
    Wave note = Wave.of(rate, length, false);
    double shake = trillHertz;
    double depth = trillDepth;
    trillDepth = 0;
    Curve pitch =
        Curve.glide(length, hertz)
            .times(dice.about(1, 0.008))
            .times(t -> 1 + depth * Sine.of(shake * t))
            .times(note.wander(dice, 70, 0.006))
            .times(note.wander(dice, 500, 0.07 * hoarseness));
    double flutter = Math.min(0.45, 9 * depth);
    Curve breath =
        Curve.gate(0, 0.25 * length, length, 0.35 * length)
            .times(t -> 1 + flutter * Sine.of(shake * t + 0.2))
            .times(note.wander(dice, 35, 0.25))
            .times(note.wander(dice, 400, 0.8 * hoarseness))
            .times(dice.about(level, 0.12));
    note.tone(pitch, breath, harmonics);
    note.add(note.white(dice).band(pitch, 5).level(0.025 + 0.2 * hoarseness).times(breath), 1);
    notes.add(new Sung(now, note));
    now += length;
    return this;
  }

  Song rest(double seconds) {
    now += dice.about(seconds, 0.08);
    return this;
  }

  /** Sings the thin, scratchy notes with which thrushes end a phrase. */
  Song twitter(int count, double level) {
    for (int i = 0; i < count; i++) {
      double hertz = dice.between(4000, 7000);
      if (dice.chance(0.45)) {
        trill(dice.between(70, 140), 0.09);
      }
      note(
          dice.between(0.035, 0.11), level, hertz, dice.about(hertz, 0.25), dice.about(hertz, 0.3));
      rest(dice.between(0.012, 0.045));
    }
    return this;
  }

  /** Returns the phrase, with a share of the echo of trunks or cliffs. */
  Wave heard(double echo) {
    Wave phrase = Wave.of(rate, now + ECHO_SECONDS, false);
    notes.forEach(sung -> phrase.add(sung.note(), sung.start(), 1));
    return phrase.room(1.1, 1.2 * ECHO_SECONDS, echo);
  }
}
