package fulmar.bench.report;

import fulmar.bench.contestant.Dispatcher;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Results as Markdown tables, which read well in a terminal too. */
final class Tables {
  private static final MathContext DIGITS = new MathContext(3);

  private Tables() {}

  static String of(List<Race> races, List<Footprint> footprints) {
    List<Race> workloads = races.stream().filter(race -> !race.isOfSchedulers()).toList();
    return Stream.of(
            table(
                "Nanoseconds for each entity",
                List.of(
                    "Workload",
                    "Entities",
                    "Fulmar",
                    "Dominion",
                    "Artemis",
                    "Ashley",
                    "Flat arrays",
                    "Fastest peer / Fulmar",
                    "Fulmar / flat"),
                workloads.stream()
                    .map(
                        race ->
                            row(
                                Stream.of(race.workload(), count(race.size())),
                                race,
                                Stream.of(times(race.overFastestPeer()), times(race.ofFlat()))))),
            table(
                "Other ways, Fulmar's unless named, in nanoseconds for each entity",
                List.of(
                    "Variant", "Entities", "Time", "Fulmar / variant", "Fastest peer / variant"),
                workloads.stream()
                    .flatMap(
                        race ->
                            race.variants().stream()
                                .map(
                                    cell ->
                                        List.of(
                                            cell.contestant,
                                            count(race.size()),
                                            figure(cell),
                                            times(race.fulmar().nanos() / cell.nanos()),
                                            times(race.fastestPeerNanos() / cell.nanos()))))),
            table(
                "Nanoseconds for a tick of " + Dispatcher.SYSTEMS + " systems",
                List.of(
                    "Ticks",
                    "Work in microseconds",
                    "Fulmar",
                    "Dominion, serial",
                    "Dominion, parallel",
                    "Fastest peer / Fulmar",
                    "Fulmar's bytes"),
                races.stream()
                    .filter(Race::isOfSchedulers)
                    .map(
                        race ->
                            row(
                                Stream.of(
                                    race.workload().equals(Race.PACED) ? "paced" : "back to back",
                                    count(race.size())),
                                race,
                                Stream.of(
                                    times(race.overFastestPeer()),
                                    number(Math.rint(race.fulmar().bytes)))))),
            table(
                "Heap",
                List.of("Entities", "Bytes", "For each entity", "Over the row above"),
                IntStream.range(0, footprints.size())
                    .mapToObj(
                        i ->
                            footprint(
                                footprints.get(i),
                                i == 0 ? Double.NaN : footprints.get(i - 1).bytes()))))
        .filter(table -> !table.isEmpty())
        .collect(Collectors.joining("\n"));
  }

  static String figure(Cell cell) {
    return switch (cell.status) {
      case OK -> number(cell.nanos());
      case TIMED_OUT -> "timed out";
      case FAILED -> "failed";
    };
  }

  static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  private static List<String> footprint(Footprint footprint, double bytesAbove) {
    return List.of(
        count(footprint.entities()),
        count(footprint.bytes()),
        number((double) footprint.bytes() / footprint.entities()),
        times(footprint.bytes() / bytesAbove));
  }

  private static List<String> row(Stream<String> head, Race race, Stream<String> ratios) {
    return Stream.concat(Stream.concat(head, race.engines().stream().map(Tables::figure)), ratios)
        .toList();
  }

  private static String number(double value) {
    return Double.isFinite(value) ? new BigDecimal(value, DIGITS).toPlainString() : "-";
  }

  private static String times(double ratio) {
    return Double.isFinite(ratio) ? number(ratio) + "x" : "-";
  }

  private static String table(String title, List<String> headings, Stream<List<String>> body) {
    List<List<String>> rows = new ArrayList<>(body.toList());
    if (rows.isEmpty()) {
      return "";
    }
    rows.addFirst(headings);
    int[] widths =
        IntStream.range(0, headings.size())
            .map(
                column ->
                    rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow())
            .toArray();
    rows.add(
        1,
        IntStream.range(0, widths.length)
            .mapToObj(column -> "-".repeat(widths[column] - 1) + (column == 0 ? "-" : ":"))
            .toList());
    StringBuilder text = new StringBuilder(title + ":\n\n");
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        String gap = " ".repeat(widths[column] - row.get(column).length());
        text.append("| ")
            .append(column == 0 ? row.get(column) + gap : gap + row.get(column))
            .append(' ');
      }
      text.append("|\n");
    }
    return text.toString();
  }
}
