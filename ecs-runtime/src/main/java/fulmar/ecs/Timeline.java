package fulmar.ecs;

import java.io.IOException;
import java.util.HexFormat;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A record of which worker ran which system when. Start one with {@link Schedule#record}.
 *
 * <p>Each worker's lane keeps its latest spans, up to the limit, in memory taken at the start.
 */
public final class Timeline {
  private static final class Lane {
    final @Nullable SystemSpec[] systems;
    final long[] starts;
    final long[] lengths;
    long count;

    Lane(int spans) {
      systems = new SystemSpec[spans];
      starts = new long[spans];
      lengths = new long[spans];
    }
  }

  private final Lane[] lanes;
  private final long origin = System.nanoTime();

  Timeline(int threads, int spansPerWorker) {
    lanes = Stream.generate(() -> new Lane(spansPerWorker)).limit(threads).toArray(Lane[]::new);
  }

  void add(int worker, SystemSpec system, long start, long nanos) {
    Lane lane = lanes[worker];
    int at = (int) (lane.count++ % lane.starts.length);
    lane.systems[at] = system;
    lane.starts[at] = start - origin;
    lane.lengths[at] = nanos;
  }

  /**
   * Writes the spans as a Chrome trace, which Perfetto and {@code chrome://tracing} open. Call it
   * between ticks.
   */
  public void writeChromeTrace(Appendable out) throws IOException {
    out.append("{\"displayTimeUnit\":\"ns\",\"traceEvents\":[");
    for (int worker = 0; worker < lanes.length; worker++) {
      String thread = "\"pid\":1,\"tid\":" + worker;
      out.append(worker == 0 ? "\n" : ",\n");
      out.append(
          "{\"ph\":\"M\",\"name\":\"thread_name\","
              + thread
              + ",\"args\":{\"name\":\"worker "
              + worker
              + "\"}}");
      Lane lane = lanes[worker];
      for (long span = Math.max(0, lane.count - lane.starts.length); span < lane.count; span++) {
        int at = (int) (span % lane.starts.length);
        SystemSpec system = Objects.requireNonNull(lane.systems[at]);
        out.append(
            ",\n{\"ph\":\"X\",\"name\":\""
                + escaped(system.id)
                + "\",\"cat\":\""
                + system.phase
                + "\","
                + thread);
        out.append(",\"ts\":" + lane.starts[at] / 1e3 + ",\"dur\":" + lane.lengths[at] / 1e3 + "}");
      }
    }
    out.append("\n]}\n");
  }

  private static String escaped(String text) {
    StringBuilder json = new StringBuilder();
    text.chars()
        .forEach(
            c ->
                json.append(
                    c < ' ' || c == '"' || c == '\\'
                        ? "\\u" + HexFormat.of().toHexDigits((char) c)
                        : Character.toString(c)));
    return json.toString();
  }
}
