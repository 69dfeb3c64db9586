package fulmar.systems.assignment;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.mission.Missions;

/**
 * Defines the step {@code photograph}, and draws its viewfinder. Add it before the HUD's plugin.
 */
public final class AssignmentPlugin implements Plugin {
  /** Creates the plugin. */
  public AssignmentPlugin() {}

  @Override
  public void build(App app) {
    Missions.of(app).define("photograph", Photograph::new);
    app.system("fulmar:nose-camera", Phase.PRESENT, Finder::new);
  }
}
