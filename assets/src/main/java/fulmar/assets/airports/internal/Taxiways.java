package fulmar.assets.airports.internal;

import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Stand;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Surface;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns straight centre lines into paving. Wherever two meet, a curve joins them in each direction
 * that an aircraft can turn, and so makes the fillets too.
 */
final class Taxiways {
  /** Metres by which a line may stop short of another, and still meet it. */
  private static final double SLACK = 3;

  private static final double LEAST_TURN = Math.toRadians(4);
  private static final double SHARPEST_TURN = Math.toRadians(125);

  // Radii of curves, in taxiway widths.
  private static final double RADIUS = 1.8;
  private static final double RADIUS_PAST_RUNWAY_EDGE = 1.2;
  private static final double TIGHTEST = 0.7;

  /** A gentle turn is no shorter than this many widths on each side of its corner. */
  private static final double SWEEP = 2.4;

  private static final double HOLD_DEPTH = 2.1;

  /** What a line is the middle of. */
  private enum Role {
    RUNWAY,
    TAXIWAY,
    LEAD_IN
  }

  /** A centre line, with the part of it that curves have not replaced. */
  private static final class Line {
    final Role role;
    final Runway axes;
    double from;
    double to;

    Line(Role role, Runway axes) {
      this.role = role;
      this.axes = axes;
      to = axes.length();
    }

    /** Returns how far along this line the other crosses it; not finite if they are parallel. */
    double meets(Line other) {
      double start = other.axes.across(axes.x(), axes.z());
      return start / (start - other.axes.across(axes.xAt(1, 0), axes.zAt(1, 0)));
    }

    boolean reaches(double along) {
      return along > -SLACK && along < axes.length() + SLACK;
    }

    double room(double along, int way) {
      return way > 0 ? axes.length() - along : along;
    }

    /** Cuts it back from the end that lies at a junction, if one does. */
    void trim(double along, double metres) {
      from = along < SLACK ? along + metres : from;
      to = along > axes.length() - SLACK ? along - metres : to;
    }
  }

  private final List<Line> lines = new ArrayList<>();

  Taxiways(List<Runway> runways) {
    runways.forEach(runway -> lines.add(new Line(Role.RUNWAY, runway)));
  }

  /** Adds a straight piece of taxiway. */
  void add(Pavement straight) {
    lines.add(new Line(Role.TAXIWAY, axes(straight)));
  }

  /** Leads a stand to the nearest taxiway behind it, or else gives it a short line of its own. */
  void leadInto(Stand stand, Surface surface) {
    double span = stand.span();
    var back = new Runway(stand.x(), stand.z(), stand.heading(), 0, 0, 0, surface);
    var probe = new Line(Role.LEAD_IN, back);
    double behind =
        lines.stream()
            .filter(line -> line.role == Role.TAXIWAY && line.reaches(line.meets(probe)))
            .mapToDouble(line -> -probe.meets(line))
            .filter(metres -> metres > 0 && metres < 60 + 2 * span)
            .min()
            .orElse(0.6 * span);
    double x = back.xAt(-behind, 0);
    double z = back.zAt(-behind, 0);
    double length = behind + 0.42 * span;
    double width = Math.min(4 + 0.25 * span, 15);
    lines.add(new Line(Role.LEAD_IN, new Runway(x, z, stand.heading(), length, width, 0, surface)));
  }

  /** Returns the curves, the straights between them, and the holding points. */
  List<Pavement> pave() {
    var paved = new ArrayList<Pavement>();
    for (int i = 0; i < lines.size(); i++) {
      for (Line earlier : lines.subList(0, i)) {
        join(earlier, lines.get(i), paved);
      }
    }
    for (Line line : lines) {
      if (line.role != Role.RUNWAY && line.to > line.from) {
        paved.add(piece(Pavement.Use.TAXIWAY, line.axes, line.from, line.to));
      }
      if (line.role == Role.TAXIWAY && line.axes.surface().sealed()) {
        lines.stream().filter(l -> l.role == Role.RUNWAY).forEach(l -> hold(line, l.axes, paved));
      }
    }
    return paved;
  }

