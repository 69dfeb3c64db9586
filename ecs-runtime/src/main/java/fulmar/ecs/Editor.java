package fulmar.ecs;

import java.util.Objects;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * Changes a world: at once through {@link World}, or at the end of the phase through {@link
 * Commands}. Code that takes an {@code Editor} serves both set-up and systems.
 */
public abstract sealed class Editor permits World, Commands {
  Editor() {}

  /** Makes an entity, and returns its handle. */
  public abstract long spawn(Prefab prefab);

  /** Removes an entity and all of its descendants. */
  public abstract void despawn(long entity);

  /** Gives an entity a component with its first values. One that it already has is left alone. */
  public abstract void add(long entity, Component component);

  /** Takes a component from an entity, if it has it. */
  public abstract void remove(long entity, Component component);

  /** Takes an entity's object of this class, if it has one. */
  public abstract void remove(long entity, Class<?> type);

  /** Gives an entity an object component, in place of any other of the same class. */
  public abstract void put(long entity, Object component);

  /**
   * Makes one entity the child of another, so that it is despawned with it. {@link Entity#NONE}
   * frees it.
   */
  public abstract void setParent(long child, long parent);

  /**
   * Sends an event, and returns a handle for filling in its fields with {@code set} straight away.
   */
  public abstract long send(Event event);

  /** Sets a field of an entity, or of an event just sent. */
  public final void set(long entity, FloatField field, float value) {
    write(entity, field, 0, 1, Float.floatToRawIntBits(value), 0, 0, 0);
  }

  /** Sets a field of an entity, or of an event just sent. */
  public final void set(long entity, DoubleField field, double value) {
    write(entity, field, 0, 1, Double.doubleToRawLongBits(value), 0, 0, 0);
  }

  /** Sets a field of an entity, or of an event just sent. */
  public final void set(long entity, IntField field, int value) {
    write(entity, field, 0, 1, value, 0, 0, 0);
  }

  /** Sets a field of an entity, or of an event just sent. */
  public final void set(long entity, LongField field, long value) {
    write(entity, field, 0, 1, value, 0, 0, 0);
  }

  /** Sets a field of an entity, or of an event just sent. */
  public final void set(long entity, EntityField field, long value) {
    write(entity, field, 0, 1, value, 0, 0, 0);
  }

  /** Sets a field of an entity, or of an event just sent. */
  public final void set(long entity, Vec3Field field, float x, float y, float z) {
    write(
        entity,
        field,
        0,
        3,
        Float.floatToRawIntBits(x),
        Float.floatToRawIntBits(y),
        Float.floatToRawIntBits(z),
        0);
  }

  /** Sets a field of an entity, or of an event just sent. */
  public final void set(long entity, Vec3dField field, double x, double y, double z) {
    write(
        entity,
        field,
        0,
        3,
        Double.doubleToRawLongBits(x),
        Double.doubleToRawLongBits(y),
        Double.doubleToRawLongBits(z),
        0);
  }

  /** Sets a field of an entity, or of an event just sent. */
  public final void set(long entity, QuatField field, Quaternionfc value) {
    write(
        entity,
        field,
        0,
        4,
        Float.floatToRawIntBits(value.x()),
        Float.floatToRawIntBits(value.y()),
        Float.floatToRawIntBits(value.z()),
        Float.floatToRawIntBits(value.w()));
  }

  /** Sets a field of an entity, or of an event just sent. */
  public final void set(long entity, Vec3Field field, Vector3fc value) {
    set(entity, field, value.x(), value.y(), value.z());
  }

  /** Sets a field of an entity, or of an event just sent. */
  public final void set(long entity, Vec3dField field, Vector3dc value) {
    set(entity, field, value.x(), value.y(), value.z());
  }

  /** Sets one float of a field of an entity, or of an event just sent. */
  public final void set(long entity, FloatArrayField field, int index, float value) {
    write(
        entity,
        field,
        Objects.checkIndex(index, field.width()),
        1,
        Float.floatToRawIntBits(value),
        0,
        0,
        0);
  }

  /** Sets {@code count} numbers of a field, from number {@code first}, to the bits in a to d. */
  abstract void write(
      long entity, Field field, int first, int count, long a, long b, long c, long d);
}
