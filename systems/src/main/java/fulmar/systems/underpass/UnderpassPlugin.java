package fulmar.systems.underpass;

import fulmar.ecs.App;
import fulmar.ecs.Plugin;
import fulmar.systems.course.internal.Marks;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Models;

/** Defines the step {@code under}. */
public final class UnderpassPlugin implements Plugin {
  /** Creates the plugin. */
  public UnderpassPlugin() {}

  @Override
  public void build(App app) {
    var marks = new Marks(Models.of(app));
    Missions.of(app).define("under", (table, script) -> new Under(table, script, marks));
  }
}
