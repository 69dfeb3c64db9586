package fulmar.systems.present.internal;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A burst, or a stretch of an emitter's past over which it moved in a straight line. Every particle
 * follows from one of these, so none is stored. {@code Particles} reuses them from frame to frame.
 */
public final class Emission {
  /** The emitter at one end of the stretch. */
  public static final class Moment {
    public final Vector3d position = new Vector3d();
    public final Vector3f velocity = new Vector3f();
    public double seconds;
    public float scale;
    public float strength;

    /** The simulated time. */
    public double seconds() {
      return seconds;
    }

    /** Its place in the world. */
    public Vector3dc position() {
      return position;
    }

    /** Its velocity. */
    public Vector3fc velocity() {
      return velocity;
    }

    /** The factor on the kind's sizes and speeds. */
    public float scale() {
      return scale;
    }

    /** How thickly it emitted, from 0 to 1. */
    public float strength() {
      return strength;
    }

    /** Copies another. */
    public void set(Moment other) {
      position.set(other.position);
      velocity.set(other.velocity);
      seconds = other.seconds;
      scale = other.scale;
      strength = other.strength;
    }

    /** Goes on in a straight line, or back. */
    public void coast(double duration) {
      position.fma(duration, velocity);
      seconds += duration;
    }
  }

  public final Moment from = new Moment();
  public final Moment to = new Moment();
  public final Vector3f aim = new Vector3f();
  public int kind;
  public int seed;
  public long owner;
  public int nozzle;
  public boolean burst;

  public boolean open;

  /** The frame in which it last grew. */
  public long frame;

  /** An index into {@code Particles.kinds}. */
  public int kind() {
    return kind;
  }

  /** Tells its particles from others'. All stretches of one emitter have the same. */
  public int seed() {
    return seed;
  }

  /** Whether all its particles were born at once. Its two ends are then the same. */
  public boolean burst() {
    return burst;
  }

  /** Whether this is the latest stretch of an emitter that is still going. */
  public boolean open() {
    return open;
  }

  /** Its beginning. */
  public Moment from() {
    return from;
  }

  /** Its end. */
  public Moment to() {
    return to;
  }

  /** The unit vector along which its particles are thrown. */
  public Vector3fc aim() {
    return aim;
  }
}
