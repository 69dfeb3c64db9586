package fulmar.systems.photo;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.Rows;
import fulmar.systems.hud.HudActions;
import fulmar.systems.hud.HudPlugin;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Session;

/**
 * The photo camera. Add it after whatever else places the camera, and before whatever reads it. It
 * needs the camera and HUD plugins.
 */
public final class PhotoPlugin implements Plugin {
  /** Real seconds for which the keys are shown. The key for the controls shows them again. */
  private static final float HINT_SECONDS = 6;

  private static final int PLATE = 0x0A1826C4;

  /** Creates the plugin. */
  public PhotoPlugin() {}

  @Override
  public void build(App app) {
    app.resource(Input.class)
        .declare(
            PhotoActions.PHOTO,
            PhotoActions.AHEAD,
            PhotoActions.ASIDE,
            PhotoActions.RISE,
            PhotoActions.TURN,
            PhotoActions.TILT,
            PhotoActions.ROLL);

    app.system("fulmar:photo-camera", Phase.PRESENT, Drone::new);
    app.system("fulmar:photo-screen", Phase.PRESENT, Viewfinder::new).after(HudPlugin.DRAW);
  }

  /** Wipes away all that the frame has drawn. */
  private static final class Viewfinder implements Body {
    private final Canvas canvas;
    private final Input input;
    private final Session session;
    private float shown;

    Viewfinder(Access access) {
      canvas = access.writesResource(Canvas.class);
      input = access.resource(Input.class);
      session = access.resource(Session.class);
    }

    @Override
    public void run(Rows rows) {
      if (!session.frozen() || session.paused()) {
        shown = 0;
        return;
      }
      canvas.clear();
      shown += session.frameSeconds();
      if (input.pressedThisFrame(HudActions.CONTROLS)) {
        shown = shown < HINT_SECONDS ? HINT_SECONDS : 0;
      }
      if (shown < HINT_SECONDS) {
        canvas.at(Anchor.BOTTOM).align(Align.CENTRE).size(21).plate(PLATE);
        canvas.text("camera.photo-keys", 0, -70);
      }
    }
  }
}
