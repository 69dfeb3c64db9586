package fulmar.systems.spot;

import fulmar.ecs.App;
import fulmar.ecs.Plugin;
import fulmar.systems.course.internal.Marks;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Models;

/** Defines the step {@code spot}. */
public final class SpotPlugin implements Plugin {
  /** Creates the plugin. */
  public SpotPlugin() {}

  @Override
  public void build(App app) {
    var marks = new Marks(Models.of(app));
    Missions.of(app).define("spot", (table, script) -> new SpotLanding(table, script, marks));
  }
}
