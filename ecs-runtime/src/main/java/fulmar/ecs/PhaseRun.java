package fulmar.ecs;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.Stream;

/**
 * One phase's jobs in flight. Any number of workers call {@link #work} until all are done.
 *
 * <p>A job whose dependencies have finished is appended to the ready list. Each worker walks that
 * list once, claiming tasks from each job until it has none left. A task is a batch of a parallel
 * job, or the whole of any other. Even workers take batches from the front and odd ones from the
 * back, so that two cores each keep the same chunks in their caches from one system to the next.
 *
 * <p>A slight job costs less to run than to move between caches, so the others leave it to worker
 * 0, unless they have been kept waiting.
 */
final class PhaseRun {
  /** Counters are this many ints apart, so that each job's have a cache line to themselves. */
  private static final int STRIDE = 16;

  private static final int WAITING = 0;
  private static final int CLAIMED = 1;
  private static final int FINISHED = 2;
  private static final int FROM_FRONT = 3;
  private static final int FROM_BACK = 4;

  // The most that a slight job takes, and that they all may take, since one worker has them all.
  private static final long SLIGHT_NANOS = 1_000;
  private static final long ALL_SLIGHT_NANOS = 10_000;

  /** The spins after which an idle worker takes the slight jobs that it has passed over. */
  private static final int PATIENCE = 512;

  final JobGraph graph;
  long runs;

  /** Whether any job has failed since this was last cleared. */
  volatile boolean failed;

  /** The sum of the costs of the jobs that run every time. */
  private long steadyNanos;

  /** The others, which are timed on each of their turns, since a sample could miss them all. */
  private final Job[] occasional;

  private final Job[] jobs;
  private final Profiler profiler;
  private final AtomicIntegerArray counters;

  /** One more than each ready job's index; 0 where none has arrived yet. */
  private final AtomicIntegerArray ready;

  /** Where in the counters the number of ready jobs is, away from the list that workers poll. */
  private final int readyCount;

  /** By job, and apart from the jobs, whose own cache lines change in every run. */
  private final boolean[] slight;

  /** By worker, then job. */
  private final long[][] nanos;

  private long firstStamp;
  private float dt;
  private long count;
  private boolean timed;

  PhaseRun(JobGraph graph, int threads, Profiler profiler) {
    this.graph = graph;
    this.jobs = graph.jobs;
    this.occasional = Stream.of(jobs).filter(job -> job.spec.interval > 1).toArray(Job[]::new);
    this.profiler = profiler;
    this.readyCount = (jobs.length + 1) * STRIDE;
    this.counters = new AtomicIntegerArray(readyCount + STRIDE);
    this.slight = new boolean[jobs.length];
    this.ready = new AtomicIntegerArray(jobs.length);
    this.nanos = new long[threads][jobs.length + STRIDE];
  }

  void begin(long firstStamp, float dt, long count, boolean timed) {
    this.firstStamp = firstStamp;
    this.dt = dt;
    this.count = count;
    this.timed = timed;
  }

  /** The work that this run is likely to hold. */
  long expectedNanos() {
    long sum = steadyNanos;
    for (Job job : occasional) {
      sum += job.isDue(count) ? job.costNanos : 0;
    }
    return sum;
  }

  void runInline() {
    for (Job job : jobs) {
      runWhole(job, 0);
    }
  }

  /** Readies the jobs that wait for nothing. No worker has joined yet, so plain writes will do. */
  void open() {
    int roots = 0;
    for (Job job : jobs) {
      counters.setPlain(at(job, WAITING), job.dependencies);
      counters.setPlain(at(job, CLAIMED), 0);
      counters.setPlain(at(job, FINISHED), 0);
      counters.setPlain(at(job, FROM_FRONT), 0);
      counters.setPlain(at(job, FROM_BACK), 0);
      ready.setPlain(job.index, 0);
    }
    for (Job job : jobs) {
      if (job.dependencies == 0) {
        prepareIfParallel(job);
        ready.setPlain(roots++, job.index + 1);
      }
    }
    counters.setPlain(readyCount, roots);
  }

