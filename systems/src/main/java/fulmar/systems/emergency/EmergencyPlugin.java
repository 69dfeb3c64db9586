package fulmar.systems.emergency;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.Prefab;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Models;
import fulmar.systems.present.Rumble;
import fulmar.systems.present.Sounds;

/** Defines the steps {@code birds}, {@code engine-failure} and {@code glide}. */
public final class EmergencyPlugin implements Plugin {
  /** Creates the plugin. */
  public EmergencyPlugin() {}

  @Override
  public void build(App app) {
    Prefab goose = Geese.prefab(Models.of(app));
    Sounds.of(app);
    Rumble.of(app);
    app.declare(Geese.GOOSE);
    Missions.of(app)
        .define("birds", (table, script) -> new Flock(table, script, goose))
        .define("engine-failure", EngineFailure::new)
        .define("glide", Descent::new);
    app.system("fulmar:beat-wings", Phase.PRESENT, Geese::beat);
    app.system("fulmar:show-damage", Phase.PRESENT, Damage::new);
  }
}
