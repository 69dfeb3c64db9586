package fulmar.ecs;

import java.util.List;
import java.util.function.Function;

/** A running world's systems: to look at, switch, replace and profile, between ticks. */
public final class Schedule {
  /**
   * Why a system waits for an earlier one.
   *
   * @param system the earlier system's id
   * @param reason a phrase such as "reads body:pose.position, which that writes"
   */
  public record Wait(String system, String reason) {}

  /** One system, as it was when {@link #systems} was called. */
  public static final class Entry {
    private final SystemSpec spec;
    private final boolean enabled;
    private final long nanos;
    private final List<Wait> waits;
    private final Owner owner;

    private Entry(Job job, List<Wait> waits) {
      this.spec = job.spec;
      this.enabled = job.enabled;
      this.nanos = job.costNanos / job.spec.interval;
      this.waits = waits;
      this.owner = job.instances[0].owner;
    }

    /** The system's id. */
    public String id() {
      return spec.id;
    }

    /** When it runs. */
    public Phase phase() {
      return spec.phase;
    }

    /** Whether it is split across workers. */
    public boolean isParallel() {
      return spec.parallel;
    }

    /** Whether it is switched on. */
    public boolean isEnabled() {
      return enabled;
    }

    /** The fields, object classes and resources that it reads but does not write. */
    public List<String> reads() {
      return owner.reads.stream()
          .filter(read -> !owner.writes.contains(read))
          .map(JobGraph::nameOf)
          .toList();
    }

    /** The fields, object classes and resources that it writes. */
    public List<String> writes() {
      return owner.writes.stream().map(JobGraph::nameOf).toList();
    }

    /** The systems of its phase that it waits for directly. */
    public List<Wait> waits() {
      return waits;
    }

    /** A running mean of its time in a tick, summed over workers, from a sample of ticks. */
    public long meanNanos() {
      return nanos;
    }
  }

  private final Scheduler scheduler;
  private final Runnable requireQuiet;

  Schedule(Scheduler scheduler, Runnable requireQuiet) {
    this.scheduler = scheduler;
    this.requireQuiet = requireQuiet;
  }

  /** Every system, in the order of running. */
  public List<Entry> systems() {
    return scheduler.jobs().stream()
        .map(job -> new Entry(job, scheduler.phase(job.spec.phase).graph.waitsOf(job)))
        .toList();
  }

  /** Switches a system on or off. While it is off, events do not wait for it. */
  public void setEnabled(String id, boolean enabled) {
    requireQuiet.run();
    scheduler.setEnabled(scheduler.job(id), enabled);
  }

  /**
   * Gives a system new code. It keeps its id, place, options and unread events.
   *
   * @throws SystemException if the new code cannot be set up, in which case the old stays
   */
  public void replace(String id, Function<Access, Body> setUp) {
    requireQuiet.run();
    scheduler.replace(id, setUp);
  }

  /** Starts a timeline, in place of any other, that keeps each worker's latest spans. */
  public Timeline record(int spansPerWorker) {
    requireQuiet.run();
    if (spansPerWorker < 1) {
      throw new IllegalArgumentException(
          "A timeline must keep at least 1 span, not " + spansPerWorker);
    }
    Timeline timeline = new Timeline(scheduler.profiler.threads, spansPerWorker);
    scheduler.profiler.timeline = timeline;
    return timeline;
  }

  /** Stops adding to the timeline. */
  public void stopRecording() {
    requireQuiet.run();
    scheduler.profiler.timeline = null;
  }
}
