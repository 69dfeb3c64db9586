package fulmar.assets.sound.internal.music;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Reverb;
import fulmar.assets.sound.internal.Wave;
import java.util.List;

/** Seats the players in a hall, and records them. Nothing heard depends on what comes after it. */
public final class Mix {
  public static final int RATE = 44_100;

  /** The hall as each ear hears it; two sizes make echoes that have nothing in common. */
  private static final double[] HALL_SIZES = {1.23, 1.37};

  private static final double HALL_GAIN = 0.58;
  private static final double HALL_SECONDS = 2.6;
  private static final double HALL_DULL_HERTZ = 6500;

  /** Below this the hall would only muddy the bass. */
  private static final double HALL_LOWEST_HERTZ = 170;

  /** How far high notes sit to the right of low ones, for each octave. */
  private static final double PAN_PER_OCTAVE = 0.12;

  /** The middle of a broad lift that lets the music be heard over an engine. */
  private static final double PRESENCE_HERTZ = 4500;

  private static final int CENTRE_PITCH = 64;
  private static final double FADE_SECONDS = 1.5;

  private Mix() {}

  /** Returns the first seconds of a piece, as left and right samples in turn. */
  public static short[] record(Score score, double seconds) {
    return record(score, score.perform(), seconds);
  }

  static short[] record(Score score, List<Note> notes, double seconds) {
    Wave hall = Wave.of(RATE, seconds, false);
    Wave[] ears = {hall.blank(), hall.blank()};
    for (int i = 0; i < notes.size(); i++) {
      if (notes.get(i).start() < seconds) {
        play(notes.get(i), new Dice(i), ears, hall);
      }
    }
    hall.high(HALL_LOWEST_HERTZ);
    Curve fader = Curve.gate(0, 0.02, score.seconds(), FADE_SECONDS).times(score.gain());
    var both = new short[2 * hall.samples().length];
    for (int ear = 0; ear < ears.length; ear++) {
      ears[ear].add(Reverb.of(hall, HALL_SIZES[ear], HALL_SECONDS, HALL_DULL_HERTZ), HALL_GAIN);
      short[] samples =
          ears[ear].high(32).resonate(PRESENCE_HERTZ, 0.4, 1.6).times(fader).limit().quantised();
      for (int i = 0; i < samples.length; i++) {
        both[2 * i + ear] = samples[i];
      }
    }
    return both;
  }

  private static void play(Note note, Dice dice, Wave[] ears, Wave hall) {
    Instrument instrument = note.instrument();
    Wave left = sound(note, dice);
    Wave right = instrument.isWide() ? sound(note, dice) : left;
    // Drums have no pitch, and the bass stays in the middle.
    boolean spread = note.pitch() > 0 && instrument != Instrument.BASS;
    double octaves = spread ? (double) (note.pitch() - CENTRE_PITCH) / Pitch.OCTAVE : 0;
    double pan = Math.clamp(instrument.pan + PAN_PER_OCTAVE * octaves, -1, 1);
    ears[0].add(left, note.start(), instrument.gain * Math.sqrt((1 - pan) / 2));
    ears[1].add(right, note.start(), instrument.gain * Math.sqrt((1 + pan) / 2));
    hall.add(left, note.start(), instrument.gain * instrument.echo);
  }

  private static Wave sound(Note note, Dice dice) {
    return note.instrument().play(RATE, note.pitch(), note.held(), note.force(), dice);
  }
}
