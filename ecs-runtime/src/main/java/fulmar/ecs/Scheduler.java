package fulmar.ecs;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs each phase's jobs, on the calling thread or across the workers, then applies their commands.
 */
final class Scheduler implements AutoCloseable {
  /** Below this much work in a phase, handing it to workers costs more than it saves. */
  private static final long INLINE_NANOS = 8_000;

  /** Reading the clock costs as much as a small system, so one run in this many is timed. */
  private static final int TIMED_RUN_INTERVAL = 32;

  final Profiler profiler;
  private final Structure structure;
  private final Storage storage;
  private final Resources resources;
  private final int threads;
  private final Map<String, Job> jobs = new LinkedHashMap<>();
  private final PhaseRun[] phases = new PhaseRun[Phase.values().length];
  private final Workers workers;
  private @Nullable SystemException failure;

  Scheduler(Structure structure, Resources resources, List<SystemSpec> ordered, int threads) {
    this.structure = structure;
    this.storage = structure.storage;
    this.resources = resources;
    this.threads = threads;
    this.profiler = new Profiler(threads);
    this.workers = new Workers(threads);
    ordered.forEach(spec -> jobs.put(spec.id, setUp(spec, spec.setUp)));
    for (Phase phase : Phase.values()) {
      link(phase);
    }
  }

  @SuppressWarnings("EnumOrdinal") // An array is the quickest map, and is never stored.
  PhaseRun phase(Phase phase) {
    return phases[phase.ordinal()];
  }

  void run(Phase phase, float dt, long count) {
    PhaseRun run = phase(phase);
    JobGraph graph = run.graph;
    if (graph.jobs.length > 0) {
      boolean timed =
          profiler.wantsEveryRun() || run.runs < 4 || run.runs % TIMED_RUN_INTERVAL == 0;
      run.begin(storage.stamp + 1, dt, count, timed);
      storage.stamp += graph.jobs.length + 1;
      if (threads > 1 && graph.hasConcurrency && run.expectedNanos() >= INLINE_NANOS) {
        run.open();
        workers.execute(run);
      } else {
        run.runInline();
      }
      run.end();
      applyCommands(run);
      if (run.failed) {
        run.failed = false;
        collectFailures(graph);
      }
    }
    storage.events.trim();
  }

  /** Throws the first failure since the last call, with any others suppressed in it. */
  void throwFailures() {
    SystemException first = failure;
    if (first != null) {
      failure = null;
      throw first;
    }
  }

  /** The simulation's selections that watch for changes, by a name that holds in any such world. */
  Map<String, Cursor> watchers() {
    Map<String, Cursor> named = new TreeMap<>();
    for (Job job : jobs.values()) {
      Instance instance = job.instances[0];
      for (int i = 0; i < instance.cursors.length; i++) {
        if (instance.owner.simulates() && instance.cursors[i].watch.isActive()) {
          named.put(job.spec.id + "#" + i, instance.cursors[i]);
        }
      }
    }
    return named;
  }

  Collection<Job> jobs() {
    return jobs.values();
  }

  Job job(String id) {
    Job job = jobs.get(id);
    if (job == null) {
      throw SystemSpec.unknown(id, jobs.keySet());
    }
    return job;
  }

  void setEnabled(Job job, boolean enabled) {
    job.enabled = enabled;
    for (Instance instance : job.instances) {
      instance.owner.enabled = enabled;
    }
  }

  /** If the new code cannot be set up, the old stays. */
  void replace(String id, Function<Access, Body> code) {
    Job old = job(id);
    Job heir = setUp(old.spec, code);
    setEnabled(heir, old.enabled);
    storage.events.handOver(old.instances[0].owner, heir.instances[0].owner);
    storage.events.unsubscribe(old.instances[0].owner);
    jobs.put(id, heir);
    link(old.spec.phase);
  }

  @Override
  public void close() {
    workers.close();
  }

  private void applyCommands(PhaseRun run) {
    for (Job job : run.graph.deferring) {
      job.settle();
    }
    for (Job job : run.graph.deferring) {
      try {
        if (!job.hasFailed()) {
          job.applyCommands(structure);
        }
      } catch (RuntimeException e) {
        job.fail(0, e);
        run.failed = true;
      } finally {
        job.clearCommands();
      }
    }
  }

  private void collectFailures(JobGraph graph) {
    for (Job job : graph.jobs) {
      SystemException next = job.takeFailure();
      if (failure == null) {
        failure = next;
      } else if (next != null) {
        failure.addSuppressed(next);
      }
    }
  }

  private Job setUp(SystemSpec spec, Function<Access, Body> code) {
    Instance[] instances = new Instance[spec.parallel ? threads : 1];
    for (int i = 0; i < instances.length; i++) {
      Owner owner = new Owner(storage, spec.id, spec.phase);
      try {
        instances[i] = new Instance(spec, code, owner, resources, structure.hierarchy);
        Owner first = instances[0].owner;
        if (!owner.reads.equals(first.reads) || !owner.writes.equals(first.writes)) {
          throw owner.error("asked for different access on different workers");
        }
      } catch (RuntimeException | LinkageError e) {
        storage.events.unsubscribe(owner);
        throw new SystemException(spec.id, e);
      }
    }
    return new Job(spec, instances);
  }

  @SuppressWarnings("EnumOrdinal")
  private void link(Phase phase) {
    JobGraph graph =
        new JobGraph(jobs.values().stream().filter(job -> job.spec.phase == phase).toList());
    phases[phase.ordinal()] = new PhaseRun(graph, threads, profiler);
  }
}
