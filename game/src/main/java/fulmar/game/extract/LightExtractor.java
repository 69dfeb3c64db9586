package fulmar.game.extract;

import fulmar.ecs.Body;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.ecs.World;
import fulmar.render.frame.LightList;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.control.Player;
import fulmar.systems.present.Light;
import fulmar.systems.present.Lights;
import fulmar.systems.present.Visible;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;

/** Copies the lights into the frame. */
final class LightExtractor {
  /** Metres from the aircraft beyond which a camera is an onlooker's, and not its pilot's. */
  private static final double CHASE_RANGE = 200;

  private final Lights lights;
  private final Settings settings;
  private final RenderFrame frame;
  private final Query player;
  private final Vec3dField.Reader position;
  private final Body placePilot = this::placePilot;

  LightExtractor(World world, RenderFrame frame) {
    lights = world.resource(Lights.class);
    settings = world.resource(Settings.class);
    this.frame = frame;
    player = world.query();
    player.with(Player.PLAYER);
    position = player.reads(Visible.POSITION);
  }

  void extract() {
    frame.steadyLamps = settings.get(GameSettings.NO_FLASHING);
    frame.pilot.zero();
    player.forEach(placePilot);
    for (int i = 0; i < lights.count(); i++) {
      Light light = lights.get(i);
      frame
          .lights
          .add(
              kind(light.kind()),
              (float) (light.position().x() - frame.camera.x),
              (float) (light.position().y() - frame.camera.y),
              (float) (light.position().z() - frame.camera.z),
              light.color(),
              light.strength(),
              light.size())
          .aim(light.direction(), light.spread());
    }
  }

  private void placePilot(Rows rows) {
    if (rows.count() > 0
        && frame.camera.distance(position.x(0), position.y(0), position.z(0)) < CHASE_RANGE) {
      frame.pilot.set(
          position.x(0) - frame.camera.x,
          position.y(0) - frame.camera.y,
          position.z(0) - frame.camera.z);
    }
  }

  private static LightList.Kind kind(Light.Kind kind) {
    return switch (kind) {
      case POINT -> LightList.Kind.POINT;
      case SPOT -> LightList.Kind.SPOT;
      case GLOW -> LightList.Kind.GLOW;
      case BEAM -> LightList.Kind.BEAM;
    };
  }
}
