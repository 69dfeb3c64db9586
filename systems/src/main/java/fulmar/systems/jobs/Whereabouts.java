package fulmar.systems.jobs;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Catalog;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Query;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Player;
import fulmar.systems.progress.Career;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the board that is nearest to the player. */
final class Whereabouts {
  /** A runway, or a stand, which has no length. */
  private record Stretch(int field, double x, double z, double east, double south, double length) {
    double distance(Vector3dc at) {
      double along = Math.clamp((at.x() - x) * east + (at.z() - z) * south, 0, length);
      return Vector2d.distance(x + along * east, z + along * south, at.x(), at.z());
    }
  }

  /** The index of its field. With no player, it is the first aircraft's home. */
  int field;

  /** Metres from the player to that field's nearest runway or stand. */
  double metres;

  private final List<Stretch> stretches = new ArrayList<>();
  private final int home;
  private final Query players;
  private final Body locate;
  private final Vector3d at = new Vector3d();

  Whereabouts(Access access) {
    Catalog<Airport> fields = access.resource(Landscape.class).airports();
    AircraftSpec first = access.resource(Content.class).aircraft().get(Career.FIRST_AIRCRAFT);
    home = Math.max(0, first.home().map(fields.ids()::indexOf).orElse(0));
    IntStream.range(0, fields.size())
        .filter(i -> Broker.hasBoard(fields.get(i)))
        .forEach(i -> chart(i, fields.get(i)));
    players = access.query();
    players.with(Player.PLAYER);
    var position = players.reads(Pose.POSITION);
    locate = _ -> position.get(0, at);
  }

  private void chart(int index, Airport airport) {
    for (Runway way : airport.runways()) {
      stretches.add(
          new Stretch(index, way.x(), way.z(), way.directionX(), way.directionZ(), way.length()));
    }
    airport.stands().forEach(at -> stretches.add(new Stretch(index, at.x(), at.z(), 0, 0, 0)));
  }

  void look() {
    field = home;
    metres = Double.POSITIVE_INFINITY;
    players.forEach(locate);
    for (int i = 0; i < stretches.size() && players.count() > 0; i++) {
      double away = stretches.get(i).distance(at);
      if (away < metres) {
        field = stretches.get(i).field;
        metres = away;
      }
    }
  }
}
