package fulmar.assets.sound.internal.music;

import fulmar.assets.sound.internal.Dice;
import java.util.ArrayList;
import java.util.List;

/** A piece of music, written one passage after another. */
public final class Score {
  /** The last bars, over which the tempo slackens. */
  private static final int SLOWING_BARS = 4;

  /** How much longer the last beat is than those before the slackening. */
  private static final double SLOWING = 0.3;

  /** The seconds in which the last chord dies away. */
  private static final double TAIL_SECONDS = 3;

  private record Written(
      Instrument instrument, double beat, double beats, int pitch, double force) {}

  private final String id;
  private final String title;
  private final double beatsPerMinute;
  private final int beatsPerBar;
  private final double gain;
  private final List<Written> written = new ArrayList<>();
  private int beats;

  /** Begins a piece; {@code gain} brings its mix to the loudness that all the pieces share. */
  Score(String id, String title, double beatsPerMinute, int beatsPerBar, double gain) {
    this.id = id;
    this.title = title;
    this.beatsPerMinute = beatsPerMinute;
    this.beatsPerBar = beatsPerBar;
    this.gain = gain;
  }

  /** Returns the name of its file, without the suffix. */
  public String id() {
    return id;
  }

  public String title() {
    return title;
  }

  /** Returns its length, to the end of the last echo. */
  public double seconds() {
    return time(beats) + TAIL_SECONDS;
  }

  double gain() {
    return gain;
  }

  int beatsPerBar() {
    return beatsPerBar;
  }

  /**
   * Adds a passage over chords, with bars between them, whose loudness goes from one to another.
   */
  Passage next(String chords, double from, double to) {
    var passage = new Passage(this, beats, chords, from, to);
    beats += passage.beats();
    return passage;
  }

  void write(Instrument instrument, double beat, double length, int pitch, double force) {
    written.add(new Written(instrument, beat, length, pitch, force));
  }

  /** Returns the notes as people would play them: a little early or late, and never twice alike. */
  List<Note> perform() {
    var dice = new Dice(id.hashCode());
    var notes = new ArrayList<Note>();
    for (Written note : written) {
      double start = time(note.beat());
      double held = time(note.beat() + note.beats()) - start;
      double force = Math.min(1, dice.about(note.force(), 0.07));
      notes.add(
          new Note(
              note.instrument(), start + dice.between(0.05, 0.062), held, note.pitch(), force));
    }
    return notes;
  }

  private double time(double beat) {
    double span = SLOWING_BARS * beatsPerBar;
    double into = Math.max(0, beat - (beats - span));
    return (beat + SLOWING * into * into / (2 * span)) * 60 / beatsPerMinute;
  }
}
