package fulmar.systems.traffic;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Stand;
import fulmar.systems.autopilot.Airways;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.traffic.TaxiMap.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** An airport as its traffic sees it. A set of its runways is a bit for each. */
final class Field {
  private static final double NEVER = Double.POSITIVE_INFINITY;

  // The metres of taxiing that are worth turning a metre of span round on a runway, a metre a
  // second
  // of tailwind, and each metre by which a stand is wider than it need be.
  private static final double TURNING_ROUND = 130;
  private static final double PER_TAILWIND = 600;
  private static final double PER_SPARE_METRE = 60;

  /** The multiple of its run that an aircraft wants ahead of it. */
  private static final double RUN_MARGIN = 1.2;

  /** Metres along the centre line in which it straightens up, beside its own length. */
  private static final double LINING_UP = 15;

  /** Metres of span from which an aircraft turns too wide for a stand's line, and is towed in. */
  private static final double TOWED_IN = 50;

  /** Two runways that come within so many metres are used as one. */
  private static final double CROSSING = 60;

  // An approach: the most seconds out, its width and height for each metre out and at the
  // threshold,
  // and the cosine of the most that a track may be off.
  private static final double APPROACH_SECONDS = 80;
  private static final double FUNNEL = 0.2;
  private static final double THROAT = 80;
  private static final double INBOUND = 0.8;

  /** A way to a stand. */
  record Arrival(TaxiLine line, int stand) {}

  final int index;
  final Airport airport;

  /** Each runway, and then the same from its other end. */
  private final Lane[] ends;

  private final int[] crossed;
  private final Fairway fairway;
  private @Nullable TaxiMap taxiways;

  Field(int index, Airport airport, Fairway fairway) {
    this.fairway = fairway;
    this.index = index;
    this.airport = airport;
    ends =
        airport.runways().stream()
            .map(runway -> Lane.of(runway.pavement()))
            .flatMap(lane -> Stream.of(lane, lane.reversed()))
            .toArray(Lane[]::new);
    crossed = new int[Math.min(airport.runways().size(), Integer.SIZE)];
    for (int i = 0; i < crossed.length; i++) {
      Lane lane = ends[2 * i];
      for (double along = 0; along < lane.length(); along += CROSSING / 2) {
        crossed[i] |= runwaysAt(lane.xAt(along), lane.zAt(along), CROSSING);
      }
    }
  }

  TaxiMap taxiways() {
    if (taxiways == null) {
      taxiways = new TaxiMap(airport);
    }
    return taxiways;
  }

  boolean isDock() {
    return airport.kind() == Airport.Kind.DOCK;
  }

  Stand stand(int stand) {
    return airport.stands().get(stand);
  }

  /** Whether a type can stand there. */
  boolean takes(int stand, Kind kind) {
    return kind.model().spec().span() <= stand(stand).span()
        && !kind.model().glider()
        && Start.objection(airport, kind.model().spec()).isEmpty();
  }

  boolean takesAnywhere(Kind kind) {
    return IntStream.range(0, airport.stands().size()).anyMatch(stand -> takes(stand, kind));
  }

  /** Whether it can also come and go. At a dock, only the mooring off the jetty's head has room. */
  boolean serves(int stand, Kind kind) {
    return takes(stand, kind)
        && (isDock() ? stand == airport.stands().size() - 1 : taxiways().stand(stand).isPresent());
  }

  /** Returns the runways whose edges are within a margin of a place. */
  int runwaysAt(double x, double z, double margin) {
    int runways = 0;
    for (int i = 0; i < crossed.length; i++) {
      runways |= ends[2 * i].covers(x, z, margin) ? 1 << i : 0;
    }
    return runways;
  }

  /** Returns some runways, with those that cross them. */
  int withCrossing(int runways) {
    int all = runways;
    for (int i = 0; i < crossed.length; i++) {
      all |= (runways >> i & 1) != 0 ? crossed[i] : 0;
    }
    return all;
  }

  /** Returns the seconds in which an aircraft will reach one of some runways, or infinity. */
  double secondsTo(int runways, Blip blip) {
    double soonest = NEVER;
    for (int i = 0; i < 2 * crossed.length && !blip.onGround; i++) {
      Lane end = ends[i];
      double out = -end.along(blip.x, blip.z);
      double closing = blip.velocityX * end.east() + blip.velocityZ * end.south();
      double room = THROAT + FUNNEL * Math.max(0, out);
      if ((runways >> (i / 2) & 1) != 0
          && out > -end.length() / 2
          && closing > INBOUND * blip.speed()
          && out < APPROACH_SECONDS * closing
          && end.aside(blip.x, blip.z) < room
          && blip.y - airport.runways().get(i / 2).elevation() < room) {
        soonest = Math.min(soonest, Math.max(0, out) / closing);
      }
    }
    return soonest;
  }

