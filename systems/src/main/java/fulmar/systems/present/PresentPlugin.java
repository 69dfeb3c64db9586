package fulmar.systems.present;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.body.Pose;
import fulmar.systems.settings.Settings;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * Provides this package's resources, and shows each entity between its last two poses. Add it
 * before other PRESENT systems, and those that move the camera before those that read it.
 */
public final class PresentPlugin implements Plugin {
  /** The PRESENT system that writes {@link Visible#POSITION} and {@link Visible#ORIENTATION}. */
  public static final String INTERPOLATE = "fulmar:interpolate";

  /** The PRESENT system that erases the last frame's {@link Lines}. */
  public static final String ERASE_LINES = "fulmar:erase-lines";

  /** Creates the plugin. */
  public PresentPlugin() {}

  @Override
  public void build(App app) {
    Models.of(app);
    Pictures.of(app);
    Camera.of(app);
    Effects.of(app);
    Staging.of(app);
    Overlay.of(app);
    Lines.of(app);
    Lights.of(app);
    Stains.of(app);
    Rumble.of(app);
    Settings.of(app);
    app.resource(Input.class, Input::new);
    app.resource(Canvas.class, Canvas::new);
    app.resource(Session.class, Session::new);
    Sounds.of(app);
    app.declare(Visible.LOOK, Visible.SHOWN);
    app.system(ERASE_LINES, Phase.PRESENT, PresentPlugin::eraseLines);
    app.system(INTERPOLATE, Phase.PRESENT, PresentPlugin::interpolate).parallel();
  }

  private static Body eraseLines(Access access) {
    Lines lines = access.writesResource(Lines.class);
    return _ -> lines.clear();
  }

  private static Body interpolate(Access access) {
    var position = access.reads(Pose.POSITION);
    var orientation = access.reads(Pose.ORIENTATION);
    var moving = access.optional(Pose.MOVING);
    var previousPosition = access.reads(Pose.PREVIOUS_POSITION);
    var previousOrientation = access.reads(Pose.PREVIOUS_ORIENTATION);
    var continuous = access.reads(Pose.CONTINUOUS);
    var shownPosition = access.writes(Visible.POSITION);
    var shownOrientation = access.writes(Visible.ORIENTATION);
    var place = new Vector3d();
    var formerPlace = new Vector3d();
    var attitude = new Quaternionf();
    var formerAttitude = new Quaternionf();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        position.get(i, place);
        orientation.get(i, attitude);
        if (moving.has(i) && continuous.get(i) != 0) {
          place.lerp(previousPosition.get(i, formerPlace), 1 - rows.blend());
          attitude.nlerp(previousOrientation.get(i, formerAttitude), 1 - rows.blend());
        }
        shownPosition.set(i, place);
        shownOrientation.set(i, attitude);
      }
    };
  }
}
