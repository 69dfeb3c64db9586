package fulmar.assets.sound.internal.music;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Sine;
import java.util.ArrayList;
import java.util.List;

/** A few bars over a row of chords, and the parts that are played in them. */
final class Passage {
  /** The pattern of a bar in which one chord is spread quickly, and left to ring. */
  static final String LAST_ROLL = "01234" + ".".repeat(27);

  /** The share of its force that a note off the beat has. */
  private static final double OFF_BEAT = 0.8;

  /** The beats between the notes of a chord that is rolled. */
  private static final double ROLL_BEATS = 0.025;

  private record Harmony(double from, double to, Chord chord) {}

  /** What a pattern's mark plays. */
  @FunctionalInterface
  private interface Figure {
    void play(char mark, Chord chord, double beat, double beats, double accent);
  }

  private final Score score;
  private final int start;
  private final int bar;
  private final int beats;
  private final List<Harmony> harmonies = new ArrayList<>();
  private final Curve loudness;

  Passage(Score score, int start, String chords, double from, double to) {
    this.score = score;
    this.start = start;
    bar = score.beatsPerBar();
    int beat = 0;
    for (String measure : chords.split("\\|", -1)) {
      String[] names = words(measure);
      double each = (double) bar / names.length;
      for (int i = 0; i < names.length; i++) {
        harmonies.add(new Harmony(beat + i * each, beat + (i + 1) * each, Chord.parse(names[i])));
      }
      beat += bar;
    }
    beats = beat;
    loudness = Curve.through(0, from, beats, to);
  }

  int beats() {
    return beats;
  }

  /** Plays a tune, moved by so many octaves: {@code F#5:1.5} lasts 1.5 beats, and r is a rest. */
  Passage tune(Instrument instrument, double force, int octaves, String tune) {
    double beat = 0;
    for (String word : words(tune)) {
      if (word.equals("|")) {
        require(beat % bar == 0, "a bar line falls at beat " + beat, tune);
        continue;
      }
      String[] parts = word.split(":", -1);
      double length = Double.parseDouble(parts[1]);
      if (!parts[0].equals("r")) {
        // A phrase of four bars swells towards its middle.
        double phrasing = 0.9 + 0.14 * Sine.of(beat % (4 * bar) / (8 * bar));
        int pitch = Pitch.parse(parts[0]) + Pitch.OCTAVE * octaves;
        write(instrument, beat, length, pitch, force * phrasing * (beat % 1 == 0 ? 1 : 0.9));
      }
      beat += length;
    }
    require(beat == beats, "it lasts " + beat + " beats, not " + beats, tune);
    return this;
  }

  /** Holds each chord in close harmony above a note. A voice that stays is not sounded again. */
  Passage pad(Instrument instrument, double force, String lowest) {
    int floor = Pitch.parse(lowest);
    for (int i = 0; i < harmonies.size(); i++) {
      for (int pitch : harmonies.get(i).chord().close(floor)) {
        if (i > 0 && harmonies.get(i - 1).chord().close(floor).contains(pitch)) {
          continue;
        }
        int last = i;
        while (last + 1 < harmonies.size()
            && harmonies.get(last + 1).chord().close(floor).contains(pitch)) {
          last++;
        }
        double from = harmonies.get(i).from();
        write(instrument, from, harmonies.get(last).to() - from, pitch, force);
      }
    }
    return this;
  }

  /** Breaks each chord: a digit is a rung above the bass, which rings until the chord changes. */
  Passage arpeggio(Instrument instrument, double force, String lowest, String pattern) {
    int floor = Pitch.parse(lowest);
    return repeat(
        pattern,
        (mark, chord, beat, _, accent) -> {
          double ringing = harmony(beat).to() - beat;
          write(instrument, beat, ringing, chord.rung(mark - '0', floor), force * accent);
        });
  }

  /** Plays a line of such rungs, each held for as long as dashes follow it. */
  Passage line(Instrument instrument, double force, String lowest, String pattern) {
    int floor = Pitch.parse(lowest);
    return repeat(
        pattern,
        (mark, chord, beat, length, accent) ->
            write(instrument, beat, 0.92 * length, chord.rung(mark - '0', floor), force * accent));
  }

  /** Rolls the chord at each x, and holds it for as long as dashes follow. */
  Passage strum(Instrument instrument, double force, String lowest, String pattern) {
    int floor = Pitch.parse(lowest);
    return repeat(
        pattern,
        (_, chord, beat, length, accent) -> {
          double at = beat;
          for (int pitch : chord.close(floor)) {
            write(instrument, at, 0.9 * length, pitch, force * accent);
            at += ROLL_BEATS;
          }
        });
  }

  /** Strikes a drum: hard at each x, and softly at each o. */
  Passage drum(Instrument instrument, double force, String pattern) {
    return repeat(
        pattern,
        (mark, _, beat, _, _) -> write(instrument, beat, 0, 0, mark == 'x' ? force : force / 2));
  }

  /** Swells a cymbal through the last bar, into the passage that follows. */
  Passage swell(double force) {
    write(Instrument.CYMBAL, beats - bar, bar, 0, force);
    return this;
  }

  /** A pattern's marks divide a bar evenly, and a space begins the next bar. */
  private Passage repeat(String pattern, Figure figure) {
    String[] measures = words(pattern);
    for (int number = 0; number * bar < beats; number++) {
      String marks = measures[number % measures.length];
      double step = (double) bar / marks.length();
      for (int i = 0; i < marks.length(); i++) {
        if (Character.isLetterOrDigit(marks.charAt(i))) {
          int steps = 1;
          while (marks.startsWith("-", i + steps)) {
            steps++;
          }
          double beat = number * bar + i * step;
          double accent = i == 0 ? 1 : beat % 1 == 0 ? (1 + OFF_BEAT) / 2 : OFF_BEAT;
          figure.play(marks.charAt(i), harmony(beat).chord(), beat, steps * step, accent);
        }
      }
    }
    return this;
  }

  private Harmony harmony(double beat) {
    return harmonies.stream().filter(harmony -> beat < harmony.to()).findFirst().orElseThrow();
  }

  private void write(Instrument instrument, double beat, double length, int pitch, double force) {
    score.write(instrument, start + beat, length, pitch, force * loudness.at(beat));
  }

  private void require(boolean holds, String fault, String tune) {
    if (!holds) {
      throw new IllegalArgumentException(score.title() + ": " + fault + " in " + tune);
    }
  }

  private static String[] words(String text) {
    return text.strip().split("\\s+", -1);
  }
}
