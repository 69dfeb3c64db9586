package fulmar.bench.suite;

import fulmar.bench.workload.Trial;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** What the suites share: one heap and one collector for every engine, and the time of a run. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 150, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 3,
    jvmArgsPrepend = {
      "-Xms3g",
      "-Xmx3g",
      "-XX:+UseG1GC",
      "-XX:+AlwaysPreTouch",
      "-XX:+UseTransparentHugePages",
      "--add-modules=jdk.incubator.vector"
    },
    jvmArgs = {"--sun-misc-unsafe-memory-access=allow", "-Ddominion.show-banner=false"})
public abstract class Suite {
  private @Nullable Trial trial;

  Suite() {}

  /** Closes the trial. */
  @TearDown
  public void close() {
    if (trial != null) {
      trial.close();
    }
  }

  /** Closes any trial, and takes another. */
  final void use(Trial next) {
    close();
    trial = next;
  }

  final void runTrial() {
    Objects.requireNonNull(trial).run();
  }
}
