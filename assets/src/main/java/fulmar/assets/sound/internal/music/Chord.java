package fulmar.assets.sound.internal.music;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A chord, as a lead sheet names it.
 *
 * @param root semitones above C
 * @param bass likewise, of its lowest note
 * @param intervals semitones above the root
 */
record Chord(int root, int bass, List<Integer> intervals) {
  private static final Pattern NAME = Pattern.compile("([A-G][#b]?)(\\w*)(?:/([A-G][#b]?))?");
  private static final int MIDDLE_C = 60;

  /** Reads a name such as {@code Bm7} or {@code D/F#}. */
  static Chord parse(String name) {
    Matcher parts = NAME.matcher(name);
    if (!parts.matches()) {
      throw new IllegalArgumentException("\"" + name + "\" is not a chord like Bm7 or D/F#");
    }
    List<Integer> intervals =
        switch (parts.group(2)) {
          case "" -> List.of(0, 4, 7);
          case "m" -> List.of(0, 3, 7);
          case "7" -> List.of(0, 4, 7, 10);
          case "m6" -> List.of(0, 3, 7, 9);
          case "m7" -> List.of(0, 3, 7, 10);

          case "maj7" -> List.of(0, 4, 7, 11);
          case "add9" -> List.of(0, 2, 4, 7);
          case "sus4" -> List.of(0, 5, 7);
          default -> throw new IllegalArgumentException("the chord \"" + name + "\" is unknown");
        };
    int root = Pitch.semitone(name);
    return new Chord(
        root, parts.group(3) == null ? root : Pitch.semitone(parts.group(3)), intervals);
  }

  /**
   * Returns its notes within an octave above a pitch, so that from chord to chord each voice moves
   * as little as it can. A rich chord leaves its root to the bass.
   */
  List<Integer> close(int lowest) {
    return intervals.stream()
        .skip(intervals.size() > 3 ? 1 : 0)
        .map(interval -> lowest + Math.floorMod(root + interval - lowest, Pitch.OCTAVE))
        .sorted()
        .toList();
  }

  /** Returns a rung of its open voicing: 0 is the bass, and the gaps narrow as they rise. */
  int rung(int number, int lowest) {
    int pitch = lowest + Math.floorMod(bass - lowest, Pitch.OCTAVE);
    for (int i = 0; i < number; i++) {
      pitch += i == 0 ? 5 : pitch < MIDDLE_C ? 3 : 2;
      while (!intervals.contains(Math.floorMod(pitch - root, Pitch.OCTAVE))) {
        pitch++;
      }
    }
    return pitch;
  }
}
