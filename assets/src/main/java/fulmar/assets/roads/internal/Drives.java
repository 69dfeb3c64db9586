package fulmar.assets.roads.internal;

import static fulmar.assets.internal.Curves.mix;

import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.roads.Road;
import fulmar.assets.terrain.Yard;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Lays the last few metres from a gate into the car park or the forecourt behind it. */
final class Drives {
  private static final double LONGEST = 60;

  /** The metres by which a drive runs into its yard. */
  private static final double ENTRY = 2;

  private static final Set<Yard.Kind> LAWNS =
      Set.of(Yard.Kind.GARDEN, Yard.Kind.GREEN, Yard.Kind.PITCH);

  private Drives() {}

  /** Adds a straight drive from a node, unless no yard is near or a road already enters it. */
  static void lay(Web.Node gate, List<Yard> yards, Web web, Country country) {
    Line road = web.line(gate.line());
    double x = road.x[gate.index()];
    double z = road.z[gate.index()];
    yards.stream()
        .filter(yard -> !LAWNS.contains(yard.kind()))
        .map(Footprint::of)
        .min(Comparator.comparingDouble(yard -> yard.distance(x, z)))
        .filter(
            yard ->
                yard.distance(x, z) < LONGEST
                    && web.lines().stream().noneMatch(line -> enters(line, yard)))
        .map(yard -> straight(road, gate.index(), yard.grown(-ENTRY), country))
        .filter(drive -> isEasy(drive, country))
        .ifPresent(web::add);
  }

  private static boolean enters(Line line, Footprint yard) {
    return IntStream.range(0, line.size())
        .anyMatch(i -> yard.distance(line.x[i], line.z[i]) < line.kind.width() / 2);
  }

  private static Line straight(Line road, int node, Footprint yard, Country country) {
    double east = road.x[node] - yard.x();
    double south = road.z[node] - yard.z();
    double halfLength = Math.max(yard.halfLength(), 0);
    double halfWidth = Math.max(yard.halfWidth(), 0);
    double along = Math.clamp(east * yard.east() + south * yard.south(), -halfLength, halfLength);
    double across = Math.clamp(south * yard.east() - east * yard.south(), -halfWidth, halfWidth);
    double x = yard.xAt(along, across);
    double z = yard.zAt(along, across);
    Road.Kind kind = road.kind == Road.Kind.HIGHWAY ? Road.Kind.ROAD : road.kind;
    var drive = new Line(kind, (int) Math.ceil(road.distance(node, x, z) / Line.SPACING) + 1);
    for (int i = 0; i < drive.size(); i++) {
      double share = (double) i / drive.pieces();
      drive.x[i] = mix(road.x[node], x, share);
      drive.y[i] = mix(road.y[node], country.heights.faceted(x, z), share);
      drive.z[i] = mix(road.z[node], z, share);
    }
    return drive;
  }

  /** A drive is not worth a search, so it is laid only where it can lie on the ground as it is. */
  private static boolean isEasy(Line drive, Country country) {
    for (int i = 0; i < drive.size(); i++) {
      double ground = country.heights.faceted(drive.x[i], drive.z[i]);
      if (ground < Country.WET
          || Math.abs(drive.y[i] - ground) > 0.5
          || country.reserve.fromTaken(drive.x[i], drive.z[i]) <= drive.kind.width() / 2) {
        return false;
      }
    }
    return Math.abs(drive.y[1] - drive.y[0]) < drive.kind.steepest() / 2 * drive.run(0);
  }
}
