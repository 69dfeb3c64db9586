package fulmar.game.cli;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.game.bench.Suites;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code fulmar bench ecs}. */
@Command(name = "ecs", description = "Measures the ECS beside its peers, with JMH.")
final class BenchEcsCommand implements Job {
  @Option(names = "--quick", description = "One short fork of each benchmark, in place of three.")
  private boolean quick;

  @Option(
      names = "--only",
      paramLabel = "WORKLOAD",
      split = ",",
      description = "Only these workloads, such as iterate.")
  private List<String> only = new ArrayList<>();

  @Option(names = "--chart", paramLabel = "F.svg", description = "Also draw the results.")
  private @Nullable Path chartPath;

  @Override
  public Report run(Invocation invocation) {
    Suites suites = BenchCommand.suites();
    var known = new LinkedHashMap<Id, String>();
    suites.workloads().forEach(name -> known.put(Id.base(name), name));
    Catalog<String> catalog = Catalog.of("workload", known);
    List<String> chosen =
        only.isEmpty() ? catalog.values() : only.stream().map(catalog::get).distinct().toList();
    Optional<OutputFile> chartFile = Optional.ofNullable(chartPath).map(OutputFile::at);
    Suites.Results results = suites.compare(chosen, quick, invocation.err());
    chartFile.ifPresent(
        file ->
            file.write(
                stream ->
                    stream.write(results.chart().orElseThrow().getBytes(StandardCharsets.UTF_8))));
    return BenchCommand.report(results);
  }
}
