package fulmar.game.extract;

import fulmar.ecs.World;
import fulmar.render.frame.LightList;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.present.Light;
import fulmar.systems.present.Lights;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;

/** Copies the lights into the frame. */
final class LightExtractor {
  private final Lights lights;
  private final Settings settings;
  private final RenderFrame frame;

  LightExtractor(World world, RenderFrame frame) {
    lights = world.resource(Lights.class);
    settings = world.resource(Settings.class);
    this.frame = frame;
  }

  void extract() {
    frame.steadyLamps = settings.get(GameSettings.NO_FLASHING);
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

  private static LightList.Kind kind(Light.Kind kind) {
    return switch (kind) {
      case POINT -> LightList.Kind.POINT;
      case SPOT -> LightList.Kind.SPOT;
      case GLOW -> LightList.Kind.GLOW;
      case BEAM -> LightList.Kind.BEAM;
    };
  }
}
