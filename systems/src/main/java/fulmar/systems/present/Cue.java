package fulmar.systems.present;

import fulmar.ecs.Entity;
import fulmar.systems.present.internal.Sounding;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * How the next sound is played. {@link Sounds#cue} resets and returns it. With no place, a sound is
 * in the player's ears, wherever the camera is.
 */
public final class Cue {
  private final Sounding next = new Sounding();
  private final Sounds sounds;

  Cue(Sounds sounds) {
    this.sounds = sounds;
  }

  Cue reset(int index, SoundKind kind) {
    next.reset(index, kind.gain(), kind.reach(), kind.subtitle());
    next.channel = SoundChannel.ALL.indexOf(kind.channel());
    return this;
  }

  /** Puts it in the open air, at a place in the world. */
  public Cue at(double x, double y, double z) {
    if (!Double.isFinite(x + y + z)) {
      throw new IllegalArgumentException(
          "A sound needs a finite position, not " + x + ", " + y + ", " + z + ".");
    }
    next.position.set(x, y, z);
    next.placed = true;
    next.outside = true;
    return this;
  }

  /** Puts it in the open air, at a place in the world. */
  public Cue at(Vector3dc position) {
    return at(position.x(), position.y(), position.z());
  }

  /** Gives its velocity, for the Doppler shift. A one-shot goes on moving so. */
  public Cue moving(Vector3fc velocity) {
    if (!velocity.isFinite()) {
      throw new IllegalArgumentException("A sound needs a finite velocity, not " + velocity + ".");
    }
    next.velocity.set(velocity);
    return this;
  }

  /** Moves a sound with no place towards an ear: -1 is the left, and 1 the right. */
  public Cue pan(double side) {
    next.pan = within(side, -1, 1, 0);
    return this;
  }

  /** Has a cockpit muffle a sound with no place, as it does all those with one. */
  public Cue outside() {
    next.outside = true;
    return this;
  }

  /** Multiplies its loudness. At 0 nothing is played. */
  public Cue gain(double factor) {
    next.gain *= within(factor, 0, 8, 0);
    return this;
  }

  /** Multiplies its speed, and so its pitch, by 0.1 to 8. */
  public Cue pitch(double factor) {
    next.pitch = within(next.pitch * factor, 0.1, 8, 1);
    return this;
  }

  /** Multiplies the distance to which it carries. */
  public Cue reach(double factor) {
    next.reach *= within(factor, 0.01, 100, 1);
    return this;
  }

  /** Takes away what is above so many hertz. */
  public Cue below(double hertz) {
    next.cutoff = within(hertz, 50, Sounding.OPEN_HERTZ, Sounding.OPEN_HERTZ);
    return this;
  }

  /** Plays it on another channel than its own. */
  public Cue on(SoundChannel channel) {
    next.channel = SoundChannel.ALL.indexOf(channel);
    return this;
  }

  /** Gives it a translation key for a subtitle, or with an empty one, none. */
  public Cue subtitle(String key) {
    next.subtitle = key;
    return this;
  }

  /** Holds a one-shot back for so many seconds: simulated ones, if its channel is worldly. */
  public Cue after(double seconds) {
    next.delay = within(seconds, 0, 3600, 0);
    return this;
  }

  /** Plays it once. */
  public void play() {
    play(Entity.NONE);
  }

  /** Plays it once, unless its owner, an entity, goes first or {@link Sounds#stop} is called. */
  public void play(long owner) {
    next.owner = owner;
    sounds.start(next);
  }

  /**
   * Plays it round and round. Call this in every frame; to stop, leave off, and it fades.
   *
   * @param owner an entity, or {@link Entity#NONE}
   * @param number tells apart the owner's loops of this sound
   */
  public void loop(long owner, int number) {
    next.owner = owner;
    next.number = number;
    next.loops = true;
    next.delay = 0;
    sounds.sustain(next);
  }

  private static float within(double value, double least, double most, double otherwise) {
    return (float) (Double.isNaN(value) ? otherwise : Math.clamp(value, least, most));
  }
}
