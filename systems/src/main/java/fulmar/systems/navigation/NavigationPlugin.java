package fulmar.systems.navigation;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Catalog;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.Query;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Instruments;
import fulmar.systems.present.Input;
import fulmar.systems.present.Pictures;
import fulmar.systems.replay.ReplayActions;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Provides the {@link Markers} and the {@link ChartPicture}. Add it before the HUD's plugin. */
public final class NavigationPlugin implements Plugin {
  /** Metres over the ground within which the player has reached a waypoint, flying and on foot. */
  private static final double REACHED_FLYING = 150;

  private static final double REACHED_ON_FOOT = 10;

  /** Creates the plugin. */
  public NavigationPlugin() {}

  @Override
  public void build(App app) {
    Markers.of(app);
    app.provide(
        ChartPicture.class, new ChartPicture(Pictures.of(app), app.resource(Landscape.class)));
    app.system("fulmar:waypoint", Phase.PRESENT, NavigationPlugin::follow);
  }

  /** A waypoint goes when it is reached: on a field, once the player is down on its runway. */
  private static Body follow(Access access) {
    Markers markers = access.writesResource(Markers.class);
    Marker waypoint = markers.waypoint();
    Input input = access.resource(Input.class);
    Airports now = access.resource(Airports.class);
    Catalog<Airport> fields = access.resource(Landscape.class).airports();
    List<String> names = fields.ids().stream().map(id -> "airport." + id).toList();
    List<Vector3d> middles = fields.values().stream().map(NavigationPlugin::middle).toList();
    var onGround = access.lookup(Instruments.ON_GROUND);
    Query player = access.query();
    player.with(Player.PLAYER);
    var position = player.reads(Pose.POSITION);
    Body arrive =
        rows -> {
          boolean flying = onGround.has(rows.entity(0));
          double reach = flying ? REACHED_FLYING : REACHED_ON_FOOT;
          if (markers.waypointField() >= 0) {
            boolean down = !flying || onGround.get(rows.entity(0)) != 0;
            reach = down ? fields.get(markers.waypointField()).runways().getFirst().length() : 0;
          }
          if (Vector2d.distance(position.x(0), position.z(0), waypoint.x(), waypoint.z()) < reach) {
            markers.clearWaypoint();
          }
        };
    var at = new Vector3d();
    return rows -> {
      int field = markers.waypointField();
      if (field >= 0) {
        now.placement(field).toWorld(at.set(middles.get(field)));
        waypoint.rename(names.get(field));
        waypoint.place(at.x, at.y, at.z);
      }
      if (waypoint.shown() && rows.dt() > 0 && !input.isActive(ReplayActions.WATCHING)) {
        player.forEach(arrive);
      }
    };
  }

  private static Vector3d middle(Airport field) {
    Runway main = field.runways().getFirst();
    double half = main.length() / 2;
    return new Vector3d(main.xAt(half, 0), main.elevationAt(half), main.zAt(half, 0));
  }
}
