package fulmar.ecs;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A system as the scheduler runs it: its instances, its place in the graph and its cost. */
final class Job {
  final SystemSpec spec;
  final Instance[] instances;

  /** Whether it has anything to do on the world's thread at the end of a phase. */
  final boolean defers;

  /** Its position in its phase, and the jobs that wait for it directly. */
  int index;

  Job[] dependants = {};
  int dependencies;
  boolean enabled = true;

  /** The batches of the current run, or -1 if it is skipped. */
  int batches;

  /** A running mean of the time that a run takes, over all workers. */
  long costNanos;

  private long stamp;
  private @Nullable Throwable failure;
  private int failedBatch;
  private float dt;
  private int turn;

  Job(SystemSpec spec, Instance[] instances) {
    this.spec = spec;
    this.instances = instances;
    Instance first = instances[0];
    for (Instance instance : instances) {
      instance.cursor.watch = first.cursor.watch;
    }
    this.defers =
        Stream.of(instances).anyMatch(each -> each.commands != null)
            || first.owner.writes.stream().anyMatch(ObjectField.class::isInstance);
  }

  boolean isDue(long count) {
    return enabled && (spec.interval == 1 || count % spec.interval == 0);
  }

  /**
   * Keeps the failure of the lowest batch, so that the number of threads cannot change the report.
   */
  synchronized void fail(int batch, Throwable cause) {
    if (failure == null || batch < failedBatch) {
      failure = cause;
      failedBatch = batch;
    }
  }

  boolean hasFailed() {
    return failure != null;
  }

  @Nullable SystemException takeFailure() {
    Throwable cause = failure;
    failure = null;
    return cause == null ? null : new SystemException(spec.id, cause);
  }

  /** Takes a timed run into the mean. */
  void charge(long nanos) {
    // A fall is believed at once: the first runs are slow only because they are not yet compiled.
    costNanos =
        costNanos == 0 || (nanos * 2 < costNanos && batches >= 0)
            ? nanos
            : costNanos + (nanos - costNanos) / 4;
  }

  /** Decides whether this is the system's turn, and how many batches it has. */
  void prepare(long runStamp, float seconds, long count) {
    batches = -1;
    if (!isDue(count)) {
      return;
    }
    stamp = runStamp;
    dt = seconds * spec.interval * spec.turns;
    turn = spec.turns > 1 ? (int) (count / spec.interval % spec.turns) : 0;
    Instance first = instances[0];
    activate(first);
    try {
      if (first.commands != null) {
        first.commands.startBatch(-1);
      }
      if (first.conditionsHold()) {
        batches = first.cursor.prepare();
      }
    } finally {
      first.owner.runner = null;
    }
  }

  /** Readies a worker's instance for the batches that the worker will take. */
  Instance enter(int worker) {
    Instance instance = instances[spec.parallel ? worker : 0];
    activate(instance);

    instance.cursor.takeTurn(turn, spec.turns);
    if (spec.parallel && worker > 0) {
      instance.cursor.prepare();
    }
    return instance;
  }

  void leave(Instance instance) {
    instance.cursor.release();
    instance.owner.runner = null;
  }

  void finish() {
    if (batches >= 0 && failure == null) {
      instances[0].cursor.watch.catchUp(stamp);
    }
  }

  /** Applies the workers' commands, in the order of the batches that recorded them. */
  void applyCommands(Structure structure) {
    while (true) {
      Commands next = null;
      int nextBatch = Integer.MAX_VALUE;
      for (Instance instance : instances) {
        if (instance.commands != null && instance.commands.nextBatch() < nextBatch) {
          next = instance.commands;
          nextBatch = next.nextBatch();
        }
      }
      if (next == null) {
        return;
      }
      next.applyBatch(structure);
    }
  }

  void settle() {
    for (Instance instance : instances) {
      instance.settle();
    }
  }

  void clearCommands() {
    for (Instance instance : instances) {
      if (instance.commands != null) {
        instance.commands.clear();
      }
    }
  }

  private void activate(Instance instance) {
    Owner owner = instance.owner;
    owner.runner = Thread.currentThread();
    owner.stamp = stamp;
    owner.dt = dt;
  }
}
