package fulmar.systems.hud;

import fulmar.assets.content.Id;
import fulmar.assets.text.Translations;
import fulmar.ecs.Body;
import fulmar.ecs.Selection;
import fulmar.systems.cabin.Cabin;
import fulmar.systems.cabin.Lapse;
import fulmar.systems.ground.Arrival;
import fulmar.systems.ground.Logbook;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;
import java.util.List;

/** The card that follows each landing, with its figures, their marks and the flight's score. */
final class LandingReport {
  private static final float SHOWN_SECONDS = 15;
  private static final float FADE_SECONDS = 0.4f;

  private static final float WIDTH = 400;
  private static final float PADDING = 26;
  private static final float INNER = WIDTH - 2 * PADDING;
  private static final float TOP = Theme.MARGIN + 170;
  private static final float HEAD = 128;
  private static final float ROW_HEIGHT = 56;
  private static final float LAPSE_HEIGHT = 32;
  private static final float RING = 42;

  /** The words for a landing's mark, from the worst, and the marks from which each applies. */
  private static final List<String> VERDICTS =
      List.of("report.rough", "report.fair", "report.good", "report.perfect");

  private static final List<Float> VERDICT_MARKS = List.of(0f, 0.5f, 0.75f, 0.97f);

  /** Metres from the centreline that count as on it. */
  private static final float CENTRED = 0.5f;

  private final List<String> airports;
  private float seconds;
  private boolean arrived;
  private Arrival arrival = Arrival.NONE;
  private int airport;
  private int wire;
  private int bounces;
  private int lapses;
  private int score;
  private float sink;
  private float centreline;
  private float point;
  private float comfort;
  private float landing;
  private float sinkMark;
  private float centrelineMark;
  private float pointMark;

  LandingReport(List<Id> airportIds, Translations translations) {
    airports =
        airportIds.stream()
            .map(id -> "airport." + id.toString().replace(':', '.'))
            .map(key -> translations.has(key) ? key : "report.airfield")
            .toList();
  }

  /** Returns what copies the figures here from the player's aircraft. */
  Body reader(Selection player) {
    var arrivals = player.reads(Logbook.ARRIVAL);
    var touchedAt = player.reads(Logbook.TOUCHED_AT);
    var wires = player.reads(Logbook.WIRE);
    var hops = player.reads(Logbook.BOUNCES);
    var sinks = player.reads(Logbook.TOUCHDOWN_SINK);
    var offsets = player.reads(Logbook.CENTRELINE);
    var points = player.reads(Logbook.TOUCHDOWN_POINT);
    var done = player.reads(Cabin.ARRIVED);
    var faults = player.reads(Cabin.LAPSES);
    var scores = player.reads(Cabin.SCORE);
    var comforts = player.reads(Cabin.COMFORT);
    var landings = player.reads(Cabin.LANDING);
    var sinkMarks = player.reads(Cabin.SINK_MARK);
    var centrelineMarks = player.reads(Cabin.CENTRELINE_MARK);
    var pointMarks = player.reads(Cabin.POINT_MARK);
    return rows -> {
      arrived = done.get(0) != 0;
      arrival = Arrival.of(arrivals.get(0));
      airport = touchedAt.get(0);
      wire = wires.get(0);
      bounces = hops.get(0);
      sink = sinks.get(0);
      centreline = offsets.get(0);
      point = points.get(0);
      lapses = faults.get(0);
      score = scores.get(0);
      comfort = comforts.get(0);
      landing = landings.get(0);
      sinkMark = sinkMarks.get(0);
      centrelineMark = centrelineMarks.get(0);
      pointMark = pointMarks.get(0);
    };
  }

  void update(float dt) {
    seconds = arrived ? seconds + dt : 0;
  }

