package fulmar.systems.spot;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.camera.Cameras;
import fulmar.systems.course.internal.Marks;
import fulmar.systems.course.internal.Stagehand;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Models;

/** Defines the step {@code spot}. */
public final class SpotPlugin implements Plugin {
  /** Creates the plugin. */
  public SpotPlugin() {}

  @Override
  public void build(App app) {
    var marks = new Marks(Models.of(app));
    Missions.of(app).define("spot", (table, script) -> new SpotLanding(table, script, marks));
    app.system("fulmar:peer-at-spot", Phase.PRESENT, SpotPlugin::peer);
  }

  private static Body peer(Access access) {
    Run run = access.resource(Run.class);
    Cameras cameras = access.writesResource(Cameras.class);
    return _ -> {
      if (Stagehand.running(run, SpotLanding.class) != null) {
        cameras.lookDown(Marks.LOOK_DOWN);
      }
    };
  }
}
