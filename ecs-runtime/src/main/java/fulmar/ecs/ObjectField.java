package fulmar.ecs;

import org.jspecify.annotations.Nullable;

/**
 * The handles to object components: instances of your own classes and records, one of each class to
 * an entity. Ask a {@link Selection} for them by class.
 */
public final class ObjectField extends Field {
  ObjectField(Schema schema, String name) {
    super(schema, name, Kind.OBJECT, 0);
  }

  /** Reads the objects in the rows of the current batch. */
  public static sealed class Reader<T> extends Handle {
    final Class<T> type;
    private Object @Nullable [] values;

    Reader(Selection selection, Column column, Class<T> type) {
      super(selection, column);
      this.type = type;
    }

    @Override
    final void bind(@Nullable Object array) {
      values = (Object[]) array;
    }

    final Object[] values() {
      Object[] bound = values;
      if (bound == null) {
        throw unbound();
      }
      return bound;
    }

    /** The object in a row. */
    public final T get(int row) {
      Object value = values()[row];
      if (value == null) {
        throw unbound();
      }
      return type.cast(value);
    }
  }

  /** Reads, changes and replaces the objects in the rows of the current batch. */
  public static final class Writer<T> extends Reader<T> {
    private final LongList replaced = new LongList();

    Writer(Selection selection, Column column, Class<T> type) {
      super(selection, column, type);
    }

    /** Replaces the object in a row with another of the same class. */
    public void set(int row, T value) {
      if (!value.getClass().equals(type)) {
        throw selection.owner.error(
            "cannot put a "
                + value.getClass().getName()
                + " in place of a "
                + type.getName()
                + ": objects are stored by exact class");
      }
      values()[row] = value;
      replaced.add(selection.cursor().rows.entity(row));
    }

    @Override
    void settle() {
      for (int i = 0; i < replaced.size(); i++) {
        selection.storage.objects.adoptCached(replaced.get(i), column);
      }
      replaced.clear();
    }
  }

  /** Reads the object of any entity, by its handle. */
  public static final class Lookup<T> extends Finder {
    private final Class<T> type;

    Lookup(Owner owner, Column column, Class<T> type) {
      super(owner, column);
      this.type = type;
    }

    /** The entity's object. Throws if it is gone or has none: see {@link #has}. */
    public T get(long entity) {
      int at = locate(entity);
      return type.cast(objects(at, entity)[row(at)]);
    }
  }
}
