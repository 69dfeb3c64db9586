package fulmar.systems.hud;

import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Runway;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Selection;
import fulmar.systems.cabin.Cabin;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.ground.Arrival;
import fulmar.systems.ground.Logbook;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The resource that remembers the player's last landing, and the crash while there is one. */
final class Debrief {
  /** Seconds for which a landing's card shows. */
  static final float CARD_SECONDS = 15;

  /** The words for a landing's mark, from the worst, and the marks from which each applies. */
  private static final List<String> VERDICTS =
      List.of("report.rough", "report.fair", "report.good", "report.perfect");

  private static final List<Float> VERDICT_MARKS = List.of(0f, 0.5f, 0.75f, 0.97f);

  /** Metres off a runway that a radian of crossing it counts as, to choose where two meet. */
  private static final double ASKEW = 160;

  /** NONE until there has been a landing. */
  Arrival arrival = Arrival.NONE;

  /** The runway as it is charted, from the threshold that was flown over. Null away from any. */
  @Nullable Runway runway;

  int wire;
  int bounces;
  int lapses;
  int score;

  /** Metres a second, at the touch. */
  float sink;

  // Metres from the centreline and the threshold at the touch, and where it had slowed to a taxi.
  float centreline;
  float point;
  float slowedAt;

  // From 0 to 1.
  float comfort;
  float landing;
  float sinkMark;
  float centrelineMark;
  float pointMark;

  Crash crash = Crash.NONE;

  // The last moment before a crash.
  float lastSpeed;
  float lastClimb;
  float lastPitch;
  float lastBank;

  /** Since the arrival, or the crash. */
  float seconds;

  private final List<List<Runway>> ends;
  private final List<String> names;
  private int airport = -1;
  private boolean arrived;
  private @Nullable Runway touched;
  private float touchedPoint;

  Debrief(Landscape landscape) {
    ends =
        landscape.airports().values().stream()
            .map(each -> each.runways().stream().flatMap(end -> Stream.of(end, end.reciprocal())))
            .map(Stream::toList)
            .toList();
    names =
        landscape.airports().ids().stream()
            .map(id -> "airport." + id.toString().replace(':', '.'))
            .toList();
  }

  /** Returns what copies the figures here from the player's aircraft, once it has arrived. */
  Body reader(Access access, Selection player, Readings readings) {
    Airports airports = access.resource(Airports.class);
    var touchedAt = player.reads(Logbook.TOUCHED_AT);
    var points = player.reads(Logbook.TOUCHDOWN_POINT);
    Body figures = figures(player);
    return rows -> {
      int at = touchedAt.get(0);
      if (at < 0) {
        touched = null;
      } else if (touched == null || points.get(0) != touchedPoint) {
        touched = runwayUnder(readings, at, airports.placement(at));
        touchedPoint = points.get(0);
      }
      if (readings.arrived && !readings.crashed()) {
        figures.run(rows);
      }
      if (readings.arrived && !arrived) {
        airport = at;
        runway = touched;
        slowedAt = touched == null ? 0 : along(touched, readings, airports.placement(at));
        seconds = 0;
      }
    };
  }

  private Body figures(Selection player) {
    var arrivals = player.reads(Logbook.ARRIVAL);
    var wires = player.reads(Logbook.WIRE);
    var hops = player.reads(Logbook.BOUNCES);
    var sinks = player.reads(Logbook.TOUCHDOWN_SINK);
    var offsets = player.reads(Logbook.CENTRELINE);
    var points = player.reads(Logbook.TOUCHDOWN_POINT);
    var faults = player.reads(Cabin.LAPSES);
    var scores = player.reads(Cabin.SCORE);
    var comforts = player.reads(Cabin.COMFORT);
    var landings = player.reads(Cabin.LANDING);
    var sinkMarks = player.reads(Cabin.SINK_MARK);
    var centrelineMarks = player.reads(Cabin.CENTRELINE_MARK);
    var pointMarks = player.reads(Cabin.POINT_MARK);
    return _ -> {
      arrival = Arrival.of(arrivals.get(0));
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

  private Runway runwayUnder(Readings readings, int at, Placement placement) {
    double x = placement.chartX(readings.x, readings.z);
    double z = placement.chartZ(readings.x, readings.z);
    List<Runway> all = ends.get(at);
    Runway best = all.getFirst();
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < all.size(); i++) {
      Runway end = all.get(i);
      double askew = Math.abs(Trig.wrap(readings.heading - placement.turn() - end.heading()));
      double off = Math.abs(end.across(x, z)) + ASKEW * askew;
      if (off < least) {
        least = off;
        best = end;
      }
    }
    return best;
  }

  private static float along(Runway end, Readings readings, Placement placement) {
    return (float)
        end.along(
            placement.chartX(readings.x, readings.z), placement.chartZ(readings.x, readings.z));
  }

  /** Follows the flight, after the {@link #reader}. */
  void update(Readings readings, float dt) {
    Crash now = readings.flying ? readings.crash : Crash.NONE;
    seconds = now != crash ? (now == Crash.NONE ? CARD_SECONDS : 0) : seconds + dt;
    crash = now;
    if (readings.flying) {
      arrived = readings.arrived;
    }
    if (readings.flying && crash == Crash.NONE) {
      lastSpeed = readings.airspeed;
      lastClimb = readings.climb;
      lastPitch = readings.pitch;
      lastBank = readings.bank;
    }
  }

  /** Whether the landing is so recent that its card shows. */
  boolean isFresh() {
    return arrived && arrival != Arrival.NONE && seconds < CARD_SECONDS;
  }

  /** The key of a word for the landing. */
  String verdict() {
    int verdict = 0;
    while (verdict + 1 < VERDICTS.size() && landing >= VERDICT_MARKS.get(verdict + 1)) {
      verdict++;
    }
    boolean whole = arrival == Arrival.WHEELS || arrival == Arrival.WATER;
    return whole ? VERDICTS.get(verdict) : arrival.translationKey();
  }

  /** The key of the name of its place. */
  String place() {
    boolean afloat = arrival == Arrival.WATER || arrival == Arrival.DITCHED;
    return airport >= 0 ? names.get(airport) : afloat ? "report.open-water" : "report.off-field";
  }
}
