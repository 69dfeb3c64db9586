package fulmar.ecs;

import java.util.Comparator;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Makes, changes and removes entities. It runs on the world's thread, while no system does. */
final class Structure {
  final Storage storage;
  final Hierarchy hierarchy;
  private final Templates templates;
  private final EntityTable simulation;

  /** The simulation's set of the sparse component that was last added or removed. */
  private @Nullable SparseSet toggledSet;

  private @Nullable Component toggled;

  Structure(Storage storage, Templates templates) {
    this.storage = storage;
    this.templates = templates;
    this.simulation = storage.table(false);
    this.hierarchy = new Hierarchy(this, storage);
  }

  long spawn(Prefab prefab) {
    Templates.Template template = templates.of(prefab);
    Archetype archetype = template.archetype;
    Chunk chunk = archetype.tail(1);
    int row = chunk.count++;
    long entity = storage.table(archetype.presentation).create(chunk.place(row));
    chunk.entities[row] = entity;
    chunk.copyValues(row, template.row, 0);
    finish(template, entity);
    return entity;
  }

  /** Tells {@code filled} of each chunk that gained rows, and of the first new row there. */
  long[] spawn(Prefab prefab, int count, ObjIntConsumer<Chunk> filled) {
    if (count < 0) {
      throw new IllegalArgumentException("Cannot spawn " + count + " of " + prefab);
    }
    Templates.Template template = templates.of(prefab);
    Archetype archetype = template.archetype;
    EntityTable table = storage.table(archetype.presentation);
    table.reserve(count);
    long[] spawned = new long[count];
    for (int done = 0; done < count; ) {
      Chunk chunk = archetype.tail(count - done);
      int from = chunk.count;
      int rows = Math.min(count - done, chunk.limit - from);
      chunk.count += rows;
      table.create(chunk, from, rows);
      System.arraycopy(chunk.entities, from, spawned, done, rows);
      for (int i = 0; i < chunk.columns.length; i++) {
        chunk.columns[i].fill(template.row[i], chunk.columns[i].array(chunk.id), from, rows);
      }
      for (int i = 0; i < rows && template.sparse.length + template.objects.length > 0; i++) {
        finish(template, spawned[done + i]);
      }
      filled.accept(chunk, from);
      done += rows;
    }
    return spawned;
  }

  void requireFits(Prefab prefab, Selection selection) {
    Templates.Template template = templates.of(prefab);
    selection.cursor();
    Filter filter = selection.filter;
    if (filter.selectsNothing()
        || filter.events != null
        || !filter.matches(template.archetype)
        || !List.of(template.sparse).containsAll(List.of(Filter.sparseOf(filter.required)))) {
      throw new IllegalArgumentException(
          "The body that fills "
              + prefab
              + " must select its entities, but it needs "
              + filter.required.stream().map(store -> store.schema).toList());
    }
  }

  void despawn(long entity) {
    place(entity, "despawn");
    if (hierarchy.isLinked(entity)) {
      hierarchy.despawnTree(entity);
    } else {
      despawnAlone(entity);
    }
  }

  /** Removes an entity that has neither parent nor children. */
  void despawnAlone(long entity) {
    int place = storage.place(entity);
    Chunk chunk = storage.chunk(place >>> Chunk.ROW_BITS);
    Archetype archetype = storage.archetypeOf(chunk.id);
    if (archetype.hasObjects) {
      storage.objects.dropAll(archetype, chunk, place & Chunk.ROW_MASK);
    }
    for (int i = 0; i < storage.sparseStores.size(); i++) {
      storage.sparseStores.get(i).set(archetype.presentation).remove(entity);
    }
    archetype.removeRow(chunk, place & Chunk.ROW_MASK);
    storage.table(archetype.presentation).destroy(entity);
  }