  /** Returns once this worker's tasks have finished; worker 0, once every task has been claimed. */
  void work(int worker) {
    int revisited = 0;
    for (int next = 0; next < jobs.length; next++) {
      int entry;
      for (int spins = 0; (entry = ready.get(next)) == 0; spins++) {
        for (; worker > 0 && spins == PATIENCE && revisited < next; revisited++) {
          int passed = ready.get(revisited) - 1;
          if (slight[passed]) {
            take(jobs[passed], worker);
          }
        }
        Workers.pause(spins);
      }
      if (worker == 0 || !slight[entry - 1]) {
        take(jobs[entry - 1], worker);
      }
    }
  }

  private void take(Job job, int worker) {
    if (job.spec.parallel) {
      share(job, worker);
    } else if (counters.get(at(job, CLAIMED)) == 0
        && counters.compareAndSet(at(job, CLAIMED), 0, 1)) {
      runWhole(job, worker);
      release(job);
    }
  }

  void end() {
    runs++;
    for (Job job : occasional) {
      if (job.isDue(count)) {
        job.charge(takeNanos(job));
      }
    }
    if (timed) {
      steadyNanos = 0;
      for (Job job : jobs) {
        if (job.spec.interval == 1) {
          job.charge(takeNanos(job));
          steadyNanos += job.costNanos;
        }
      }
      findSlightJobs();
    }
  }

  private void findSlightJobs() {
    long all = 0;
    for (Job job : jobs) {
      all += job.costNanos < SLIGHT_NANOS ? job.costNanos : 0;
    }
    for (Job job : jobs) {
      slight[job.index] =
          !job.spec.parallel && job.costNanos < SLIGHT_NANOS && all < ALL_SLIGHT_NANOS;
    }
  }

  private long takeNanos(Job job) {
    long total = 0;
    for (long[] ofWorker : nanos) {
      total += ofWorker[job.index];
      ofWorker[job.index] = 0;
    }
    return total;
  }

  private boolean isTimed(Job job) {
    return job.spec.interval == 1 ? timed : job.isDue(count);
  }

  private void runWhole(Job job, int worker) {
    boolean timed = isTimed(job);
    long start = timed ? profiler.begin(worker) : 0;
    prepare(job);
    if (job.batches > 0) {
      Instance instance = job.enter(worker);
      for (int batch = 0; batch < job.batches; batch++) {
        runBatch(job, instance, batch);
      }
      job.leave(instance);
    }
    job.finish();
    if (timed) {
      nanos[worker][job.index] += profiler.end(job, worker, start);
    }
  }

  private void share(Job job, int worker) {
    // A job with nothing to do still has one task, whose claimant releases its dependants.
    int tasks = Math.max(1, job.batches);
    if (counters.getAndIncrement(at(job, CLAIMED)) >= tasks) {
      return;
    }
    int done = 1;
    boolean timed = isTimed(job);
    if (job.batches > 0) {
      long start = timed ? profiler.begin(worker) : 0;
      Instance instance = job.enter(worker);
      runBatch(job, instance, nextBatch(job, worker));
      for (; counters.getAndIncrement(at(job, CLAIMED)) < tasks; done++) {
        runBatch(job, instance, nextBatch(job, worker));
      }
      job.leave(instance);
      if (timed) {
        nanos[worker][job.index] += profiler.end(job, worker, start);
      }
    }
    if (counters.addAndGet(at(job, FINISHED), done) == tasks) {
      job.finish();
      release(job);
    }
  }

  /** Says which batch a worker has just claimed. */
  private int nextBatch(Job job, int worker) {
    return worker % 2 == 0
        ? counters.getAndIncrement(at(job, FROM_FRONT))
        : job.batches - 1 - counters.getAndIncrement(at(job, FROM_BACK));
  }

  private void release(Job job) {
    for (Job dependant : job.dependants) {
      if (counters.decrementAndGet(at(dependant, WAITING)) == 0) {
        prepareIfParallel(dependant);
        ready.setRelease(counters.getAndIncrement(readyCount), dependant.index + 1);
      }
    }
  }

  private void prepareIfParallel(Job job) {
    if (job.spec.parallel) {
      prepare(job);
    }
  }

  private void prepare(Job job) {
    try {
      job.prepare(firstStamp + job.index, dt, count);
    } catch (Throwable e) {
      job.fail(-1, e);
      failed = true;
    }
  }

  private void runBatch(Job job, Instance instance, int batch) {
    try {
      instance.run(batch);
    } catch (Throwable e) {
      instance.cursor.release();
      job.fail(batch, e);
      failed = true;
    }
  }

  private static int at(Job job, int counter) {
    return (job.index + 1) * STRIDE + counter;
  }
}
