package fulmar.assets.sound.internal.music;

/** Pitches as MIDI numbers them: semitones, with middle C at 60. */
public final class Pitch {
  static final int OCTAVE = 12;
  private static final String LETTERS = "C D EF G A B";

  private Pitch() {}

  /** Reads a note such as {@code F#5} or {@code Bb3}. */
  public static int parse(String note) {
    if (!note.matches("[A-G][#b]?[0-8]")) {
      throw new IllegalArgumentException("\"" + note + "\" is not a note like F#5");
    }
    return semitone(note) + OCTAVE * (note.charAt(note.length() - 1) - '0' + 1);
  }

  /** Returns the semitones above C of the note with which a name begins. */
  static int semitone(String name) {
    int shift = name.startsWith("#", 1) ? 1 : name.startsWith("b", 1) ? -1 : 0;
    return LETTERS.indexOf(name.charAt(0)) + shift;
  }

  static double hertz(int pitch) {
    return 440 * StrictMath.pow(2, (pitch - 69.0) / OCTAVE);
  }
}