  @SuppressWarnings("ReferenceEquality") // Components have identity.
  void add(long entity, Component component) {
    SparseSet set = toggledSet;
    if (component != toggled || set == null || !simulation.holds(entity)) {
      add(entity, remember(component));
    } else {
      set.addIfAbsent(entity);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  void remove(long entity, Component component) {
    SparseSet set = toggledSet;
    if (component != toggled || set == null || !set.remove(entity)) {
      remove(entity, remember(component));
    }
  }

  private Store remember(Component component) {
    Store store = storage.store(component);
    if (store.sparse) {
      toggled = component;
      toggledSet = store.set(false);
    }
    return store;
  }

  void add(long entity, Store store) {
    int place = place(entity, "add a component");
    if (store.sparse) {
      store.set(Entity.isPresentation(entity)).addIfAbsent(entity);
    } else if (!storage.archetypeOf(place >>> Chunk.ROW_BITS).has(store)) {
      move(entity, place, store);
    }
  }

  void remove(long entity, Store store) {
    int place = place(entity, "remove a component");
    if (store.sparse) {
      store.set(Entity.isPresentation(entity)).remove(entity);
    } else if (storage.archetypeOf(place >>> Chunk.ROW_BITS).has(store)) {
      storage.objects.drop(store, place >>> Chunk.ROW_BITS, place & Chunk.ROW_MASK);
      move(entity, place, store);
    }
  }

  void put(long entity, Object component) {
    Component kind = storage.objects.componentOf(component.getClass());
    place(entity, "add a component");
    ObjectStore.requireSide(kind, Entity.isPresentation(entity));
    add(entity, storage.store(kind));
    storage.objects.put(entity, component);
  }

  void removeObject(long entity, Class<?> type) {
    remove(entity, storage.store(storage.objects.componentOf(type)));
  }

  long send(Event event) {
    Store store = storage.store(event);
    return Entity.of(Entity.EVENT + store.id, storage.events.append(store));
  }

  void write(long entity, Field field, int first, int count, long a, long b, long c, long d) {
    Store store = storage.store(field.schema());
    long at = locate(entity, store, field);
    Column column = store.column(field);
    Object array = column.array((int) (at >>> 32));
    int index = (int) at * column.width + first;
    Column.setBits(array, index, field instanceof EntityField ? Entity.requireIssued(a) : a);
    for (int i = 1; i < count; i++) {
      Column.setBits(array, index + i, i == 1 ? b : i == 2 ? c : d);
    }
    column.stamps[(int) (at >>> 32)] = storage.stamp;
  }

  long read(long entity, Field field, int index) {
    Store store = storage.store(field.schema());
    long at = locate(entity, store, field);
    return Column.getBits(
        store.column(field).array((int) (at >>> 32)), (int) at * field.width() + index);
  }

  List<Component> componentsOf(long entity) {
    place(entity, "list components");
    return storage.stores.stream()
        .filter(
            store ->
                !hierarchy.owns(store)
                    && store.schema instanceof Component
                    && store.locate(entity) >= 0)
        .map(store -> (Component) store.schema)
        .sorted(Comparator.comparing(Component::name))
        .toList();
  }

  int place(long entity, String toDo) {
    int place = storage.place(entity);
    if (place < 0) {
      throw new IllegalArgumentException("Cannot " + toDo + ": " + Storage.whyDead(entity));
    }
    return place;
  }

  private long locate(long entity, Store store, Field field) {
    store.column(field).requireNotCopied();
    if (store.schema instanceof Event) {
      Chunk rows = storage.events.queue(store).rows;
      if (Entity.generation(entity) != Entity.EVENT + store.id || (int) entity >= rows.count) {
        throw new IllegalArgumentException(
            "Cannot reach " + field + ": the handle is not that of such an event, just sent");
      }
      return ((long) rows.id << 32) | (int) entity;
    }
    long at = store.locate(entity);
    if (at < 0) {
      throw new IllegalArgumentException("Cannot reach " + field + ": " + store.whyAbsent(entity));
    }
    return at;
  }

  private void finish(Templates.Template template, long entity) {
    for (int i = 0; i < template.sparse.length; i++) {
      SparseSet set = template.sparse[i].set(template.archetype.presentation);
      set.rows.copyValues(set.add(entity), template.sparseRows[i], 0);
    }
    for (Object object : template.objects) {
      storage.objects.put(entity, object);
    }
  }

  /** Moves an entity to the archetype that differs from its own by one component. */
  private void move(long entity, int place, Store store) {
    Chunk from = storage.chunk(place >>> Chunk.ROW_BITS);
    int fromRow = place & Chunk.ROW_MASK;
    Archetype source = storage.archetypeOf(from.id);
    Chunk to = source.toggled(store).tail(1);
    int row = to.count++;
    to.entities[row] = entity;
    for (Column column : to.columns) {
      Object old = column.arrayOrNull(from.id);
      if (old != null) {
        column.copyRow(old, fromRow, column.array(to.id), row);
      } else {
        column.copyRow(store.initial[column.field.position], 0, column.array(to.id), row);
      }
    }
    source.removeRow(from, fromRow);
    storage.table(source.presentation).move(entity, to.place(row));
  }
}
