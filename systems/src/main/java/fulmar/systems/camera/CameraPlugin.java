package fulmar.systems.camera;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.present.Camera;
import fulmar.systems.present.PresentPlugin;
import fulmar.systems.present.Visible;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * Chases the player's aircraft with the {@link Camera}. With no player, it leaves the camera alone.
 */
public final class CameraPlugin implements Plugin {
  /** The PRESENT system that places the camera. */
  public static final String CHASE = "fulmar:chase-camera";

  private static final float BOOM_PER_SPAN = 1.25f;
  private static final float BOOM_PER_LENGTH = 1.6f;
  private static final double TICKS_PER_SECOND = 120;

  /** Creates the plugin. Add it after the flight plugin. */
  public CameraPlugin() {}

  @Override
  public void build(App app) {
    app.system(CHASE, Phase.PRESENT, CameraPlugin::chase).after(PresentPlugin.INTERPOLATE);
  }

  private static Body chase(Access access) {
    access.with(Player.PLAYER);
    var type = access.reads(Aircraft.TYPE);
    var position = access.reads(Visible.POSITION);
    var orientation = access.reads(Visible.ORIENTATION);
    var crashed = access.lookup(Aircraft.CRASHED);
    var camera = access.writesResource(Camera.class);
    var boom =
        new Boom(access.resource(Landscape.class).terrain(), access.resource(SolidGrid.class));
    double[] lengths =
        access.resource(Content.class).aircraft().values().stream()
            .mapToDouble(CameraPlugin::boomLength)
            .toArray();
    var place = new Vector3d();
    var attitude = new Quaternionf();
    return rows -> {
      float length = (float) lengths[type.get(0)];
      double seconds = rows.tick() / TICKS_PER_SECOND;
      position.get(0, place);
      if (crashed.has(rows.entity(0))) {
        boom.watch(place, length, seconds, rows.dt(), camera);
      } else {
        boom.follow(place, orientation.get(0, attitude), length, seconds, rows.dt(), camera);
      }
    };
  }

  private static double boomLength(AircraftSpec spec) {
    return Math.max(
        BOOM_PER_SPAN * spec.span(), BOOM_PER_LENGTH * Airframe.of(spec).hull().length());
  }
}
