package fulmar.systems.photo;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.hud.HudPlugin;
import fulmar.systems.present.Input;
import fulmar.systems.present.Sounds;

/**
 * Photo mode, which provides the {@link Shutter}. Add it after whatever else places the camera, and
 * before whatever reads it. It needs the camera and HUD plugins.
 */
public final class PhotoPlugin implements Plugin {
  /** Creates the plugin. */
  public PhotoPlugin() {}

  @Override
  public void build(App app) {
    PhotoActions.declare(app.resource(Input.class));
    app.provide(Lens.class, new Lens());
    app.provide(Shutter.class, new Shutter());
    Sounds.of(app);
    app.system("fulmar:photo-camera", Phase.PRESENT, Drone::new);
    app.system("fulmar:photo-screen", Phase.PRESENT, Viewfinder::new).after(HudPlugin.DRAW);
  }
}
