package fulmar.assets.airports.internal;

import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Yard;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Joins buildings that stand apart to the rest of an airport, so that none is lost on a lawn. */
final class Drives {
  // Metres.
  private static final double WIDTH = 6;
  private static final double LONGEST = 320;
  private static final double STEP = 2;

  private Drives() {}

  /** Returns the shortest straight drive from each to a taxiway, an apron or another yard. */
  static List<Yard> to(List<Site> sites, List<Pavement> paved, List<Yard> yards) {
    var served = new ArrayList<Footprint>();
    paved.stream()
        .filter(p -> p.use() != Pavement.Use.OVERRUN)
        .forEach(p -> served.add(Footprint.of(p)));
    var apart = new ArrayList<>(yards.stream().map(Footprint::of).toList());
    var drives = new ArrayList<Yard>();
    // Each round serves what the last brought within reach.
    for (int round = 0; round < sites.size(); round++) {
      spread(served, apart);
      Optional<Yard> next =
          sites.stream()
              .filter(site -> site.structure() != Structure.WINDSOCK)
              .filter(
                  site -> apart.stream().anyMatch(yard -> yard.distance(site.x(), site.z()) == 0))
              .flatMap(
                  site ->
                      IntStream.range(0, 4)
                          .boxed()
                          .flatMap(side -> drive(site, side, served).stream()))
              .min(Comparator.comparingDouble(Yard::length));
      if (next.isEmpty()) {
        break;
      }
      drives.add(next.orElseThrow());
      served.add(Footprint.of(next.orElseThrow()));
    }
    return drives;
  }

  /** Counts as served every yard that touches something which is. */
  private static void spread(List<Footprint> served, List<Footprint> apart) {
    for (int i = 0; i < served.size(); i++) {
      List<Footprint> touching = apart.stream().filter(served.get(i).grown(0.5)::overlaps).toList();
      apart.removeAll(touching);
      served.addAll(touching);
    }
  }

  private static Optional<Yard> drive(Site site, int side, List<Footprint> served) {
    double heading = site.heading() + side * Math.PI / 2;
    Footprint ray = Footprint.of(site.x(), site.z(), heading, 2 * LONGEST, WIDTH);
    List<Footprint> near = served.stream().filter(ray::overlaps).toList();
    for (double out = STEP; out < LONGEST; out += STEP) {
      for (Footprint goal : near) {
        if (goal.distance(ray.xAt(out, 0), ray.zAt(out, 0)) == 0) {
          double x = ray.xAt(out / 2, 0);
          return Optional.of(
              new Yard(Yard.Kind.CONCRETE, x, ray.zAt(out / 2, 0), heading, out, WIDTH));
        }
      }
    }
    return Optional.empty();
  }
}
