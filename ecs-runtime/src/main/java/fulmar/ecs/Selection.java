package fulmar.ecs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Says which rows to visit, and hands out the handles that read and write them.
 *
 * <p>Asking for a handle is the declaration: the scheduler learns from it what a system touches,
 * and the selection narrows to entities that have the field's component. All declarations come
 * before the first run.
 */
public abstract sealed class Selection permits Access, Query {
  final Owner owner;
  final Storage storage;
  final Filter filter = new Filter();
  final List<Handle> handles = new ArrayList<>();
  private @Nullable Cursor cursor;

  Selection(Owner owner) {
    this.owner = owner;
    this.storage = owner.storage;
  }

  /** Selects only entities that have this component. */
  public final void with(Component component) {
    filter.required.add(declare(component));
  }

  /** Selects only entities that have an object of this class. */
  public final void with(Class<?> type) {
    with(storage.objects.componentOf(type));
  }

  /** Leaves out entities that have this component. */
  public final void without(Component component) {
    filter.excluded.add(declare(component));
  }

  /** Leaves out entities that have an object of this class. */
  public final void without(Class<?> type) {
    without(storage.objects.componentOf(type));
  }

  /** Selects entities with or without this component. Use its fields only in rows that have it. */
  public final Presence optional(Component component) {
    Store store = declare(component);
    filter.optional.add(store);
    return new Presence(this, store);
  }

  /** Selects entities with or without an object of this class. */
  public final Presence optional(Class<?> type) {
    return optional(storage.objects.componentOf(type));
  }

  /**
   * Skips chunks in which the field has not changed since this selection's last run. With several
   * fields, a change to any of them counts.
   *
   * <p>A field counts as changed in a whole chunk when a row arrives there, or when anything else
   * has had a writer for it there and did not call {@link Rows#unchanged}.
   */
  public final void changed(Field field) {
    Column column = ofEntities(field);
    if (column.store.sparse) {
      throw owner.error(
          "cannot watch "
              + field
              + ": changes are tracked by chunk, and a sparse component has none");
    }
    filter.used.add(column.store);
    filter.watched.add(column);
  }

  /**
   * Makes the rows the events of this kind that this selection has not yet seen, oldest first,
   * instead of entities. Read their fields with {@code reads}.
   */
  public final void events(Event event) {
    if (filter.events != null) {
      throw owner.error("reads two kinds of event in one selection; make a query for the second");
    }
    filter.events = storage.events.subscribe(declare(event), owner);
  }

  /** Selects presentation entities only, so that a PRESENT system may write any of their fields. */
  public final void presentationOnly() {
    requireOpen();
    if (owner.simulates()) {
      throw owner.error("cannot select presentation entities outside Phase.PRESENT");
    }
    filter.presentationOnly = true;
  }

  /** Selects rows that have the field, and reads it. */
  public final FloatField.Reader reads(FloatField field) {
    return handle(field, false, FloatField.Writer::new);
  }

  /** Selects rows that have the field, and reads it. */
  public final DoubleField.Reader reads(DoubleField field) {
    return handle(field, false, DoubleField.Writer::new);
  }

  /** Selects rows that have the field, and reads it. */
  public final IntField.Reader reads(IntField field) {
    return handle(field, false, IntField.Writer::new);
  }

  /** Selects rows that have the field, and reads it. */
  public final LongField.Reader reads(LongField field) {
    return handle(field, false, LongField.Writer::new);
  }

  /** Selects rows that have the field, and reads it. */
  public final EntityField.Reader reads(EntityField field) {
    return handle(field, false, EntityField.Writer::new);
  }

  /** Selects rows that have the field, and reads it. */
  public final Vec3Field.Reader reads(Vec3Field field) {
    return handle(field, false, Vec3Field.Writer::new);
  }

  /** Selects rows that have the field, and reads it. */
  public final Vec3dField.Reader reads(Vec3dField field) {
    return handle(field, false, Vec3dField.Writer::new);
  }

  /** Selects rows that have the field, and reads it. */
  public final QuatField.Reader reads(QuatField field) {
    return handle(field, false, QuatField.Writer::new);
  }

  /** Selects rows that have the field, and reads it. */
  public final FloatArrayField.Reader reads(FloatArrayField field) {
    return handle(field, false, FloatArrayField.Writer::new);
  }

  /** Selects rows that have the field, and reads and writes it. */
  public final FloatField.Writer writes(FloatField field) {
    return handle(field, true, FloatField.Writer::new);
  }

  /** Selects rows that have the field, and reads and writes it. */
  public final DoubleField.Writer writes(DoubleField field) {
    return handle(field, true, DoubleField.Writer::new);
  }

  /** Selects rows that have the field, and reads and writes it. */
  public final IntField.Writer writes(IntField field) {
    return handle(field, true, IntField.Writer::new);
  }

  /** Selects rows that have the field, and reads and writes it. */
  public final LongField.Writer writes(LongField field) {
    return handle(field, true, LongField.Writer::new);
  }

  /** Selects rows that have the field, and reads and writes it. */
  public final EntityField.Writer writes(EntityField field) {
    return handle(field, true, EntityField.Writer::new);
  }

  /** Selects rows that have the field, and reads and writes it. */
  public final Vec3Field.Writer writes(Vec3Field field) {
    return handle(field, true, Vec3Field.Writer::new);
  }

