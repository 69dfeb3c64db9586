package fulmar.systems.sound.internal;

import fulmar.systems.present.SoundChannel;
import fulmar.systems.present.internal.Sounding;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The resource that says where this frame is heard from, and how a sound arrives there. */
public final class Ear {
  /** Metres a second. */
  public static final double SPEED_OF_SOUND = 343;

  /** The reaches at which the air and the ground have taken half of what distance leaves. */
  private static final double CARRY = 25;

  // The metres of air that halve the highest frequency heard, or for a vast sound such as thunder,
  // the share of its reach that does.
  private static final double DULLING = 220;
  private static final double DULLING_REACH = 0.3;

  // What a closed cockpit lets in.
  private static final double CABIN_GAIN = 0.4;
  private static final double CABIN_HERTZ = 1400;

  // What is left of the world in a pause, which is enough to set its volumes by, and behind a menu.
  private static final float PAUSED_GAIN = 0.16f;
  private static final float PAUSED_HERTZ = 1400;
  private static final float MENU_GAIN = 0.3f;

  /** What the player attends to. */
  public enum Mind {
    WORLD,
    /** A menu over the live world. */
    MENU,
    /** A moment held for a photograph or in a replay. The scenery is still heard. */
    STILL,
    PAUSE
  }

  private final Vector3d position = new Vector3d();
  private final Quaternionf orientation = new Quaternionf();
  private final Vector3f velocity = new Vector3f();
  private float enclosed;
  private float pace = 1;
  private Mind mind = Mind.WORLD;

  /** Starts at the origin. */
  public Ear() {}

  /** Moves it. It is enclosed from 0, in the open, to 1, in a cockpit with its doors shut. */
  public void place(Vector3dc at, Quaternionfc facing, Vector3fc moving, float enclosure) {
    position.set(at);
    orientation.set(facing);
    velocity.set(moving);
    enclosed = enclosure;
  }

  /** Sets what is attended to, and the simulated seconds in a real one. */
  public void attend(Mind to, float timePace) {
    mind = to;
    pace = timePace;
  }

  public Vector3dc position() {
    return position;
  }

  public Quaternionfc orientation() {
    return orientation;
  }

  public Vector3fc velocity() {
    return velocity;
  }

  public float enclosed() {
    return enclosed;
  }

  /** Whether simulated time stands still. */
  public boolean held() {
    return mind == Mind.STILL || mind == Mind.PAUSE;
  }

  /** The factor on velocities: a slow replay has less Doppler shift, and a fast one no more. */
  public float pace() {
    return Math.min(pace, 1);
  }

  /** The factor on the world's pitch: a major third for each halving of a replay's speed. */
  public float slowing() {
    return held() ? 1 : (float) Math.cbrt(Math.clamp(pace, 0.125f, 2));
  }

  /** A sound's gain as it arrives. */
  public float loudness(Sounding sound) {
    double gain = sound.gain * (sound.outside ? 1 - (1 - CABIN_GAIN) * enclosed : 1);
    return (float) (sound.placed ? gain * falloff(distance(sound.position), sound.reach) : gain);
  }

  /** The share of a sound that is left at a distance. */
  public static double falloff(double distance, double reach) {
    double far = distance / (CARRY * reach);
    return reach / (reach + distance) / (1 + far * far);
  }

  /** The hertz above which a sound is lost on the way. */
  public float cutoff(Sounding sound, SoundChannel channel) {
    double hertz = sound.cutoff;
    if (sound.placed) {
      double dulling = Math.max(DULLING, DULLING_REACH * sound.reach);
      hertz = Math.min(hertz, Sounding.OPEN_HERTZ / (1 + distance(sound.position) / dulling));
    }
    if (sound.outside && enclosed > 0) {
      hertz = Math.min(hertz, CABIN_HERTZ / (enclosed * enclosed));
    }
    return (float) (isSunk(channel) ? Math.min(hertz, PAUSED_HERTZ) : hertz);
  }

  /** The factor on a channel for what the player attends to. */
  public float attention(SoundChannel channel) {
    if (isSunk(channel)) {
      return PAUSED_GAIN;
    }
    return mind == Mind.MENU && channel.worldly() ? MENU_GAIN : 1;
  }

  public double distance(Vector3dc to) {
    return position.distance(to);
  }

  private boolean isSunk(SoundChannel channel) {
    return channel.worldly() && held() && (mind == Mind.PAUSE || channel != SoundChannel.AMBIENCE);
  }
}
