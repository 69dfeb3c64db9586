package fulmar.systems.camera;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.mesh.Part;
import fulmar.assets.structures.Prop;
import fulmar.assets.world.Landscape;
import fulmar.systems.camera.internal.Clearance;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where each airport is watched from: its tower's cab, a carrier's island, or beside its runway.
 */
final class Towers {
  /** A tower further than this many metres from a runway is another airport's. */
  private static final double OWN = 2500;

  /** Where there is none: metres to the side of the runway's edge, and above the ground. */
  private static final double ASIDE = 45;

  private static final double SCAFFOLD = 12;

  /** Metres from a carrier's radar down to its flying bridge, and out to clear it. */
  private static final double BELOW_RADAR = 5;

  private static final double ISLAND = 15;

  /** Another tower takes over when it is this much nearer, so that the two do not alternate. */
  private static final double HAND_OVER = 0.85;

  /**
   * One place, as charted.
   *
   * @param radius how far the camera stands out from it, towards what it watches
   * @param ship its index among the landscape's, or -1
   */
  private record Post(double x, double y, double z, double radius, int ship) {}

  private final List<Post> posts = new ArrayList<>();
  private final Clearance clearance;
  private int manned;

  Towers(Landscape landscape, Clearance clearance) {
    this.clearance = clearance;
    List<Prop> towers =
        landscape.props().stream().filter(prop -> prop.model().name().equals("tower")).toList();
    for (Airport airport : landscape.airports().values()) {
      if (airport.kind() != Airport.Kind.CARRIER) {
        Runway runway = airport.runways().getFirst();
        double x = runway.xAt(runway.length() / 2, runway.width() / 2 + ASIDE);
        double z = runway.zAt(runway.length() / 2, runway.width() / 2 + ASIDE);
        double ground = Math.max(0, landscape.terrain().height(x, z));
        posts.add(
            towers.stream()
                .filter(tower -> isOwn(tower, airport, landscape))
                .findFirst()
                .map(Towers::cab)
                .orElse(new Post(x, ground + SCAFFOLD, z, 0, -1)));
      }
    }
    for (int ship = 0; ship < landscape.ships().size(); ship++) {
      Prop radar = landscape.ships().get(ship).props().getLast();
      posts.add(new Post(radar.x(), radar.y() - BELOW_RADAR, radar.z(), ISLAND, ship));
    }
  }

  private static boolean isOwn(Prop tower, Airport airport, Landscape landscape) {
    double away = distance(tower, airport);
    return away < OWN
        && landscape.airports().values().stream().allMatch(other -> distance(tower, other) >= away);
  }

  private static double distance(Prop tower, Airport airport) {
    Runway runway = airport.runways().getFirst();
    double along = Math.clamp(runway.along(tower.x(), tower.z()), 0, runway.length());
    return Vector2d.distance(tower.x(), tower.z(), runway.xAt(along, 0), runway.zAt(along, 0));
  }

  /** Level with the widest part of the tower's upper half, and a little outside it. */
  private static Post cab(Prop tower) {
    double half = tower.model().radius() / 2;
    double radius = 0;
    double height = half;
    for (Part part : tower.model().parts()) {
      float[] points = part.mesh().positions();
      for (int at = 0; at < points.length; at += 3) {
        double out = Vector2d.length(points[at], points[at + 2]);
        if (points[at + 1] > half && out > radius) {
          radius = out;
          height = points[at + 1];
        }
      }
    }
    return new Post(tower.x(), tower.y() + height, tower.z(), radius + 1.5, -1);
  }

  /** Stores the camera's place in {@code dest}. Returns false in a world with no airport. */
  boolean nearest(Vector3dc watched, Vector3d dest) {
    if (posts.isEmpty()) {
      return false;
    }
    double least = HAND_OVER * locate(manned, dest).distance(watched);
    for (int i = 0; i < posts.size(); i++) {
      double away = locate(i, dest).distance(watched);
      if (away < least) {
        least = away;
        manned = i;
      }
    }
    locate(manned, dest);
    double east = watched.x() - dest.x;
    double south = watched.z() - dest.z;
    double out = posts.get(manned).radius() / Math.max(1e-3, Vector2d.length(east, south));
    dest.add(out * east, 0, out * south);
    return true;
  }

  private Vector3d locate(int index, Vector3d dest) {
    Post post = posts.get(index);
    dest.set(post.x(), post.y(), post.z());
    return post.ship() < 0 ? dest : clearance.ship(post.ship()).toWorld(dest);
  }
}