  private static void join(Line a, Line b, List<Pavement> paved) {
    double onA = a.meets(b);
    double onB = b.meets(a);
    if (b.role == Role.RUNWAY || a.role == Role.LEAD_IN || !a.reaches(onA) || !b.reaches(onB)) {
      return;
    }
    double width = Math.min(a.axes.width(), b.axes.width());
    double radius =
        a.role == Role.RUNWAY
            ? a.axes.width() / 2 + RADIUS_PAST_RUNWAY_EDGE * width
            : RADIUS * width;
    var tangents = new ArrayList<Double>();
    for (int ways = 0; ways < 4; ways++) {
      int wayA = ways < 2 ? 1 : -1;
      int wayB = ways % 2 == 0 ? 1 : -1;
      double inward = a.axes.heading() + (wayA > 0 ? Math.PI : 0);
      double outward = b.axes.heading() + (wayB > 0 ? 0 : Math.PI);
      double bend = StrictMath.IEEEremainder(outward - inward, Math.TAU);
      double spread = StrictMath.tan(Math.abs(bend) / 2);
      double room = Math.min(a.room(onA, wayA), b.room(onB, wayB));
      double tangent =
          Math.min(Math.max(radius * spread, spread < 0.6 ? SWEEP * width : 0), 0.6 * room);
      if (Math.abs(bend) > LEAST_TURN
          && Math.abs(bend) < SHARPEST_TURN
          && tangent > Math.max(TIGHTEST * width * spread, SLACK)) {
        tangents.add(tangent);
        paved.add(
            new Pavement(
                Pavement.Use.TAXIWAY,
                a.axes.xAt(onA + wayA * tangent, 0),
                a.axes.zAt(onA + wayA * tangent, 0),
                inward + bend / 2,
                2 * tangent * StrictMath.cos(bend / 2),
                width,
                a.axes.surface().sealed() ? b.axes.surface() : a.axes.surface(),
                bend));
      }
    }
    // The curves replace a corner, and the foot of a square tee. Elsewhere that would leave a hole.
    boolean corner = tangents.size() == 1 && endsAt(a, onA) && endsAt(b, onB);
    boolean tee = tangents.size() == 2 && Math.abs(tangents.get(0) - tangents.get(1)) < 1;
    if (corner || tee) {
      a.trim(onA, tangents.getFirst());
      b.trim(onB, tangents.getFirst());
    }
  }

  private static boolean endsAt(Line line, double along) {
    return line.role != Role.RUNWAY && Math.min(line.room(along, 1), line.room(along, -1)) < SLACK;
  }

  /** Marks where a taxiway comes within a runway's strip, on either side. */
  private static void hold(Line taxiway, Runway runway, List<Pavement> paved) {
    Runway line = taxiway.axes;
    double distance = runway.length() < 800 ? 30 : runway.length() < 1800 ? 50 : 75;
    double start = runway.across(line.x(), line.z());
    double drift = runway.across(line.xAt(1, 0), line.zAt(1, 0)) - start;
    for (int side = -1; side <= 1; side += 2) {
      double at = (side * distance - start) / drift;
      double abeam = runway.along(line.xAt(at, 0), line.zAt(at, 0));
      if (at > taxiway.from && at < taxiway.to && abeam > 0 && abeam < runway.length()) {
        boolean inward = side * drift < 0;
        double from = inward ? at : line.length() - at;
        paved.add(
            piece(Pavement.Use.HOLD, inward ? line : line.reciprocal(), from, from + HOLD_DEPTH));
      }
    }
  }

  private static Pavement piece(Pavement.Use use, Runway line, double from, double to) {
    return new Pavement(
        use,
        line.xAt(from, 0),
        line.zAt(from, 0),
        line.heading(),
        to - from,
        line.width(),
        line.surface());
  }

  /** Returns a pavement as a runway, for the sake of its axes. */
  static Runway axes(Pavement p) {
    return new Runway(p.x(), p.z(), p.heading(), p.length(), p.width(), 0, p.surface());
  }
}
