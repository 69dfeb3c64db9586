package fulmar.bench.report;

import fulmar.bench.suite.Workload;
import fulmar.game.bench.Suites;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.openjdk.jmh.Main;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** What {@code fulmar bench ecs} and {@code fulmar bench jmh} run. */
public final class JmhSuites implements Suites {
  private static final String MEMORY = "memory";
  private static final int WORK_MICROSECONDS = 30;
  private static final List<Integer> FOOTPRINT_ENTITIES =
      List.of(1_000, 10_000, 100_000, 1_000_000);

  /** For the service loader. */
  public JmhSuites() {}

  @Override
  public List<String> workloads() {
    return Stream.concat(
            Stream.of(Workload.values()).map(Cell::nameOf), Stream.of(Race.SCHEDULER, MEMORY))
        .toList();
  }

  @Override
  public Results compare(List<String> workloads, boolean quick, PrintWriter progress) {
    List<Race> races =
        Stream.concat(
                Stream.of(Workload.values())
                    .flatMap(
                        workload -> workload.sizes().stream().map(size -> Race.of(workload, size))),
                Stream.of(
                    Race.ofSchedulers(0, false),
                    Race.ofSchedulers(WORK_MICROSECONDS, false),
                    Race.ofSchedulers(WORK_MICROSECONDS, true)))
            .filter(
                race ->
                    workloads.contains(race.isOfSchedulers() ? Race.SCHEDULER : race.workload()))
            .toList();
    Stopwatch stopwatch = new Stopwatch(quick, progress);
    races.forEach(stopwatch::measure);
    List<Footprint> footprints =
        workloads.contains(MEMORY)
            ? FOOTPRINT_ENTITIES.stream().map(Footprint::of).toList()
            : List.of();
    return results(races, footprints, stopwatch.forks());
  }

  @Override
  public Results jmh(List<String> arguments) {
    try {
      String[] words = arguments.toArray(String[]::new);
      CommandLineOptions options = new CommandLineOptions(words);
      if (options.shouldHelp()
          || options.shouldList()
          || options.shouldListWithParams()
          || options.shouldListProfilers()
          || options.shouldListResultFormats()) {
        Main.main(words);
        return new Results(Map.of("rows", List.of()), "", Optional.empty(), true);
      }
      return rawResults(new Runner(options).run());
    } catch (NoBenchmarksException e) {
      throw new IllegalArgumentException("No benchmark matches.", e);
    } catch (CommandLineOptionException | RunnerException | IOException e) {
      throw new IllegalArgumentException("JMH says: " + e.getMessage() + ".", e);
    }
  }

  static Results results(List<Race> races, List<Footprint> footprints, int forks) {
    List<Race> workloads = races.stream().filter(race -> !race.isOfSchedulers()).toList();
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("jdk", Runtime.version().toString());
    document.put("cores", Runtime.getRuntime().availableProcessors());
    document.put("forks", forks);
    document.put(
        "rows",
        workloads.stream()
            .flatMap(
                race ->
                    race.engines().stream()
                        .map(cell -> row(race, cell, "entities", "engine", "ns_per_entity")))
            .toList());
    document.put(
        "variants",
        workloads.stream()
            .flatMap(
                race ->
                    race.variants().stream()
                        .map(cell -> row(race, cell, "entities", "variant", "ns_per_entity")))
            .toList());
    document.put(
        Race.SCHEDULER,
        races.stream()
            .filter(Race::isOfSchedulers)
            .flatMap(
                race ->
                    race.engines().stream()
                        .map(cell -> row(race, cell, "work_us", "engine", "ns_per_tick")))
            .toList());
    document.put(
        MEMORY,
        footprints.stream()
            .map(each -> new TreeMap<>(Map.of("entities", each.entities(), "bytes", each.bytes())))
            .toList());
    boolean sound =
        races.stream()
            .allMatch(
                race ->
                    race.fulmar().isMeasured()
                        && race.cells().stream()
                            .noneMatch(cell -> cell.status == Cell.Status.FAILED));
    return new Results(document, Tables.of(races, footprints), Optional.of(Chart.of(races)), sound);
  }

  private static Map<String, Object> row(
      Race race, Cell cell, String sizeKey, String nameKey, String timeKey) {
    Map<String, Object> row = new LinkedHashMap<>();
    row.put("workload", race.workload());
    row.put(sizeKey, race.size());
    row.put(nameKey, cell.contestant);
    row.put(timeKey, cell.nanos());
    if (race.isOfSchedulers()) {
      row.put("bytes_per_tick", cell.bytes);
    }
    row.put("status", cell.status);
    row.put("forks", cell.forks());
    return row;
  }

  private static Results rawResults(Collection<RunResult> results) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (RunResult result : results) {
      Map<String, Object> row = new LinkedHashMap<>();
      row.put("benchmark", result.getParams().getBenchmark());
      result
          .getParams()
          .getParamsKeys()
          .forEach(key -> row.put(key, result.getParams().getParam(key)));
      row.put("score", result.getPrimaryResult().getScore());
      row.put("error", result.getPrimaryResult().getScoreError());
      row.put("unit", result.getPrimaryResult().getScoreUnit());
      rows.add(row);
    }
    var table = new ByteArrayOutputStream();
    ResultFormatFactory.getInstance(
            ResultFormatType.TEXT, new PrintStream(table, true, StandardCharsets.UTF_8))
        .writeOut(results);
    return new Results(
        Map.of("rows", rows),
        table.toString(StandardCharsets.UTF_8),
        Optional.empty(),
        !results.isEmpty());
  }
}
