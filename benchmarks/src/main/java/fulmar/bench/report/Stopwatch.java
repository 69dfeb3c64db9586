package fulmar.bench.report;

import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Measures races with JMH. The contestants take turns fork by fork, so that drift touches all
 * alike.
 */
final class Stopwatch {
  private static final int FORKS = 3;

  private final boolean quick;
  private final PrintWriter progress;

  Stopwatch(boolean quick, PrintWriter progress) {
    this.quick = quick;
    this.progress = progress;
  }

  int forks() {
    return quick ? 1 : FORKS;
  }

  void measure(Race race) {
    for (int fork = 0; fork < forks(); fork++) {
      race.cells().stream()
          .filter(cell -> cell.status == Cell.Status.OK)
          .forEach(cell -> fork(cell, race.workload().equals(Race.SCHEDULER)));
    }
    progress.println(
        race.workload()
            + " "
            + race.size()
            + ": "
            + race.cells().stream()
                .map(cell -> cell.contestant + " " + Tables.figure(cell))
                .collect(Collectors.joining(", ")));
  }

  private void fork(Cell cell, boolean countsBytes) {
    ChainedOptionsBuilder options =
        cell.options().forks(1).shouldFailOnError(true).verbosity(VerboseMode.SILENT);
    if (countsBytes) {
      options.addProfiler(GCProfiler.class);
    }

    try {
      RunResult result = new Runner(options.build()).runSingle();
      cell.addFork(
          result.getAggregatedResult().getIterationResults().stream()
              .map(iteration -> iteration.getPrimaryResult().getScore())
              .toList());
      if (countsBytes) {
        cell.bytes =
            Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                .getScore();
      }
    } catch (RunnerException e) {
      List<Throwable> causes = causes(e).toList();
      boolean slow = causes.stream().anyMatch(TimeoutException.class::isInstance);
      cell.status = slow ? Cell.Status.TIMED_OUT : Cell.Status.FAILED;
      if (!slow) {
        progress.println(cell.contestant + " failed: " + causes.getLast().getMessage());
      }
    }
  }

  /** JMH hands on a fork's exceptions as suppressed ones. */
  private static Stream<Throwable> causes(Throwable thrown) {
    Stream<Throwable> below =
        Stream.concat(Stream.ofNullable(thrown.getCause()), Stream.of(thrown.getSuppressed()));
    return Stream.concat(Stream.of(thrown), below.flatMap(Stopwatch::causes));
  }
}
