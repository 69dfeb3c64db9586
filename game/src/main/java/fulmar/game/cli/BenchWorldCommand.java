package fulmar.game.cli;

import fulmar.assets.world.Progress;
import fulmar.game.bench.ColdLoad;
import fulmar.game.bench.WorldBench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code fulmar bench world}. */
@Command(name = "world", description = "Measures the generation and the loading of the world.")
final class BenchWorldCommand implements Job {
  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = ThreadsOption.Converter.class,
      description = "The threads to compare with one (default: 2).")
  private int threads = 2;

  @Override
  public Report run(Invocation invocation) throws IOException, InterruptedException {
    var bench = new WorldBench(invocation.loadContent().world(), invocation.err()::println);
    Path folder = scratch(invocation.folders().cache());
    try {
      return report(bench.run(folder, threads, ColdLoad::seconds));
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  /** It lies in the real cache's folder, so that the same disk is measured. */
  private static Path scratch(Path cache) {
    try {
      return Files.createTempDirectory(Files.createDirectories(cache), "bench-");
    } catch (IOException e) {
      throw new CommandException(
          ExitStatus.MACHINE,
          "There is no cache to measure, since "
              + cache
              + " cannot be written. Set FULMAR_CACHE to a folder you can write to.",
          e);
    }
  }

  static Report report(WorldBench.Result result) {
    List<Fields> steps = new ArrayList<>();
    for (Progress.Step step : result.first().steps().keySet()) {
      double alone = result.alone().steps().getOrDefault(step, 0.0);
      double together = result.together().steps().getOrDefault(step, 0.0);
      steps.add(
          new Fields()
              .put("step", step)
              .put("first_s", result.first().steps().get(step))
              .put("one_thread_s", alone)
              .put("threads_s", together)
              .put("speedup", alone / together));
    }
    return Report.of(
            new Fields()
                .put("threads", result.first().threads())
                .put("first_generation_s", result.first().seconds())
                .put("one_thread_s", result.alone().seconds())
                .put("threads_s", result.together().seconds())
                .put("speedup", result.speedup())
                .put("cached_load_s", result.cachedSeconds())
                .put("peak_heap_bytes", result.peakBytes())
                .put("retained_heap_bytes", result.retainedBytes())
                .put("max_heap_bytes", Runtime.getRuntime().maxMemory())
                .put("hash", result.first().hash())
                .put("same_world", result.sameWorld())
                .put("steps", steps))
        .passedIf(result.sameWorld());
  }
}
