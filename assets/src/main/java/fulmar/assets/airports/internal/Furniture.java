package fulmar.assets.airports.internal;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Lamp;
import fulmar.assets.airports.Runway;
import fulmar.assets.internal.Curves;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Model;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The small things of an airfield: what carries its lamps, its signs, and a strip's markers. */
final class Furniture {
  private static final double MARKER_SPACING = 30;

  /** What stands within one square of this many metres becomes one prop. */
  private static final double TILE = 192;

  /** A prop being built, about the first thing that was put in its square. */
  private record Group(Kit kit, double x, double y, double z) {}

  private final Terrain terrain;
  private final Map<List<Long>, Group> groups = new LinkedHashMap<>();

  /** That of the group which is being added to. */
  private Kit kit = new Kit(Palette.YELLOW);

  Furniture(Terrain terrain) {
    this.terrain = terrain;
  }

  List<Prop> props(Airport airport) {
    List<Lamp> lamps = Lamp.at(airport, terrain);
    for (int i = 0; i < lamps.size(); i++) {
      Lamp lamp = lamps.get(i);
      int last = i;
      while (last + 1 < lamps.size() && inOneBar(lamps.get(last), lamps.get(last + 1))) {
        last++;
      }
      carry(lamp, lamps.get(last));
      i = last;
    }
    for (Runway runway : airport.runways()) {
      if (runway.surface() == Surface.WATER) {
        buoys(runway, lamps);
      } else if (!runway.surface().sealed()) {
        markers(runway);
      }
    }
    airport.taxiways().stream().filter(p -> p.use() == Pavement.Use.HOLD).forEach(this::signs);
    return groups.values().stream()
        .map(g -> new Prop(new Model("airfield-furniture", g.kit.parts()), g.x, g.y, g.z, 0))
        .filter(prop -> !prop.model().parts().isEmpty())
        .toList();
  }

  private static boolean inOneBar(Lamp a, Lamp b) {
    return a.kind() == Lamp.Kind.APPROACH
        && b.kind() == Lamp.Kind.APPROACH
        && Curves.length(a.x() - b.x(), a.z() - b.z()) < 3;
  }

  private void carry(Lamp first, Lamp last) {
    double x = (first.x() + last.x()) / 2;
    double z = (first.z() + last.z()) / 2;
    double drop = first.y() - terrain.height(x, z);
    double half = Curves.length(first.x() - x, first.z() - z);
    at(
        x,
        first.y(),
        z,
        first.heading(),
        () -> {
          switch (first.kind()) {
            case APPROACH -> barrette(half, drop);
            case PAPI -> {
              kit.matte(Palette.ORANGE).box(-0.5, -0.2, -1.1, 0.5, 0.2, -0.1);
              kit.matte(Palette.DARK)
                  .box(-0.42, -0.13, -0.1, 0.42, 0.13, -0.07)
                  .box(-0.3, -drop - 0.3, -0.8, 0.3, -0.2, -0.4);
            }
            case FLOOD -> {
              kit.matte(Palette.SILVER).drum(0, 0, -drop, 0.35, 0.3, 0.14);
              kit.matte(Palette.TIN).block(1.4, 0.4, 0.3, 0.8);
            }
            default -> {}
          }
        });
  }

  /**
   * A bar on legs, which become trestles where the ground falls away. Lamps in paving have none.
   */
  private void barrette(double half, double drop) {
    if (drop < 0.3) {
      return;
    }
    double leg = 0.05 + 0.008 * drop;
    kit.matte(Palette.YELLOW).box(-half - 0.2, -0.26, -0.08, half + 0.2, -0.14, 0.08);
    Kit.bays(
        half,
        7,
        x -> {
          double spread = drop > 4 ? 0.06 * drop : 0;
          kit.rod(x, -0.2, 0, x - spread, -drop - 3, 0, leg);
          if (spread > 0) {
            kit.rod(x, -0.2, 0, x + spread, -drop - 3, 0, leg)
                .rod(x, -0.2, 0, x, -drop - 3, -2 * spread, leg);
          }
        });
  }

  private void buoys(Runway lane, List<Lamp> lamps) {
    for (Lamp lamp : lamps) {
      double across = lane.across(lamp.x(), lamp.z());
      if (lamp.kind() == Lamp.Kind.BUOY && Math.abs(Math.abs(across) - lane.width() / 2) < 2) {
        Color colour = across < 0 ? Palette.RED : Palette.YELLOW;
        at(lamp.x(), 0, lamp.z(), 0, () -> Waterfront.buoy(kit, colour));
      }
    }
  }

  /** Low boards along both edges, and across at each corner. They are orange on snow. */
  private void markers(Runway runway) {
    Color colour = runway.surface() == Surface.SNOW ? Palette.ORANGE : Palette.WHITE;
    int count = (int) Math.ceil(runway.length() / MARKER_SPACING);
    for (int i = 0; i <= count; i++) {
      double along = runway.length() * i / count;
      for (int side = -1; side <= 1; side += 2) {
        double across = side * (runway.width() / 2 + 2.2);
        marker(runway, along, across, 0, colour);
        if (i == 0 || i == count) {
          marker(runway, along, across + side * 2.6, Math.PI / 2, Palette.ORANGE);
          marker(runway, along, across + side * 6, Math.PI / 2, colour);
        }
      }
    }
  }

  private void marker(Runway runway, double along, double across, double turn, Color colour) {
    double x = runway.xAt(along, across);
    double z = runway.zAt(along, across);
    Surface under = terrain.surface(x, z);
    boolean taxiway = under.sealed() || (under == Surface.DIRT && crossesTaxiway(x, z));
    if (!taxiway) {
      at(
          x,
          terrain.height(x, z),
          z,
          runway.heading() + turn,
          () -> kit.matte(colour).prism(-1.4, 1.4, -0.75, -0.25, 0.75, -0.25, 0, 0.42));
    }
  }

  private boolean crossesTaxiway(double x, double z) {
    return terrain.pavements().stream()
        .anyMatch(
            p ->
                Math.abs(p.x() - x) + Math.abs(p.z() - z) < 2 * p.length() + p.width()
                    && Footprint.of(p).grown(p.bulge()).distance(x, z) == 0);
  }

  /** A red board on each side of a holding point. */
  private void signs(Pavement hold) {
    Runway axes = Taxiways.axes(hold);
    for (int side = -1; side <= 1; side += 2) {
      double x = axes.xAt(0, side * (hold.width() / 2 + 9));
      double z = axes.zAt(0, side * (hold.width() / 2 + 9));
      if (!terrain.surface(x, z).sealed()) {
        at(
            x,
            terrain.height(x, z),
            z,
            hold.heading(),
            () -> {
              kit.matte(Palette.DARK).block(1.6, 0.12, -0.2, 0.85);
              kit.matte(Palette.RED).box(-0.7, 0.2, 0, 1.5, 0.78, 0.14);
              kit.matte(Palette.YELLOW).box(-1.5, 0.2, -0.14, -0.85, 0.78, 0.14);
            });
      }
    }
  }

  private void at(double x, double y, double z, double heading, Runnable build) {
    Group group =
        groups.computeIfAbsent(
            List.of(Math.round(x / TILE), Math.round(z / TILE)),
            _ -> new Group(new Kit(Palette.YELLOW), x, Math.max(terrain.height(x, z), 0), z));
    kit = group.kit;
    kit.at(x - group.x, y - group.y, z - group.z, heading, build);
  }
}