  /** Selects rows that have the field, and reads and writes it. */
  public final Vec3dField.Writer writes(Vec3dField field) {
    return handle(field, true, Vec3dField.Writer::new);
  }

  /** Selects rows that have the field, and reads and writes it. */
  public final QuatField.Writer writes(QuatField field) {
    return handle(field, true, QuatField.Writer::new);
  }

  /** Selects rows that have the field, and reads and writes it. */
  public final FloatArrayField.Writer writes(FloatArrayField field) {
    return handle(field, true, FloatArrayField.Writer::new);
  }

  /** Reads the field of any entity. It does not narrow the selection. */
  public final FloatField.Lookup lookup(FloatField field) {
    return new FloatField.Lookup(owner, lookedUp(field));
  }

  /** Reads the field of any entity. It does not narrow the selection. */
  public final DoubleField.Lookup lookup(DoubleField field) {
    return new DoubleField.Lookup(owner, lookedUp(field));
  }

  /** Reads the field of any entity. It does not narrow the selection. */
  public final IntField.Lookup lookup(IntField field) {
    return new IntField.Lookup(owner, lookedUp(field));
  }

  /** Reads the field of any entity. It does not narrow the selection. */
  public final LongField.Lookup lookup(LongField field) {
    return new LongField.Lookup(owner, lookedUp(field));
  }

  /** Reads the field of any entity. It does not narrow the selection. */
  public final EntityField.Lookup lookup(EntityField field) {
    return new EntityField.Lookup(owner, lookedUp(field));
  }

  /** Reads the field of any entity. It does not narrow the selection. */
  public final Vec3Field.Lookup lookup(Vec3Field field) {
    return new Vec3Field.Lookup(owner, lookedUp(field));
  }

  /** Reads the field of any entity. It does not narrow the selection. */
  public final Vec3dField.Lookup lookup(Vec3dField field) {
    return new Vec3dField.Lookup(owner, lookedUp(field));
  }

  /** Reads the field of any entity. It does not narrow the selection. */
  public final QuatField.Lookup lookup(QuatField field) {
    return new QuatField.Lookup(owner, lookedUp(field));
  }

  /** Reads the field of any entity. It does not narrow the selection. */
  public final FloatArrayField.Lookup lookup(FloatArrayField field) {
    return new FloatArrayField.Lookup(owner, lookedUp(field));
  }

  /** Selects entities that have an object of exactly this class, and reads it. Do not change it. */
  public final <T> ObjectField.Reader<T> objects(Class<T> type) {
    return handle(
        storage.objects.fieldOf(type), false, (s, c) -> new ObjectField.Writer<>(s, c, type));
  }

  /** Selects entities that have an object of exactly this class, to change or replace it. */
  public final <T> ObjectField.Writer<T> writesObjects(Class<T> type) {
    return handle(
        storage.objects.fieldOf(type), true, (s, c) -> new ObjectField.Writer<>(s, c, type));
  }

  /** Reads any entity's object of exactly this class. It does not narrow the selection. */
  public final <T> ObjectField.Lookup<T> lookup(Class<T> type) {
    return new ObjectField.Lookup<>(owner, lookedUp(storage.objects.fieldOf(type)), type);
  }

  /** Tells whether any entity is alive and has this component. It does not narrow the selection. */
  public final Membership lookup(Component component) {
    return new Membership(owner, declare(component));
  }

  /** Ends the declarations, on the first call. */
  final Cursor cursor() {
    if (cursor == null) {
      filter.complete(owner, handles, this instanceof Query);
      cursor = new Cursor(this);
    }
    return cursor;
  }

  final void requireOpen() {
    if (cursor != null) {
      throw owner.error("asked for access while running; ask once, before the first run");
    }
  }

  // One handle serves each column, so that a reader sees what a writer of the same field wrote.
  @SuppressWarnings("unchecked")
  private <H extends Handle> H handle(
      Field field, boolean writes, BiFunction<Selection, Column, H> make) {
    Column column = declare(field.schema()).column(field);
    filter.used.add(column.store);
    Handle handle = handles.stream().filter(h -> h.column.equals(column)).findFirst().orElse(null);
    if (handle == null) {
      handle = make.apply(this, column);
      handles.add(handle);
    }
    handle.writes |= writes;
    (writes ? owner.writes : owner.reads).add(field);
    if (this instanceof Query) {
      (writes ? owner.writesAnywhere : owner.readsAnywhere).add(field);
    }
    return (H) handle;
  }

  private Column lookedUp(Field field) {
    owner.readsAnywhere.add(field);
    owner.lookedUp.add(field);
    return ofEntities(field);
  }

  private Column ofEntities(Field field) {
    if (field.schema() instanceof Event) {
      throw owner.error(
          "cannot look up or watch " + field + ": it belongs to an event, not to an entity");
    }
    owner.reads.add(field);
    return declare(field.schema()).column(field);
  }

  private Store declare(Schema schema) {
    requireOpen();
    if (schema.isPresentation() && owner.simulates()) {
      throw owner.error(
          "cannot use "
              + schema
              + " outside Phase.PRESENT: presentation depends on the frame rate, and must not steer the simulation");
    }
    return storage.store(schema);
  }
}
