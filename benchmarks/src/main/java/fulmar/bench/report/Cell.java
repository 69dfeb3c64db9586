package fulmar.bench.report;

import fulmar.bench.suite.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * One contestant in one race: a figure of the results, and the samples behind it.
 *
 * <p>The figure is the median of the forks' medians, since this kind of noise only ever slows a
 * run.
 */
final class Cell {
  /** How measuring went. */
  enum Status {
    OK,
    TIMED_OUT,
    FAILED
  }

  final String contestant;
  final boolean isPeerVariant;
  Status status = Status.OK;

  /**
   * The bytes that a run allocated, on all threads, in the last fork; not a number unless counted.
   */
  double bytes = Double.NaN;

  private final Class<?> suite;
  private final Map<String, Object> parameters;
  private final int operations;
  private final List<Double> forks = new ArrayList<>();

  /** A run of the suite counts as so many operations. */
  Cell(Enum<?> contestant, Class<?> suite, Map<String, Object> parameters, int operations) {
    this.contestant = nameOf(contestant);
    this.isPeerVariant = contestant instanceof Variant variant && variant.isPeer();
    this.suite = suite;
    this.parameters = parameters;
    this.operations = operations;
  }

  static String nameOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  ChainedOptionsBuilder options() {
    ChainedOptionsBuilder options =
        new OptionsBuilder().include(Pattern.quote(suite.getCanonicalName() + ".run") + "$");
    parameters.forEach((name, value) -> options.param(name, value.toString()));
    return options;
  }

  /** Adds a fork, by its iterations' nanoseconds for a run. */
  void addFork(List<Double> iterations) {
    forks.add(median(iterations) / operations);
  }

  boolean isMeasured() {
    return status == Status.OK && !forks.isEmpty();
  }

  /** Nanoseconds for an operation; not a number unless measured. */
  double nanos() {
    return isMeasured() ? median(forks) : Double.NaN;
  }

  List<Double> forks() {
    return List.copyOf(forks);
  }

  private static double median(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }
}
