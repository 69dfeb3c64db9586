package fulmar.bench.report;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/**
 * Results as an SVG dot plot on a logarithmic axis: a row for each race, a mark for each engine.
 */
final class Chart {
  private static final int WIDTH = 860;
  private static final int LEFT = 170;
  private static final int RIGHT = 30;
  private static final int TOP = 70;
  private static final int ROW = 24;
  private static final int BOTTOM = 50;

  /**
   * In the order of {@link Race#engines}. Shapes differ too, for those who cannot tell the colours.
   */
  private static final List<String> MARKS =
      List.of(
          "<circle r='6' fill='#d6402b'/>",
          "<rect x='-4' y='-4' width='8' height='8' fill='#2b6cb0'/>",
          "<path d='M0-6 5 4H-5z' fill='#2f8f5b'/>",
          "<path d='M0-6 5 0 0 6-5 0z' fill='#8a5cb8'/>",
          "<rect x='-1' y='-9' width='2' height='18' fill='#222'/>");

  private final StringBuilder svg = new StringBuilder();
  private final List<Race> races;
  private final int lowest;
  private final int highest;

  private Chart(List<Race> races) {
    this.races = races;
    var decades =
        races.stream()
            .flatMap(race -> race.engines().stream())
            .filter(Cell::isMeasured)
            .mapToDouble(cell -> Math.log10(cell.nanos()))
            .summaryStatistics();
    lowest = decades.getCount() == 0 ? 0 : (int) Math.floor(decades.getMin());
    highest = decades.getCount() == 0 ? 1 : (int) Math.floor(decades.getMax()) + 1;
  }

  static String of(List<Race> races) {
    return new Chart(races.stream().filter(race -> !race.isOfSchedulers()).toList()).draw();
  }

  private String draw() {
    int floor = TOP + ROW * races.size();
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='13' fill='#222'>",
        WIDTH, floor + BOTTOM);
    add("<rect width='100%%' height='100%%' fill='#fff'/>");
    for (int row = 0; row < races.size(); row += 2) {
      add("<rect y='%d' width='%d' height='%d' fill='#f3f5f7'/>", TOP + ROW * row, WIDTH, ROW);
    }
    for (int decade = lowest; decade <= highest; decade++) {
      add("<path d='M%.1f %dV%d' stroke='#ccd2d8'/>", x(decade), TOP, floor);
      add(
          "<text x='%.1f' y='%d' text-anchor='middle'>%s</text>",
          x(decade), floor + 17, BigDecimal.ONE.scaleByPowerOfTen(decade).toPlainString());
    }
    add(
        "<text x='%d' y='%d' text-anchor='middle'>Nanoseconds for each entity; further left is faster</text>",
        (LEFT + WIDTH - RIGHT) / 2, floor + 39);
    for (int row = 0; row < races.size(); row++) {
      drawRow(races.get(row), TOP + ROW * row + ROW / 2);
    }
    for (int i = 0; i < MARKS.size() && !races.isEmpty(); i++) {
      add(
          "<g transform='translate(%d 36)'>%s<text x='12' y='4'>%s</text></g>",
          LEFT + 120 * i, MARKS.get(i), races.getFirst().engines().get(i).contestant);
    }
    add("</svg>");
    return svg.toString();
  }

  private void drawRow(Race race, int y) {
    add("<text x='10' y='%d'>%s</text>", y + 4, race.workload());
    add(
        "<text x='%d' y='%d' text-anchor='end'>%s</text>",
        LEFT - 14, y + 4, Tables.count(race.size()));
    for (int i = 0; i < MARKS.size(); i++) {
      Cell cell = race.engines().get(i);
      if (cell.isMeasured()) {
        add(
            "<g transform='translate(%.1f %d)'>%s</g>",
            x(Math.log10(cell.nanos())), y, MARKS.get(i));
      }
    }
  }

  private double x(double decade) {
    return LEFT + (WIDTH - LEFT - RIGHT) * (decade - lowest) / (highest - lowest);
  }

  @SuppressWarnings(
      "AnnotateFormatMethod") // The annotation would be this module's only use of its library.
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
