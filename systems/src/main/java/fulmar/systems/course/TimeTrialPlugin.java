package fulmar.systems.course;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.ghost.Ghost;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Models;
import fulmar.systems.progress.Profile;

/** Defines the step {@code time-trial}, and races a ghost in it. Add it before the HUD's plugin. */
public final class TimeTrialPlugin implements Plugin {
  /** Creates the plugin. */
  public TimeTrialPlugin() {}

  @Override
  public void build(App app) {
    var models = new RingModels(Models.of(app));
    Missions.of(app).define("time-trial", (table, script) -> new TimeTrial(table, script, models));
    Profile.of(app);
    Ghost.of(app);
    app.system("fulmar:trial-rival", Phase.PRESENT, Rival::new);
  }
}
