package fulmar.ecs;

import java.util.ArrayList;
import java.util.List;

/**
 * A system's deferred changes. They take effect at the end of the phase, in the order of system,
 * batch and call, so the number of threads cannot change the result.
 *
 * <p>{@link #spawn} and {@link #send} return a provisional handle. It works in these commands
 * during this call of the body, as a target, a parent or a value. A command on an entity that an
 * earlier command despawns in the same phase is dropped, as is a write to a component that one
 * removes.
 */
public final class Commands extends Editor {
  private static final int SPAWN = 0;
  private static final int SEND = 1;
  private static final int DESPAWN = 2;
  private static final int ADD = 3;
  private static final int REMOVE = 4;
  private static final int REMOVE_OBJECT = 5;
  private static final int PUT = 6;
  private static final int SET_PARENT = 7;
  private static final int WRITE = 8;

  /** Marks a write whose entity had the component when it was recorded. */
  private static final int HELD = 8;

  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private final Owner owner;

  /** Each command is its batch above its code, then its target, then its operands. */
  private final LongList words = new LongList();

  /** One for each command. */
  private final List<Object> subjects = new ArrayList<>();

  /** The real handle of each provisional one of a batch, once its command has been applied. */
  private final LongList issued = new LongList();

  /**
   * Where each batch's commands start: in the words, above where in the subjects. A worker takes
   * its batches in rising or in falling order, so the next to apply is at one end or the other.
   */
  private final LongList starts = new LongList();

  /** How many batches have been applied from each end. */
  private int appliedFirst;

  private int appliedLast;
  private int batch;

  /** The generation of this batch's provisional handles. It does not depend on the worker. */
  private int mark;

  private int nextProvisional;
  private int nextWord;
  private int nextSubject;

  Commands(Owner owner) {
    this.owner = owner;
  }

  @Override
  public long spawn(Prefab prefab) {
    requireSide(prefab.presentation, "spawn", prefab);
    return provisional(SPAWN, prefab);
  }

  @Override
  public long send(Event event) {
    requireSide(event.isPresentation(), "send", event);
    return provisional(SEND, event);
  }

  @Override
  public void despawn(long entity) {
    record(DESPAWN, target(entity, false), this);
  }

  @Override
  public void add(long entity, Component component) {
    record(ADD, target(entity, component.isPresentation() && component.isSparse()), component);
  }

  @Override
  public void remove(long entity, Component component) {
    record(REMOVE, target(entity, component.isPresentation() && component.isSparse()), component);
  }

  @Override
  public void remove(long entity, Class<?> type) {
    record(REMOVE_OBJECT, target(entity, false), type);
  }

  @Override
  public void put(long entity, Object component) {
    record(PUT, target(entity, false), component);
  }

  @Override
  public void setParent(long child, long parent) {
    long checkedParent = parent == Entity.NONE ? parent : target(parent, true);
    record(SET_PARENT, target(child, false), this);
    words.add(checkedParent);
  }

  @Override
  void write(long entity, Field field, int first, int count, long a, long b, long c, long d) {
    if (field instanceof EntityField && Entity.isProvisional(a)) {
      requireOwn(a);
    }
    record(WRITE, target(entity, field.schema().isPresentation()), field);
    Store store = owner.storage.knownStore(field.schema());
    boolean held = store != null && store.locate(entity) >= 0;
    words.add(((long) first << 32) | count | (held ? HELD : 0));
    words.add(a);
    if (count > 1) {
      words.add(b);
      words.add(c);
      words.add(d);
    }
  }

  void startBatch(int index) {
    batch = index;
    long run = owner.presents() ? owner.storage.frame : owner.storage.tick;
    long mixed = ((owner.name.hashCode() * GOLDEN + run) * GOLDEN + index) * GOLDEN;
    mark = Entity.PROVISIONAL | (int) (mixed >>> 35);
    nextProvisional = 0;
  }

  /** The batch that recorded the next command to apply, or the largest int if none is left. */
  int nextBatch() {
    int last = starts.size() - 1 - appliedLast;
    return appliedFirst > last ? Integer.MAX_VALUE : Math.min(batchOf(appliedFirst), batchOf(last));
  }

  private int batchOf(int start) {
    return batchAt((int) (starts.get(start) >> 32));
  }

  private int batchAt(int word) {
    return (int) (words.get(word) >> 32);
  }

