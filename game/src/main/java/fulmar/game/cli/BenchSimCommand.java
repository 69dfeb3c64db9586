package fulmar.game.cli;

import fulmar.game.bench.SimBench;
import fulmar.game.loop.Stage;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fulmar bench sim}. */
@Command(name = "sim", description = "Measures the ticks of many aircraft under autopilot.")
final class BenchSimCommand implements Job {

  @Option(
      names = "--aircraft",
      paramLabel = "N",
      converter = Count.class,
      description = "How many aircraft (default: 1000).")
  private int aircraft = 1000;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      converter = Count.class,
      description = "How long to warm up, and then to measure (default: 5).")
  private int seconds = 5;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Override
  public Report run(Invocation invocation) {
    Stage stage = Stage.load(invocation.loadContent(), invocation.folders(), threads.count());
    try (var bench = new SimBench(stage, aircraft, threads.count())) {
      SimBench.Result result = bench.run(Duration.ofSeconds(seconds));
      return Report.of(
          new Fields()
              .put("aircraft", aircraft)
              .put("threads", threads.count())
              .put("ticks", result.ticks())
              .put("steps_per_second", result.stepsPerSecond())
              .put("bytes_per_tick", result.bytesPerTick())
              .put("crashed", result.crashed()));
    }
  }
}
