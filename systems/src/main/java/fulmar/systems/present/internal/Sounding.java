package fulmar.systems.present.internal;

import org.joml.Vector3d;
import org.joml.Vector3f;

/** A sound that is playing, or waits to. {@code Sounds} reuses them. */
public final class Sounding {
  /** The cutoff of a sound that is not filtered. */
  public static final float OPEN_HERTZ = 20_000;

  public final Vector3d position = new Vector3d();
  public final Vector3f velocity = new Vector3f();
  public int kind;
  public int channel;
  public long owner;
  public int number;
  public boolean loops;
  public boolean placed;
  public boolean outside;
  public float pan;
  public float gain;
  public float pitch;
  public float reach;
  public float cutoff;
  public float delay;
  public String subtitle = "";

  /** Rises with each sound that begins. It is 0 while this one waits. */
  public long serial;

  /** Whether a loop has been asked for in this frame. */
  public boolean asked;

  /** The seconds of its clip that a one-shot has played. */
  public float played;

  /** The clip's seconds, once a mixer has told them; until then 0. */
  public float length;

  /** Starts blank. */
  public Sounding() {}

  /** Becomes a one-shot in the listener's ears. */
  public void reset(int ofKind, float atGain, float withReach, String key) {
    kind = ofKind;
    gain = atGain;
    reach = withReach;
    subtitle = key;
    position.zero();
    velocity.zero();
    number = 0;
    loops = false;
    placed = false;
    outside = false;
    pan = 0;
    pitch = 1;
    cutoff = OPEN_HERTZ;
    delay = 0;
  }

  /** Copies what a cue can say. */
  public void describe(Sounding cued) {
    position.set(cued.position);
    velocity.set(cued.velocity);
    kind = cued.kind;
    channel = cued.channel;
    owner = cued.owner;
    number = cued.number;
    loops = cued.loops;
    placed = cued.placed;
    outside = cued.outside;
    pan = cued.pan;
    gain = cued.gain;
    pitch = cued.pitch;
    reach = cued.reach;
    cutoff = cued.cutoff;
    delay = cued.delay;
    subtitle = cued.subtitle;
  }

  /** Whether it is to be heard in this frame. */
  public boolean sounds() {
    return loops ? asked : serial != 0;
  }
}