  /** Applies the commands that one batch recorded. */
  void applyBatch(Structure structure) {
    int current = nextBatch();
    boolean first = batchOf(appliedFirst) == current;
    long start = starts.get(first ? appliedFirst++ : starts.size() - 1 - appliedLast++);
    nextWord = (int) (start >> 32);
    nextSubject = (int) start;
    issued.clear();
    while (nextWord < words.size() && batchAt(nextWord) == current) {
      int code = (int) take();
      long entity = resolve(take());
      Object subject = subjects.get(nextSubject++);
      switch (code) {
        case SPAWN -> issued.add(structure.spawn((Prefab) subject));
        case SEND -> issued.add(structure.send((Event) subject));
        case SET_PARENT -> applyParent(structure, entity, resolve(take()));
        case WRITE -> applyWrite(structure, entity, (Field) subject);
        default -> applyChange(structure, code, entity, subject);
      }
    }
  }

  void clear() {
    words.clear();
    starts.clear();
    appliedFirst = 0;
    appliedLast = 0;
    subjects.clear();
    issued.clear();
    nextWord = 0;
    nextSubject = 0;
  }

  private void applyChange(Structure structure, int code, long entity, Object subject) {
    if (isGone(entity)) {
      return;
    }
    switch (code) {
      case DESPAWN -> structure.despawn(entity);
      case ADD -> structure.add(entity, (Component) subject);
      case REMOVE -> structure.remove(entity, (Component) subject);
      case REMOVE_OBJECT -> structure.removeObject(entity, (Class<?>) subject);
      default -> structure.put(entity, subject);
    }
  }

  private void applyParent(Structure structure, long child, long parent) {
    if (isGone(child)) {
      return;
    }
    if (parent != Entity.NONE && isGone(parent)) {
      // Had the link come first, the child would have gone with its parent.
      structure.despawn(child);
    } else {
      structure.hierarchy.setParent(child, parent);
    }
  }

  private void applyWrite(Structure structure, long entity, Field field) {
    long range = take();
    int count = (int) range & ~HELD;
    long a = field instanceof EntityField ? resolve(take()) : take();
    long b = count > 1 ? take() : 0;
    long c = count > 1 ? take() : 0;
    long d = count > 1 ? take() : 0;
    boolean removed = (range & HELD) != 0 && owner.storage.store(field.schema()).locate(entity) < 0;
    if (!removed && !isGone(entity)) {
      structure.write(entity, field, (int) (range >> 32), count, a, b, c, d);
    }
  }

  private boolean isGone(long entity) {
    return !Entity.isProvisional(entity) && owner.storage.place(entity) < 0;
  }

  private long take() {
    return words.get(nextWord++);
  }

  private long resolve(long entity) {
    return Entity.isProvisional(entity) ? issued.get((int) entity) : entity;
  }

  private long provisional(int code, Object subject) {
    record(code, Entity.NONE, subject);
    return Entity.of(mark, nextProvisional++);
  }

  private void record(int code, long entity, Object subject) {
    owner.requireActive("its commands");
    if (starts.size() == 0 || batchOf(starts.size() - 1) != batch) {
      starts.add(((long) words.size() << 32) | subjects.size());
    }
    words.add(((long) batch << 32) | code);
    words.add(entity);
    subjects.add(subject);
  }

  private long target(long entity, boolean harmlessToSimulation) {
    if (Entity.isProvisional(entity)) {
      requireOwn(entity);
    } else if (owner.storage.place(entity) < 0) {
      throw owner.error("gave a command, but " + Storage.whyDead(entity));
    } else if (owner.presents() && !harmlessToSimulation && !Entity.isPresentation(entity)) {
      throw owner.error(
          "cannot change the simulation's entity " + Entity.toString(entity) + " in Phase.PRESENT");
    }
    return entity;
  }

  private void requireOwn(long provisional) {
    if (Entity.generation(provisional) != mark
        || Integer.compareUnsigned((int) provisional, nextProvisional) >= 0) {
      throw owner.error("gave a command, but " + Storage.whyDead(provisional));
    }
  }

  private void requireSide(boolean presentation, String verb, Object what) {
    if (presentation != owner.presents()) {
      throw owner.error(
          "cannot "
              + verb
              + " "
              + what
              + (presentation
                  ? " outside Phase.PRESENT, since it is presentation; send an event to a PRESENT system instead"
                  : " in Phase.PRESENT unless it is declared presentation()"));
    }
  }
}
