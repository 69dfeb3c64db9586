package fulmar.assets.chart;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.chart.Feature.Kind;
import fulmar.assets.internal.Curves;
import fulmar.assets.roads.Road;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds each text its place, the most important first: the best of many around its feature that
 * touches no sign, runway or other text. A text that has no such place is left out.
 */
final class Placer {
  /** The pens beyond a threshold that its number may take. */
  static final double NUMBER_ROOM = 24;

  private static final int BEARINGS = 24;

  // In pens.
  private static final double GAP = 1.5;
  private static final double STRIDE = 3;
  private static final double FARTHEST = 36;
  private static final double RUNWAY_ROOM = 6;
  private static final double ROAD_CELL = 5;

  /** A text's height in ems, with its descenders and its halo. */
  private static final double TALLNESS = 1.2;

  /** What it costs to lie wholly on roads, taxiways and towns, in pens of distance. */
  private static final double CLUTTER_COST = 45;

  private final Terrain terrain;
  private final Projection view;
  private final double pen;
  private final Area page;
  private final List<Area> taken = new ArrayList<>();
  private final BitSet cluttered = new BitSet();

  Placer(Landscape landscape, List<Feature> features, Projection view, double pen) {
    this.view = view;
    this.pen = pen;
    terrain = landscape.terrain();
    page = new Area(0, 0, view.width(), view.height()).grown(-2 * GAP * pen);
    for (Feature feature : features) {
      take(feature.x(), feature.z(), 2 * Symbols.radius(feature.kind()));
    }
    for (Airport airport : landscape.airports().values()) {
      for (Runway runway :
          airport.kind() == Airport.Kind.AIRPORT ? airport.runways() : List.<Runway>of()) {
        int steps = 1 + (int) (runway.length() / view.metresPerPixel() / (RUNWAY_ROOM * pen));
        for (int i = 0; i <= steps; i++) {
          double along = runway.length() * i / steps;
          take(runway.xAt(along, 0), runway.zAt(along, 0), RUNWAY_ROOM);
        }
      }
    }
    for (Road road : landscape.roads()) {
      road.nodes().forEach(node -> occupy(node.x(), node.z()));
    }
    for (Pavement paved : terrain.pavements()) {
      for (double along = 0;
          along < paved.length();
          along += ROAD_CELL * pen * view.metresPerPixel()) {
        occupy(
            paved.x() + along * StrictMath.sin(paved.heading()),
            paved.z() - along * StrictMath.cos(paved.heading()));
      }
    }
  }

  private void occupy(double x, double z) {
    cluttered.set(cell(view.column(x), view.row(z)));
  }

  private void take(double x, double z, double pens) {
    if (pens > 0) {
      taken.add(Area.about(view.column(x), view.row(z), pens * pen, pens * pen));
    }
  }

  /** Takes the open water that is nearest to a point, for a panel of some size, if there is any. */
  Optional<Area> reserve(double x, double y, double width, double height) {
    Area best = null;
    double least = Double.MAX_VALUE;
    double margin = 22 * pen;
    double stride = 12 * pen;
    for (double top = margin; top + height + margin <= view.height(); top += stride) {
      for (double left = margin; left + width + margin <= view.width(); left += stride) {
        var area = new Area(left, top, left + width, top + height);
        double cost = Curves.length(area.x() - x, area.y() - y);
        if (cost < least && isFree(area.grown(8 * pen)) && shareAbove(area.grown(margin), 0) == 0) {
          best = area;
          least = cost;
        }
      }
    }
    Optional<Area> found = Optional.ofNullable(best);
    found.ifPresent(taken::add);
    return found;
  }

  /** Places the features whose texts have a width in ems. */
  List<Label> place(List<Feature> features, ToDoubleFunction<Feature> ems) {
    List<Label> labels = new ArrayList<>();
    for (Feature feature : features) {
      double size = feature.kind().size() * pen;
      double width = ems.applyAsDouble(feature) * size;
      Area own =
          Area.about(
              view.column(feature.x()),
              view.row(feature.z()),
              width + 2 * GAP * pen,
              TALLNESS * size);
      Area best = width > 0 && page.overlaps(own) ? best(feature, own) : null;
      if (best != null) {
        taken.add(best);
        labels.add(new Label(feature, best.x(), best.y(), size, width));
      }
    }
    return labels;
  }

  private @Nullable Area best(Feature feature, Area own) {
    if (feature.kind() == Kind.SOUNDING) {
      return isFree(own.grown(3 * GAP * pen)) ? own : null;
    }
    boolean island = feature.kind() == Kind.ISLAND;
    boolean threshold = feature.kind() == Kind.RUNWAY_END;
    double spread = feature.radius() / view.metresPerPixel() / pen;
    double farthest =
        threshold ? NUMBER_ROOM / 2 : island ? 2.5 * spread + FARTHEST : spread + FARTHEST;
    Area best = null;
    double least = Double.MAX_VALUE;
    for (double away = Symbols.radius(feature.kind());
        away <= farthest;
        away += island ? 3 * STRIDE : STRIDE) {
      for (int i = 0; i < (threshold ? 1 : BEARINGS); i++) {
        double bearing = threshold ? feature.heading() + Math.PI : i * Math.TAU / BEARINGS;
        Area area = beside(own, bearing, away * pen);
        // Readers look first to the right of a sign, and above it.
        double cost = away / (1 + spread / 40) - 2.5 * StrictMath.sin(bearing + 0.4);
        if (cost < least && isFree(island ? area.grown(own.height() / 2) : area)) {
          cost +=
              island
                  ? 400 * shareAbove(area.grown(4 * pen), Terrain.SEA_FLOOR / 2)
                  : CLUTTER_COST * clutter(area);
          best = cost < least ? area : best;
          least = Math.min(least, cost);
        }
      }
    }
    return best;
  }

  /** Moves a box along a bearing until its edge is so far from where its middle was. */
  private static Area beside(Area area, double bearing, double away) {
    double east = StrictMath.sin(bearing);
    double south = -StrictMath.cos(bearing);
    double most = Math.max(Math.abs(east), Math.abs(south));
    return area.moved(
        east * away + east / most * area.width() / 2,
        south * away + south / most * area.height() / 2);
  }

  private boolean isFree(Area area) {
    for (Area other : taken) {
      if (area.overlaps(other)) {
        return false;
      }
    }
    return page.contains(area);
  }

  private double shareAbove(Area area, double height) {
    return share(
        area, 2 * ROAD_CELL, (x, y) -> terrain.height(view.x(x), view.z(y)) > height ? 1 : 0);
  }

  private double clutter(Area area) {
    return share(
        area,
        ROAD_CELL,
        (x, y) -> cluttered.get(cell(x, y)) ? 1 : terrain.layer(Layer.BUILT, view.x(x), view.z(y)));
  }

  private double share(Area area, double pens, DoubleBinaryOperator test) {
    double sum = 0;
    int count = 0;
    for (double y = area.top(); y <= area.bottom(); y += pens * pen) {
      for (double x = area.left(); x <= area.right(); x += pens * pen) {
        sum += test.applyAsDouble(x, y);
        count++;
      }
    }
    return sum / count;
  }

  private int cell(double x, double y) {
    double side = ROAD_CELL * pen;
    int columns = (int) (view.width() / side) + 1;
    int row = (int) (Math.clamp(y, 0, view.height()) / side);
    return row * columns + (int) (Math.clamp(x, 0, view.width()) / side);
  }
}
