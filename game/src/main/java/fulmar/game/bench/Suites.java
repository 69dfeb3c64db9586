package fulmar.game.bench;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The JMH suites. Nothing may depend on their module, so the game finds them as a service when the
 * launcher has put them on the class path.
 */
public interface Suites {
  /**
   * A run's results.
   *
   * @param document maps, lists, numbers and strings, for JSON
   * @param text the same for a person
   * @param chart an SVG picture of them, or nothing
   * @param sound whether every benchmark ran, and gave the right result
   */
  record Results(
      Map<String, Object> document, String text, Optional<String> chart, boolean sound) {}

  /** The names that {@link #compare} takes. */
  List<String> workloads();

  /** Measures Fulmar beside its peers, on these workloads. */
  Results compare(List<String> workloads, boolean quick, PrintWriter progress);

  /**
   * Runs JMH with its own arguments.
   *
   * @throws IllegalArgumentException if JMH does not understand them
   */
  Results jmh(List<String> arguments);
}
