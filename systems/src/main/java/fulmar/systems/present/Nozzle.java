package fulmar.systems.present;

import fulmar.ecs.Entity;
import fulmar.systems.present.internal.Emission;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Where and how the next particles are emitted. {@link Particles#at} resets and returns it. */
public final class Nozzle {
  final Emission.Moment now = new Emission.Moment();
  final Vector3f aim = new Vector3f();
  boolean knowsVelocity;
  boolean established;

  private final Particles particles;

  Nozzle(Particles particles) {
    this.particles = particles;
  }

  Nozzle reset(double x, double y, double z, double seconds) {
    if (!Double.isFinite(x + y + z)) {
      throw new IllegalArgumentException(
          "Particles need a finite position, not " + x + ", " + y + ", " + z + ".");
    }
    now.position.set(x, y, z);
    now.velocity.zero();
    now.seconds = seconds;
    now.scale = 1;
    now.strength = 1;
    aim.set(0, 1, 0);
    knowsVelocity = false;
    established = false;
    return this;
  }

  /** Gives its velocity. Without this, a burst is at rest and an emitter's motion is measured. */
  public Nozzle moving(Vector3fc velocity) {
    if (!velocity.isFinite()) {
      throw new IllegalArgumentException("Particles need a finite velocity, not " + velocity + ".");
    }
    now.velocity.set(velocity);
    knowsVelocity = true;
    return this;
  }

  /** Throws the particles along a direction of any length, in world axes. The default is up. */
  public Nozzle aimed(float x, float y, float z) {
    float length = Vector3f.length(x, y, z);
    if (length > 0 && Float.isFinite(length)) {
      aim.set(x, y, z).div(length);
    }
    return this;
  }

  /** Multiplies the kind's sizes and speeds. */
  public Nozzle scaled(float scale) {
    if (!(scale > 0) || Float.isInfinite(scale)) {
      throw new IllegalArgumentException("Particles need a scale above zero, not " + scale + ".");
    }
    now.scale = scale;
    return this;
  }

  /** Thins the particles, from 1 down to 0, which emits nothing. More than 1 counts as 1. */
  public Nozzle strength(float strength) {
    now.strength = strength > 0 ? Math.min(strength, 1) : 0;
    return this;
  }

  /** Has a new emitter begin with its whole plume, as all do in a world's first frame. */
  public Nozzle established() {
    established = true;
    return this;
  }

  /** Emits a kind's {@code count} of particles at once. */
  public void burst(int kind) {
    burst(kind, Entity.NONE);
  }

  /** The same, for an owner with which {@link Particles#clear} removes them. */
  public void burst(int kind, long owner) {
    particles.burst(this, kind, owner);
  }

  /**
   * Emits steadily, along the way that it has come since the last frame. Call it in every frame; to
   * stop, leave off.
   *
   * @param owner an entity, or {@link Entity#NONE}
   * @param number tells apart the owner's emitters of this kind
   */
  public void emit(int kind, long owner, int number) {
    particles.emit(this, kind, owner, number);
  }
}
