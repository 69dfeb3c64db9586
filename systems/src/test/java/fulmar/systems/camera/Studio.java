package fulmar.systems.camera;

import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Id;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.Entity;
import fulmar.ecs.World;
import fulmar.systems.assist.AssistPlugin;
import fulmar.systems.autopilot.AutopilotPlugin;
import fulmar.systems.body.BodyPlugin;
import fulmar.systems.body.Pose;
import fulmar.systems.cockpit.CockpitPlugin;
import fulmar.systems.control.ControlPlugin;
import fulmar.systems.daytime.DaytimePlugin;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.FlightPlugin;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.ground.CollisionPlugin;
import fulmar.systems.ground.GroundPlugin;
import fulmar.systems.hud.HudPlugin;
import fulmar.systems.navigation.NavigationPlugin;
import fulmar.systems.photo.PhotoPlugin;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.PresentPlugin;
import fulmar.systems.present.Session;
import fulmar.systems.weather.WeatherPlugin;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A world with the cameras, whose player's aircraft is posed by hand. */
public final class Studio implements AutoCloseable {
  public static final float FRAME = 1f / 60;

  public final World world;
  public final Input input;
  public final Camera camera;
  public final Cameras cameras;
  public long aircraft = Entity.NONE;

  public Studio(Landscape landscape, String type) {
    world =
        new App()
            .threads(1)
            .add(new BodyPlugin())
            .add(new PresentPlugin())
            .add(new ControlPlugin())
            .add(new FlightPlugin(Rig.CONTENT, landscape))
            .add(new WeatherPlugin(Rig.CONTENT.weather()))
            .add(new GroundPlugin())
            .add(new CollisionPlugin(Rig.CONTENT.seaRoutes()))
            .add(new AssistPlugin())
            .add(new AutopilotPlugin())
            .add(new DaytimePlugin())
            .add(new CameraPlugin())
            .add(new PhotoPlugin())
            .add(new CockpitPlugin())
            .add(new NavigationPlugin())
            .add(new HudPlugin())
            .start();
    input = world.resource(Input.class);
    camera = world.resource(Camera.class);
    cameras = world.resource(Cameras.class);
    board(type);
  }

  public void board(String type) {
    if (aircraft != Entity.NONE) {
      world.despawn(aircraft);
    }
    aircraft =
        world.resource(Fleet.class).spawnPlayer(world, Id.base(type), Start.aloft(0, 300, 0, 0));
  }

  public void pose(Vector3dc position, Quaternionfc orientation) {
    Pose.teleport(world, aircraft, position, orientation);
  }

  public void frames(int count) {
    for (int i = 0; i < count; i++) {
      world.resource(Session.class).setFrameSeconds(FRAME);
      world.resource(Canvas.class).clear();
      input.beginFrame();
      world.present(FRAME, 0);
    }
  }

  /** A direction of the camera's own, in the world. */
  public Vector3f axis(float x, float y, float z) {
    return camera.orientation().transform(new Vector3f(x, y, z));
  }

  public void assertInView(Vector3dc point) {
    Vector3f to = new Vector3f().set(new Vector3d(point).sub(camera.position()));
    assertTrue(
        to.angle(axis(0, 0, -1)) < camera.verticalFov() / 2,
        () -> cameras.view() + " has it at " + camera.orientation().transformInverse(to));
  }

  @Override
  public void close() {
    world.close();
  }
}