  /** Returns the way from a stand to the handiest of some take-offs. */
  Optional<TaxiLine> outbound(
      int stand, Kind kind, List<Airways.Run> runs, DoubleBinaryOperator toll) {
    if (isDock()) {
      return runs.stream()
          .min(Comparator.comparingDouble(Airways.Run::tailwind))
          .map(
              run ->
                  fairway.out(
                      stand(stand),
                      Lane.of(run.runway().pavement()),
                      RUN_MARGIN * run.metres(),
                      kind.span()));
    }
    TaxiMap map = taxiways();
    Map<Node, TaxiLine.Push> pushes = map.stand(stand).map(map::pushes).orElse(Map.of());
    double liningUp = LINING_UP + kind.span();
    List<Node> way =
        map.search(
            node -> pushes.containsKey(node) ? 0 : NEVER,
            node -> takingOff(node, runs, liningUp),
            kind.span(),
            toll);
    if (way.isEmpty()) {
      return Optional.empty();
    }
    List<Vector2d> points = new ArrayList<>();
    TaxiMap.trace(way, points);
    Node last = way.getLast();
    points.add(
        new Vector2d(last.lane.xAt(last.along + liningUp), last.lane.zAt(last.along + liningUp)));
    return Optional.of(
        TaxiLine.through(points, Objects.requireNonNull(pushes.get(way.getFirst()))));
  }

  private static double takingOff(Node node, List<Airways.Run> runs, double liningUp) {
    for (int i = 0; node.onRunway && i < runs.size(); i++) {
      Airways.Run run = runs.get(i);
      if (Vector2d.distance(run.runway().x(), run.runway().z(), node.lane.x(), node.lane.z()) < 1
          && node.along + liningUp + RUN_MARGIN * run.metres() < node.lane.length()) {
        return PER_TAILWIND * Math.max(0, run.tailwind());
      }
    }
    return NEVER;
  }

  /**
   * Returns the way from where an aircraft has stopped on a runway to the handiest of some stands.
   */
  Optional<Arrival> inbound(Blip from, List<Integer> stands, DoubleBinaryOperator toll) {
    if (isDock()) {
      return stands.stream()
          .findFirst()
          .map(i -> new Arrival(fairway.in(from, ends[0], stand(i)), i));
    }
    TaxiMap map = taxiways();
    var spare = new double[map.nodes.size()];
    Arrays.fill(spare, NEVER);
    for (int stand : stands) {
      map.stand(stand).ifPresent(node -> spare[node.id] = PER_SPARE_METRE * stand(stand).span());
    }
    List<Node> way =
        map.search(node -> leaving(node, from), node -> spare[node.id], from.span, toll);
    if (way.isEmpty()) {
      return Optional.empty();
    }
    Node end = way.getLast();
    int taxied = way.size();
    TaxiLine.Push tow = TaxiLine.Push.NONE;
    for (int i = way.size() - 2; from.span > TOWED_IN && i > 0 && taxied == way.size(); i--) {
      Lane lane = way.get(i).lane;
      if (lane.curvature() != 0) {
        double straight = Vector2d.distance(way.get(i).x, way.get(i).z, end.x, end.z);
        tow = new TaxiLine.Push(lane, straight);
        taxied = i;
      }
    }
    List<Vector2d> points = new ArrayList<>(List.of(new Vector2d(from.x, from.z)));
    TaxiMap.trace(way.subList(0, taxied), points);
    TaxiLine line = TaxiLine.through(points, tow);
    return stands.stream()
        .filter(i -> map.stand(i).equals(Optional.of(end)))
        .findFirst()
        .map(i -> new Arrival(line, i));
  }

  private static double leaving(Node node, Blip from) {
    double ahead = node.along - node.lane.along(from.x, from.z);
    if (!node.onRunway || !node.lane.covers(from.x, from.z, CROSSING) || ahead < 0) {
      return NEVER;
    }
    boolean back = Trig.cos(node.lane.heading() - from.heading) < 0;
    // Turning round takes room of its own.
    return back && ahead < from.span ? NEVER : 2 * ahead + (back ? TURNING_ROUND * from.span : 0);
  }
}
