package fulmar.systems.formation;

import fulmar.assets.content.Id;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Models;
import fulmar.systems.present.Particles;

/** Defines the step {@code follow}. */
public final class FormationPlugin implements Plugin {
  /** Creates the plugin. */
  public FormationPlugin() {}

  @Override
  public void build(App app) {
    int slot = Models.of(app).register(Id.base("formation-slot"), Slot::model);
    Particles particles = Particles.of(app);
    Missions.of(app)
        .define("follow", (table, script) -> new Follow(table, script, slot, particles));
    app.system("fulmar:formation-leader", Phase.CONTROL, Leader::new);
    app.system("fulmar:formation-slot", Phase.PRESENT, Slot::tint);
  }
}
