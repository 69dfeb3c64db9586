package fulmar.systems.airdrop;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.camera.CameraPlugin;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Step;
import fulmar.systems.present.Models;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Stains;
import java.util.List;

/** Defines the step {@code drop}, and draws the sight. Add it before the HUD. */
public final class AirdropPlugin implements Plugin {
  /** Creates the plugin. */
  public AirdropPlugin() {}

  @Override
  public void build(App app) {
    Models registry = Models.of(app);
    var models = new LoadModels(registry);
    FlightModels fleet = app.resource(FlightModels.class);
    Missions.of(app)
        .define("drop", (table, script) -> new Drop(table, script, models, registry, fleet));
    app.declare(Loads.LOAD, LoadSights.NOTICED);
    app.system("fulmar:fall", Phase.REACT, Loads::new);
    app.system("fulmar:show-loads", Phase.PRESENT, LoadSights::new);
    app.system("fulmar:show-targets", Phase.PRESENT, AirdropPlugin::showTargets);
    app.system("fulmar:watch-loads", Phase.PRESENT, Onlooker::new).after(CameraPlugin.CHASE);
    app.system("fulmar:drop-sight", Phase.PRESENT, Sight::new);
  }

  /** Only the target in hand smokes. Those that are served keep their rings, if there is room. */
  private static Body showTargets(Access access) {
    Run run = access.resource(Run.class);
    Wind wind = access.resource(Wind.class);
    Stains stains = access.writesResource(Stains.class);
    Particles particles = access.writesResource(Particles.class);
    int smoke = particles.kind("signal-smoke");
    return _ -> {
      if (run.status() == Run.Status.NONE) {
        return;
      }
      List<Step> steps = run.plan().steps();
      for (int i = steps.size() - 1; i >= 0; i--) {
        if (steps.get(i) instanceof Drop drop && run.isRunning(drop)) {
          drop.target.paint(stains);
          drop.target.smoke(particles, smoke, wind.velocity(), run.aircraft(), i);
        } else if (steps.get(i) instanceof Drop drop && drop.served()) {
          drop.target.paint(stains);
        }
      }
    };
  }
}
