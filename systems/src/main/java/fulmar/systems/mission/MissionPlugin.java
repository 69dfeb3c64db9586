package fulmar.systems.mission;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.present.Input;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Session;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.sortie.Sorties;

/** Runs missions. Add it after the sortie plugin, and before those that define steps. */
public final class MissionPlugin implements Plugin {
  /** Creates the plugin. */
  public MissionPlugin() {}

  @Override
  public void build(App app) {
    Missions missions = Missions.of(app);
    app.declare(Run.SCOPE_MARK);
    app.resource(Input.class).declare(MissionActions.RELEASE);
    app.onStart(app.resource(Run.class)::attach);
    app.afterTick("fulmar:run-mission", missions::tick);
    Sorties.onClear(app, missions::end);
    // Smoke would outlast what made it by minutes.
    Particles particles = Particles.of(app);
    Sorties.onClear(app, _ -> particles.clear());
    app.system("fulmar:retry-mission", Phase.PRESENT, MissionPlugin::retry);
  }

  /** Restart goes back to the checkpoint after a failure, and otherwise to the start. */
  private static Body retry(Access access) {
    Run run = access.resource(Run.class);
    Missions missions = access.resource(Missions.class);
    Input input = access.resource(Input.class);
    Session session = access.writesResource(Session.class);
    return _ -> {
      if (run.again && !session.changing() && !input.isActive(ReplayActions.WATCHING)) {
        session.change(run.status() == Run.Status.FAILED ? missions::resume : missions::retry);
      }
    };
  }
}
