package fulmar.ecs;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Entities, resources and the systems that run on them. Start one from an {@link App}.
 *
 * <p>A world is used from one thread at a time, between ticks. Systems reach it only through the
 * handles and commands of their {@link Access}.
 */
public final class World extends Editor implements AutoCloseable {
  private final Storage storage;
  private final Structure structure;
  private final Resources resources;
  private final Scheduler scheduler;
  private final Snapshots snapshots;
  private final float tickSeconds;

  private final Despawns despawns;
  private final Epilogue[] epilogues;

  /** Whether it is known that nothing runs or is pending, so that one test does for each edit. */
  private boolean quiet;

  private boolean closed;
  private int queriesRunning;

  World(App app) {
    storage = new Storage(app.presentationClasses);
    structure = new Structure(storage, new Templates(storage, app.extensions));
    despawns = new Despawns(structure);
    resources = app.resources;
    tickSeconds = 1f / app.tickRate;
    epilogues = app.epilogues.toArray(Epilogue[]::new);

    app.schemas.forEach(storage::store);
    app.objectClasses.forEach(storage.objects::componentOf);
    scheduler = new Scheduler(structure, resources, app.systemsToRun(), app.threads);
    snapshots = new Snapshots(structure, resources, new Codecs(app.codecs), scheduler::watchers);
  }

  /**
   * Runs one fixed step: CONTROL, SIMULATE and REACT, then what {@link App#afterTick} added.
   *
   * @throws SystemException once the tick is over, if a system threw. That system's commands are
   *     dropped, and the others are unaffected
   */
  public void tick() {
    begin();
    try {
      scheduler.run(Phase.CONTROL, tickSeconds, storage.tick);
      scheduler.run(Phase.SIMULATE, tickSeconds, storage.tick);
      scheduler.run(Phase.REACT, tickSeconds, storage.tick);
      storage.tick++;
    } finally {
      storage.running = false;
    }
    SystemException late = Epilogue.runAll(epilogues, this);
    scheduler.throwFailures();
    if (late != null) {
      throw late;
    }
  }

  /**
   * Runs PRESENT once.
   *
   * @param frameSeconds the time since the last frame
   * @param blend how far the frame lies from the last tick but one (0) to the last (1)
   */
  public void present(float frameSeconds, float blend) {
    begin();
    try {
      storage.blend = blend;
      storage.shownSeconds = (storage.tick - 1 + (double) blend) * tickSeconds;
      scheduler.run(Phase.PRESENT, frameSeconds, storage.frame++);
    } finally {
      storage.running = false;
    }
    scheduler.throwFailures();
  }

  /** The number of ticks completed. */
  public long ticks() {
    return storage.tick;
  }

  /** The length of a tick. */
  public float tickSeconds() {
    return tickSeconds;
  }

  /** The systems: their order, their switches and their timings. */
  public Schedule schedule() {
    return new Schedule(scheduler, this::requireQuiet);
  }

  /** The resource of this class. */
  public <T> T resource(Class<T> type) {
    requireIdle();
    return resources.get(type);
  }

  /**
   * A new query, for reading and writing many entities between ticks. Keep it, and run it often.
   */
  public Query query() {
    requireIdle();
    return new Query(new Owner(storage), this);
  }

  @Override
  public long spawn(Prefab prefab) {
    requireQuiet();
    return structure.spawn(prefab);
  }

  /** Makes many entities at once, and returns their handles. */
  public long[] spawn(Prefab prefab, int count) {
    requireQuiet();
    return structure.spawn(prefab, count, (chunk, from) -> {});
  }

  /**
   * Makes many entities at once, and runs a body on their rows, in the order of the handles that it
   * returns. This is the quick way to give each its own values.
   */
  public long[] spawn(Prefab prefab, int count, Function<Selection, Body> fill) {
    requireQuiet();
    Query query = query();
    Body body = fill.apply(query);
    structure.requireFits(prefab, query);
    return structure.spawn(prefab, count, (chunk, from) -> query.forTail(chunk, from, body));
  }

  @Override
  public void despawn(long entity) {
    if (!closed && !storage.running && queriesRunning == 0 && despawns.offer(entity)) {
      quiet = false;
      return;
    }
    requireQuiet();
    structure.despawn(entity);
  }

  @Override
  public void add(long entity, Component component) {
    requireQuiet();
    structure.add(entity, component);
  }

  @Override
  public void remove(long entity, Component component) {
    requireQuiet();
    structure.remove(entity, component);
  }

  @Override
  public void remove(long entity, Class<?> type) {
    requireQuiet();
    structure.removeObject(entity, type);
  }

  @Override
  public void put(long entity, Object component) {
    requireQuiet();
    structure.put(entity, component);
  }

  @Override
  public void setParent(long child, long parent) {
    requireQuiet();
    structure.hierarchy.setParent(child, parent);
  }

  @Override
  public long send(Event event) {
    requireQuiet();
    return structure.send(event);
  }

  @Override
  void write(long entity, Field field, int first, int count, long a, long b, long c, long d) {
    requireIdle();
    structure.write(entity, field, first, count, a, b, c, d);
  }

  /** Whether the handle's entity exists. */
  public boolean isAlive(long entity) {
    requireIdle();
    return storage.place(entity) >= 0;
  }

  /** Whether the entity is alive and has the component. */
  public boolean has(long entity, Component component) {
    requireIdle();
    return storage.store(component).locate(entity) >= 0;
  }

