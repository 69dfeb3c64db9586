package fulmar.systems.body;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;

/** Keeps each moving entity's previous pose. Add it before any plugin that moves things. */
public final class BodyPlugin implements Plugin {
  /** The CONTROL system that copies each pose to the previous one. */
  public static final String REMEMBER = "fulmar:remember-pose";

  /** Creates the plugin. */
  public BodyPlugin() {}

  @Override
  public void build(App app) {
    app.system(REMEMBER, Phase.CONTROL, BodyPlugin::remember).parallel();
  }

  private static Body remember(Access access) {
    var position = access.reads(Pose.POSITION);
    var orientation = access.reads(Pose.ORIENTATION);
    var previousPosition = access.writes(Pose.PREVIOUS_POSITION);
    var previousOrientation = access.writes(Pose.PREVIOUS_ORIENTATION);
    var continuous = access.writes(Pose.CONTINUOUS);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        previousPosition.set(i, position.x(i), position.y(i), position.z(i));
        previousOrientation.set(
            i, orientation.x(i), orientation.y(i), orientation.z(i), orientation.w(i));
        continuous.set(i, 1);
      }
    };
  }
}
