package fulmar.systems.camera;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.camera.internal.Seats;
import fulmar.systems.present.Input;
import fulmar.systems.present.PresentPlugin;
import fulmar.systems.sea.Sea;

/**
 * Follows the player's aircraft with the {@link Camera}. With no player in an aircraft, it leaves
 * the camera alone.
 */
public final class CameraPlugin implements Plugin {
  /** The PRESENT system that places the camera, whichever of the {@link Cameras} is in use. */
  public static final String CHASE = "fulmar:chase-camera";

  /** Creates the plugin. Add it after the flight plugin. */
  public CameraPlugin() {}

  @Override
  public void build(App app) {
    app.resource(Input.class)
        .declare(
            CameraActions.NEXT,
            CameraActions.LOOK_ACROSS,
            CameraActions.LOOK_UP,
            CameraActions.ZOOM);
    Cameras.of(app);
    Seats.of(app);
    Sea.of(app);
    app.system(CHASE, Phase.PRESENT, Operator::new).after(PresentPlugin.INTERPOLATE);
  }
}
