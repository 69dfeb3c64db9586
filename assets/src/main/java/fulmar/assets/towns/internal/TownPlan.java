package fulmar.assets.towns.internal;

import fulmar.assets.internal.Polyline;
import fulmar.assets.mesh.Color;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.towns.Town;
import java.util.ArrayList;
import java.util.List;

/**
 * What one file under {@code towns/} holds. Positions are in world metres.
 *
 * @param outline where it may spread; if empty, about its radius from its centre
 * @param floors the height of the buildings at its centre
 * @param heading where a camp's gate faces, in radians clockwise from north
 * @param homesteads farms and hamlets in a kilometre of the roads around it
 */
public record TownPlan(
    Town town,
    List<Polyline.Point> outline,
    Style style,
    List<Color> roofs,
    List<Color> walls,
    Monument landmark,
    int floors,
    List<Downtown> downtowns,
    List<Quay> quays,
    double heading,
    double homesteads) {
  // A camp's sides, in radii, and the metres before its gate at which the road ends.
  private static final double CAMP_WIDTH = 1.5;
  private static final double CAMP_DEPTH = 0.95;
  private static final double GATE_APPROACH = 30;

  /** A district of towers, which are tallest at its middle. */
  public record Downtown(double x, double z, double radius, int floors) {}

  boolean isCamp() {
    return town.kind() == Town.Kind.CAMP;
  }

  /** Returns the ground within a camp's fence. */
  Footprint compound() {
    double radius = town.radius();
    return Footprint.of(town.x(), town.z(), heading, CAMP_DEPTH * radius, CAMP_WIDTH * radius);
  }

  /** Returns the ground that it keeps roads off, and has levelled. */
  List<Footprint> reserved() {
    var reserved = new ArrayList<>(quays.stream().map(Quay::apron).toList());
    if (isCamp()) {
      reserved.add(compound());
    }
    return reserved;
  }

  Stop stop() {
    Footprint compound = compound();
    double out = isCamp() ? compound.halfLength() + GATE_APPROACH : 0;
    double x = compound.xAt(out, 0);
    double z = compound.zAt(out, 0);
    return new Stop(Stop.Kind.TOWN, town.id(), town.island(), x, z, isCamp() ? 0 : town.radius());
  }
}
