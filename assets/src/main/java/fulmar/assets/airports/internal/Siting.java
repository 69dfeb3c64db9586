package fulmar.assets.airports.internal;

import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Stand;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.terrain.Pavement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds room for what an airport's file leaves unplaced. */
final class Siting {
  /** Metres from a stand's middle that a jet bridge can reach. */
  static final double BRIDGE_REACH = 90;

  /** Metres that are kept clear around a windsock. */
  private static final double SOCK_ROOM = 12;

  private Siting() {}

  /** Returns the metres from a stand's middle to the building ahead, or the reach of a bridge. */
  static double toBuilding(Stand stand, List<Site> sites) {
    Footprint axes = Footprint.of(stand.x(), stand.z(), stand.heading(), 0, 0);
    List<Footprint> walls = sites.stream().map(Site::footprint).toList();
    for (double ahead = 0; ahead < BRIDGE_REACH; ahead++) {
      for (Footprint wall : walls) {
        if (wall.distance(axes.xAt(ahead, 0), axes.zAt(ahead, 0)) == 0) {
          return ahead;
        }
      }
    }
    return BRIDGE_REACH;
  }

  /** Puts one by each touchdown zone, across from the PAPI. A short strip has only one. */
  static List<Site> windsocks(List<Runway> runways, List<Pavement> paved, List<Site> sites) {
    var taken = new ArrayList<Footprint>();
    paved.forEach(pavement -> taken.add(Footprint.of(pavement)));
    runways.forEach(runway -> taken.add(Footprint.of(runway.pavement())));
    sites.forEach(site -> taken.add(site.footprint()));
    var socks = new ArrayList<Site>();
    for (Runway runway : runways) {
      boolean strip = runway.length() < 800;
      for (Runway end : strip ? List.of(runway) : List.of(runway, runway.reciprocal())) {
        windsock(end, end.width() / 2 + (strip ? 14 : 30), taken).ifPresent(socks::add);
      }
    }
    return socks;
  }

  private static Optional<Site> windsock(Runway end, double across, List<Footprint> taken) {
    Structure sock = Structure.WINDSOCK;
    for (double along = 0.8 * end.aimingPoint(); along < end.length(); along += 20) {
      double x = end.xAt(along, across);
      double z = end.zAt(along, across);
      if (taken.stream().allMatch(part -> part.distance(x, z) > SOCK_ROOM)) {
        return Optional.of(
            new Site(sock, x, z, end.heading(), sock.width, sock.depth, sock.height));
      }
    }
    return Optional.empty();
  }
}
