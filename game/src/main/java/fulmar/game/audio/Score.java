package fulmar.game.audio;

import fulmar.systems.present.Sounds;
import java.util.Arrays;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * All that one frame wants heard, as it reaches the ear. A sound is in every score for as long as
 * it lasts, so a mixer that misses a frame misses nothing.
 */
final class Score {
  /** One sound. Its vectors are in the camera's axes, and relative to it. */
  static final class Note {
    final Vector3f direction = new Vector3f();
    final Vector3f velocity = new Vector3f();
    long serial;
    int kind;
    boolean loops;
    float gain;
    float pitch;

    /** The gain at 5 kHz, as a share of that at low frequencies. */
    float treble;

    /** Its radius over its distance. From 1, it is all round the listener. */
    float width;

    /** Its claim on a voice. */
    float importance;
  }

  final Note[] notes = new Note[Sounds.CAPACITY];
  int count;
  String playlist = "";
  float restSeconds;
  float musicGain;

  /** Rises with each frame. */
  long frame;

  Score() {
    Arrays.setAll(notes, _ -> new Note());
  }

  @Nullable Note find(long serial) {
    for (int i = 0; i < count; i++) {
      if (notes[i].serial == serial) {
        return notes[i];
      }
    }
    return null;
  }
}
