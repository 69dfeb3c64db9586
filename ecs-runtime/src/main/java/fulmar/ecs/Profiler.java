package fulmar.ecs;

import java.util.Objects;
import jdk.jfr.FlightRecorder;
import org.jspecify.annotations.Nullable;

/** Times systems, and passes the spans on to a timeline and to Flight Recorder when they listen. */
final class Profiler {
  private static final boolean HAS_JFR = ModuleLayer.boot().findModule("jdk.jfr").isPresent();

  final int threads;
  @Nullable Timeline timeline;
  private final @Nullable SystemRunEvent[] events;
  private boolean recording;

  Profiler(int threads) {
    this.threads = threads;
    this.events = new SystemRunEvent[threads];
  }

  /** Asked before each phase. */
  boolean wantsEveryRun() {
    // Loading an event class starts Flight Recorder, which takes a good part of a second.
    recording = HAS_JFR && FlightRecorder.isInitialized() && SystemRunEvent.isWanted();
    return recording || timeline != null;
  }

  long begin(int worker) {
    if (recording) {
      SystemRunEvent event = new SystemRunEvent();
      events[worker] = event;
      event.begin();
    }
    return System.nanoTime();
  }

  /** Returns the span's length. */
  long end(Job job, int worker, long start) {
    long nanos = System.nanoTime() - start;
    if (job.batches > 0 && timeline != null) {
      timeline.add(worker, job.spec, start, nanos);
    }
    if (job.batches > 0 && recording) {
      Objects.requireNonNull(events[worker]).commit(job.spec);
    }
    return nanos;
  }
}
