package fulmar.ecs;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.joml.Quaternionfc;

/**
 * A recipe for an entity: its components and their first values. It is immutable, so keep it in a
 * constant. Plugins add to it by name with {@link App#extend}, which also reaches the variants made
 * from it by these methods.
 */
public final class Prefab {
  final Set<Component> components;
  final Map<Field, long[]> values;
  final Map<Class<?>, Object> objects;
  final boolean presentation;
  private final String name;

  private Prefab(String name, boolean presentation) {
    this.name = name;
    this.presentation = presentation;
    this.components = new LinkedHashSet<>();
    this.values = new LinkedHashMap<>();
    this.objects = new LinkedHashMap<>();
  }

  /** A prefab with no components. By convention the name is {@code mod:name}. */
  public static Prefab named(String name) {
    return new Prefab(name, false);
  }

  /** The name that extensions go by. */
  public String name() {
    return name;
  }

  /**
   * This prefab, making presentation entities: those that depend on the view or the frame rate.
   * They have handles of their own, stay out of snapshots and the state hash, and are seen only by
   * {@link Phase#PRESENT} systems.
   */
  public Prefab presentation() {
    return copy(true);
  }

  /** This prefab with more components. */
  public Prefab with(Component... more) {
    Prefab prefab = copy(presentation);
    Collections.addAll(prefab.components, more);
    return prefab;
  }

  /**
   * This prefab with an object component. Its entities share the instance, so use an immutable one.
   */
  public Prefab put(Object component) {
    Prefab prefab = copy(presentation);
    prefab.objects.put(component.getClass(), component);
    return prefab;
  }

  /** This prefab with the field's component, and this first value. */
  public Prefab set(FloatField field, float value) {
    return withValue(field, Float.floatToRawIntBits(value));
  }

  /** This prefab with the field's component, and this first value. */
  public Prefab set(DoubleField field, double value) {
    return withValue(field, Double.doubleToRawLongBits(value));
  }

  /** This prefab with the field's component, and this first value. */
  public Prefab set(IntField field, int value) {
    return withValue(field, value);
  }

  /** This prefab with the field's component, and this first value. */
  public Prefab set(LongField field, long value) {
    return withValue(field, value);
  }

  /** This prefab with the field's component, and this first value. */
  public Prefab set(Vec3Field field, float x, float y, float z) {
    return withValue(
        field, Float.floatToRawIntBits(x), Float.floatToRawIntBits(y), Float.floatToRawIntBits(z));
  }

  /** This prefab with the field's component, and this first value. */
  public Prefab set(Vec3dField field, double x, double y, double z) {
    return withValue(
        field,
        Double.doubleToRawLongBits(x),
        Double.doubleToRawLongBits(y),
        Double.doubleToRawLongBits(z));
  }

  /** This prefab with the field's component, and this first value. */
  public Prefab set(QuatField field, Quaternionfc value) {
    return withValue(
        field,
        Float.floatToRawIntBits(value.x()),
        Float.floatToRawIntBits(value.y()),
        Float.floatToRawIntBits(value.z()),
        Float.floatToRawIntBits(value.w()));
  }

  @Override
  public String toString() {
    return name;
  }

  private Prefab withValue(Field field, long... bits) {
    if (!(field.schema() instanceof Component component)) {
      throw new IllegalArgumentException(
          "Prefab " + name + " cannot set " + field + ", which belongs to an event");
    }
    Prefab prefab = with(component);
    prefab.values.put(field, bits);
    return prefab;
  }

  private Prefab copy(boolean asPresentation) {
    Prefab prefab = new Prefab(name, asPresentation);
    prefab.components.addAll(components);
    prefab.values.putAll(values);
    prefab.objects.putAll(objects);
    return prefab;
  }
}