  void draw(Canvas canvas) {
    float shown = Math.min(1, Math.min(seconds, SHOWN_SECONDS - seconds) / FADE_SECONDS);
    if (shown <= 0) {
      return;
    }
    float left = -Theme.MARGIN - WIDTH + 30 * (1 - shown) * (1 - shown);
    int notes = Integer.bitCount(lapses) + Integer.signum(bounces);
    float height = HEAD + (airport < 0 ? 2 : 4) * ROW_HEIGHT + notes * LAPSE_HEIGHT + PADDING / 2;
    canvas.at(Anchor.TOP_RIGHT).colour(Theme.CARD, shown).rectangle(left, TOP, WIDTH, height, 22);
    left += PADDING;
    head(canvas, left, shown);

    float y = TOP + HEAD;
    y =
        row(
            canvas.arg(Gauges.FEET_PER_METRE * 60 * sink),
            left,
            y,
            "report.sink",
            "hud.sinking",
            sinkMark,
            shown);
    if (airport >= 0) {
      String side =
          Math.abs(centreline) < CENTRED
              ? "report.centred"
              : centreline > 0 ? "report.right" : "report.left";
      y =
          row(
              canvas.arg(Math.abs(centreline)),
              left,
              y,
              "report.centreline",
              side,
              centrelineMark,
              shown);
      String place = wire > 0 ? "report.wire" : point < 0 ? "report.short" : "report.along";
      y =
          row(
              canvas.arg(wire > 0 ? wire : Math.abs(point)),
              left,
              y,
              "report.point",
              place,
              pointMark,
              shown);
    }
    y = row(canvas.arg(100 * comfort), left, y, "report.comfort", "hud.percent", comfort, shown);

    canvas.colour(Theme.CAUTION, shown).align(Align.LEFT).bold(false).size(19).box(INNER, 1);
    if (bounces > 0) {
      canvas.arg(bounces).text("report.bounces", left, y + LAPSE_HEIGHT / 3);
      y += LAPSE_HEIGHT;
    }
    for (int i = 0; i < Lapse.ALL.size(); i++) {
      if (Lapse.ALL.get(i).isIn(lapses)) {
        canvas
            .align(Align.LEFT)
            .text(Lapse.ALL.get(i).translationKey(), left, y + LAPSE_HEIGHT / 3);
        canvas
            .align(Align.RIGHT)
            .arg(-Lapse.POINTS)
            .text("report.points", left + INNER, y + LAPSE_HEIGHT / 3);
        y += LAPSE_HEIGHT;
      }
    }
  }

  private void head(Canvas canvas, float left, float shown) {
    int verdict = 0;
    while (verdict + 1 < VERDICTS.size() && landing >= VERDICT_MARKS.get(verdict + 1)) {
      verdict++;
    }
    boolean whole = arrival == Arrival.WHEELS || arrival == Arrival.WATER;
    canvas.box(INNER - 2 * RING - 16, 1).colour(Theme.TEXT, shown).bold(true).size(29);
    canvas.text(whole ? VERDICTS.get(verdict) : arrival.translationKey(), left, TOP + 50);
    canvas.colour(Theme.LABEL, shown).bold(false).size(20);
    String elsewhere =
        arrival == Arrival.WATER || arrival == Arrival.DITCHED
            ? "report.open-water"
            : "report.off-field";
    canvas.text(airport < 0 ? elsewhere : airports.get(airport), left, TOP + 86);

    float x = left + INNER - RING;
    float y = TOP + 66;
    float counted = score * Math.min(1, seconds);
    canvas.colour(Theme.TRACK, shown).arc(x, y, RING - 3, 6, 0, (float) Math.TAU);
    canvas
        .colour(tint(score / 100f), shown)
        .arc(x, y, RING - 3, 6, 0, (float) Math.TAU * counted / 100);
    canvas.align(Align.CENTRE).box(1.6f * RING, 1).colour(Theme.TEXT, shown).bold(true).size(31);
    canvas.arg(counted).text("report.points", x, y - 6);
    canvas.colour(Theme.LABEL, shown).bold(false).size(12).text("report.score", x, y + 19);
  }

  /**
   * Draws a figure, whose argument has been given, over a bar of its mark. Returns the next top.
   */
  private static float row(
      Canvas canvas, float left, float top, String name, String format, float mark, float shown) {
    canvas.align(Align.RIGHT).box(INNER * 0.56f, 1).colour(Theme.TEXT, shown).bold(true).size(21);
    canvas.text(format, left + INNER, top + 14);
    canvas.align(Align.LEFT).box(INNER * 0.44f, 1).colour(Theme.LABEL, shown).bold(false).size(19);
    canvas.text(name, left, top + 14);
    canvas.colour(Theme.TRACK, shown).rectangle(left, top + 33, INNER, 5, 2.5f);
    canvas.colour(tint(mark), shown).rectangle(left, top + 33, Math.max(5, INNER * mark), 5, 2.5f);
    return top + ROW_HEIGHT;
  }

  private static int tint(float mark) {
    return mark >= 0.7f ? Theme.ACCENT : mark >= 0.35f ? Theme.CAUTION : Theme.DANGER;
  }
}
