package fulmar.ecs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A named set of fields: the one description that serves storage, snapshots and the state hash.
 *
 * <p>Keep a schema and its fields in constants of one class. It cannot change once a world has used
 * it, and holds no world's state, so any number of worlds can share it.
 */
public abstract sealed class Schema permits Component, Event {
  final int hash;
  private final String name;
  private final List<Field> fields = new ArrayList<>();
  private boolean presentation;
  private volatile boolean used;

  Schema(String name) {
    if (name.isBlank()) {
      throw new IllegalArgumentException(
          "A component or event needs a name, such as \"mymod:tank\"");
    }
    this.name = name;
    this.hash = (name.hashCode() * 0x9E3779B9) >>> 8;
  }

  /** The name, which is unique within a world. */
  public final String name() {
    return name;
  }

  /** The fields, in the order of their declaration. */
  public final List<Field> fields() {
    return Collections.unmodifiableList(fields);
  }

  /** Whether this belongs to presentation, and so stays out of snapshots and the state hash. */
  public final boolean isPresentation() {
    return presentation;
  }

  /** Adds a float. */
  public final FloatField floatField(String name, float initial) {
    return add(new FloatField(this, name, initial));
  }

  /** Adds a double. */
  public final DoubleField doubleField(String name, double initial) {
    return add(new DoubleField(this, name, initial));
  }

  /** Adds an int. */
  public final IntField intField(String name, int initial) {
    return add(new IntField(this, name, initial));
  }

  /** Adds a long. */
  public final LongField longField(String name, long initial) {
    return add(new LongField(this, name, initial));
  }

  /** Adds a reference to an entity, which starts as {@link Entity#NONE}. */
  public final EntityField entityField(String name) {
    return add(new EntityField(this, name));
  }

  /** Adds three floats that start at zero. */
  public final Vec3Field vec3Field(String name) {
    return vec3Field(name, 0, 0, 0);
  }

  /** Adds three floats. */
  public final Vec3Field vec3Field(String name, float x, float y, float z) {
    return add(new Vec3Field(this, name, x, y, z));
  }

  /** Adds three doubles that start at zero. */
  public final Vec3dField vec3dField(String name) {
    return vec3dField(name, 0, 0, 0);
  }

  /** Adds three doubles. */
  public final Vec3dField vec3dField(String name, double x, double y, double z) {
    return add(new Vec3dField(this, name, x, y, z));
  }

  /** Adds a rotation that starts as the identity. */
  public final QuatField quatField(String name) {
    return add(new QuatField(this, name));
  }

  /** Adds {@code length} floats, from 1 to 4,096, that start at zero. */
  public final FloatArrayField floatArrayField(String name, int length) {
    if (length < 1 || length > 4096) {
      throw new IllegalArgumentException(
          this + "." + name + " must hold 1 to 4,096 floats, not " + length);
    }
    return add(new FloatArrayField(this, name, length));
  }

  @Override
  public final String toString() {
    return name;
  }

  final <F extends Field> F add(F field) {
    requireUnused();
    if (fields.stream().anyMatch(other -> other.name().equals(field.name()))) {
      throw new IllegalArgumentException(this + " already has a field named " + field.name());
    }
    fields.add(field);
    return field;
  }

  final void markPresentation() {
    requireUnused();
    presentation = true;
  }

  final void markUsed() {
    used = true;
  }

  final void requireUnused() {
    if (used) {
      throw new IllegalStateException(
          this + " is already in use and cannot change; declare it and all of its fields together");
    }
  }
}
