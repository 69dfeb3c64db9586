package fulmar.assets.chart;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.internal.Curves;
import fulmar.assets.roads.Road;
import fulmar.assets.structures.Box;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.towns.Building;
import fulmar.assets.world.Landscape;
import java.util.List;

/** Draws what people have made: buildings, roads, bridges and airports. */
final class Works {
  /** Buildings are drawn this much larger than life, in pens, or the small ones would vanish. */
  private static final double BUILDING_GROWTH = 0.35;

  /** How far a runway's centreline is carried on past each threshold, in its own lengths. */
  private static final double APPROACH = 0.55;

  private final Landscape landscape;
  private final Projection view;
  private final double pen;
  private final Pen lines;

  Works(Landscape landscape, Projection view, double pen, Pen lines) {
    this.landscape = landscape;
    this.view = view;
    this.pen = pen;
    this.lines = lines;
  }

  void draw() {
    buildings();
    for (Pavement paved : landscape.terrain().pavements()) {
      if (paved.use() == Pavement.Use.STAND || paved.use() == Pavement.Use.HOLD) {
        continue;
      }
      double x = paved.x() + StrictMath.sin(paved.heading()) * paved.length() / 2;
      double z = paved.z() - StrictMath.cos(paved.heading()) * paved.length() / 2;
      block(x, z, paved.heading(), paved.length(), paved.width(), 0.2);
    }
    lines.ink(Inks.APRON);
    roads();
    runways();
  }

  private void buildings() {
    for (Building building : landscape.buildings()) {
      for (Box mass : building.masses()) {
        block(mass.x(), mass.z(), mass.heading(), mass.length(), mass.width(), BUILDING_GROWTH);
      }
    }
    lines.ink(Inks.BUILDING, 0.85);
  }

  private void block(
      double x, double z, double heading, double length, double width, double growth) {
    double scale = view.metresPerPixel();
    lines.block(
        view.column(x),
        view.row(z),
        heading,
        length / scale + growth * pen,
        width / scale + growth * pen);
  }

  /** Every casing goes down before any filling, so that junctions are open. */
  private void roads() {
    for (Road road : landscape.roads()) {
      RoadStyle style = RoadStyle.of(road.kind());
      if (style.casing > 0) {
        stroke(road, style.width + 2 * style.casing, false);
      }
    }
    lines.ink(RoadStyle.CASING, 0.85);
    landscape.roads().forEach(this::bridges);
    for (RoadStyle style : RoadStyle.values()) {
      for (Road road : landscape.roads()) {
        if (RoadStyle.of(road.kind()) == style) {
          stroke(road, style.width, style == RoadStyle.TRACK);
        }
      }
      lines.ink(style.colour);
    }
  }

  private void stroke(Road road, double width, boolean dashed) {
    double travelled = 0;
    Road.Node from = road.nodes().getFirst();
    for (Road.Node to : road.nodes()) {
      if (!dashed || (int) (travelled / (RoadStyle.DASH * pen)) % 2 == 0) {
        lines.line(
            view.column(from.x()),
            view.row(from.z()),
            view.column(to.x()),
            view.row(to.z()),
            width * pen);
      }
      travelled += Curves.length(to.x() - from.x(), to.z() - from.z()) / view.metresPerPixel();
      from = to;
    }
  }

  private void bridges(Road road) {
    List<Road.Node> nodes = road.nodes();
    Road.Node start = null;
    for (int i = 0; i < nodes.size(); i++) {
      Road.Node node = nodes.get(i);
      boolean onward = node.bridged() && i < nodes.size() - 1;
      if (start == null && onward) {
        start = node;
      } else if (start != null && !onward) {
        double across = (node.x() - start.x()) / view.metresPerPixel();
        double down = (node.z() - start.z()) / view.metresPerPixel();
        double x = view.column(start.x()) + across / 2;
        double y = view.row(start.z()) + down / 2;
        new Symbols(lines, pen)
            .bridge(
                x,
                y,
                StrictMath.atan2(across, -down),
                Curves.length(across, down),
                RoadStyle.of(road.kind()));
        start = null;
      }
    }
  }

  /** A dock's and a carrier's runways are told by their symbols. */
  private void runways() {
    List<Runway> runways =
        landscape.airports().values().stream()
            .filter(airport -> airport.kind() == Airport.Kind.AIRPORT)
            .flatMap(airport -> airport.runways().stream())
            .toList();
    for (Runway runway : runways) {
      for (Runway end : List.of(runway, runway.reciprocal())) {
        double near = -Placer.NUMBER_ROOM * pen * view.metresPerPixel();
        double far = near - APPROACH * end.length();
        lines.dashes(
            view.column(end.xAt(near, 0)),
            view.row(end.zAt(near, 0)),
            view.column(end.xAt(far, 0)),
            view.row(end.zAt(far, 0)),
            0.7 * pen,
            4 * pen);
      }
    }
    lines.ink(Inks.AIR, 0.5);
    var symbols = new Symbols(lines, pen);
    for (boolean casing : new boolean[] {true, false}) {
      for (Runway runway : runways) {
        double half = runway.length() / 2;
        symbols.runway(
            view.column(runway.xAt(half, 0)),
            view.row(runway.zAt(half, 0)),
            runway.heading(),
            runway.length() / view.metresPerPixel(),
            runway.width() / view.metresPerPixel(),
            runway.surface().sealed(),
            casing);
      }
    }
  }
}