  /** Whether the entity is alive and has an object of exactly this class. */
  public boolean has(long entity, Class<?> type) {
    requireIdle();
    return has(entity, storage.objects.componentOf(type));
  }

  /** The number of entities, those of presentation included. */
  public int entityCount() {
    despawns.finish();
    return storage.table(false).alive() + storage.table(true).alive();
  }

  /** The components that an entity has, by name. An object's is named after its class. */
  public List<Component> componentsOf(long entity) {
    requireIdle();
    return structure.componentsOf(entity);
  }

  /** An entity's parent, or {@link Entity#NONE}. */
  public long parentOf(long entity) {
    requireIdle();
    return structure.hierarchy.parentOf(entity);
  }

  /** An entity's children, newest first. */
  public long[] childrenOf(long entity) {
    requireIdle();
    return structure.hierarchy.childrenOf(entity);
  }

  /** An entity's value. For many entities, a {@link #query} is far quicker. */
  public float get(long entity, FloatField field) {
    return Float.intBitsToFloat((int) bits(entity, field, 0));
  }

  /** An entity's value. For many entities, a {@link #query} is far quicker. */
  public double get(long entity, DoubleField field) {
    return Double.longBitsToDouble(bits(entity, field, 0));
  }

  /** An entity's value. For many entities, a {@link #query} is far quicker. */
  public int get(long entity, IntField field) {
    return (int) bits(entity, field, 0);
  }

  /** An entity's value. For many entities, a {@link #query} is far quicker. */
  public long get(long entity, LongField field) {
    return bits(entity, field, 0);
  }

  /** An entity's value. For many entities, a {@link #query} is far quicker. */
  public long get(long entity, EntityField field) {
    return bits(entity, field, 0);
  }

  /** Copies an entity's value into {@code dest}, and returns that. */
  public Vector3f get(long entity, Vec3Field field, Vector3f dest) {
    return dest.set(
        floatAt(entity, field, 0), floatAt(entity, field, 1), floatAt(entity, field, 2));
  }

  /** Copies an entity's value into {@code dest}, and returns that. */
  public Vector3d get(long entity, Vec3dField field, Vector3d dest) {
    return dest.set(
        doubleAt(entity, field, 0), doubleAt(entity, field, 1), doubleAt(entity, field, 2));
  }

  /** Copies an entity's value into {@code dest}, and returns that. */
  public Quaternionf get(long entity, QuatField field, Quaternionf dest) {
    return dest.set(
        floatAt(entity, field, 0),
        floatAt(entity, field, 1),
        floatAt(entity, field, 2),
        floatAt(entity, field, 3));
  }

  /** One float of an entity's value. */
  public float get(long entity, FloatArrayField field, int index) {
    return floatAt(entity, field, Objects.checkIndex(index, field.width()));
  }

  /** An entity's object of exactly this class. */
  public <T> T get(long entity, Class<T> type) {
    requireIdle();
    return storage.objects.get(entity, type);
  }

  /** Every object of exactly this class, by its entity's handle, in the order of the handles. */
  public <T> Map<Long, T> objects(Class<T> type) {
    requireIdle();
    return storage.objects.all(type);
  }

  /**
   * A digest of the simulation's whole state. Equal runs give equal hashes, on any number of
   * threads.
   */
  public long stateHash() {
    requireIdle();
    return snapshots.hash();
  }

  /**
   * Captures the simulation: entities, unseen events and changes, and {@link Stateful} resources.
   */
  public Snapshot snapshot() {
    requireIdle();
    return snapshots.take();
  }

  /**
   * Returns the simulation to a snapshot, of this world or of one with the same plugins. Handles
   * from that time work again. Presentation components go back to their first values, or are
   * removed if sparse, and presentation children of simulation entities are despawned.
   *
   * @throws IllegalArgumentException if the snapshot does not fit this world, which is then
   *     unchanged
   */
  public void restore(Snapshot snapshot) {
    requireQuiet();
    snapshots.restore(snapshot);
  }

  /** Stops the workers and frees native memory. */
  @Override
  public void close() {
    if (!closed) {
      requireQuiet();
      closed = true;
      quiet = false;
      scheduler.close();
      storage.objects.close();
    }
  }

  void enterQuery() {
    requireIdle();
    queriesRunning++;
    quiet = false;
  }

  void leaveQuery() {
    queriesRunning--;
  }

  private float floatAt(long entity, Field field, int index) {
    return Float.intBitsToFloat((int) bits(entity, field, index));
  }

  private double doubleAt(long entity, Field field, int index) {
    return Double.longBitsToDouble(bits(entity, field, index));
  }

  private long bits(long entity, Field field, int index) {
    requireIdle();
    return structure.read(entity, field, index);
  }

  private void begin() {
    requireQuiet();
    storage.running = true;
    quiet = false;
  }

  private void requireIdle() {
    if (quiet) {
      return;
    }
    if (storage.running || closed) {
      throw new IllegalStateException(
          closed
              ? "The world is closed"
              : "The world cannot be used directly while systems run; ask the system's Access for handles and commands");
    }
    despawns.finish();
  }

  private void requireQuiet() {
    if (!quiet) {
      becomeQuiet();
    }
  }

  private void becomeQuiet() {
    requireIdle();
    if (queriesRunning > 0) {
      throw new IllegalStateException(
          "The world's structure cannot change while a query runs; collect the handles, and change it afterwards");
    }
    quiet = true;
  }
}
