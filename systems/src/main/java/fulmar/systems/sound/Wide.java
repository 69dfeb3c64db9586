package fulmar.systems.sound;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Entity;
import fulmar.systems.present.Sounds;

/** Plays a loop all round the listener: once at each ear, a little out of tune with itself. */
final class Wide {
  private static final double EACH = Math.sqrt(0.5);
  private static final double DETUNE = 0.02;

  private Wide() {}

  /**
   * It is in the open air. {@code lean}, from -1 to 1, makes it louder at the left or the right.
   */
  static void loop(Sounds sounds, Sound sound, double gain, double pitch, double lean) {
    for (int side = -1; side <= 1; side += 2) {
      sounds
          .cue(sound)
          .outside()
          .pan(side)
          .gain(EACH * gain * (1 + side * lean))
          .pitch(pitch * (1 + side * DETUNE))
          .loop(Entity.NONE, side);
    }
  }
}
