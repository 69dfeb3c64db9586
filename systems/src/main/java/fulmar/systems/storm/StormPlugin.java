package fulmar.systems.storm;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.Prefab;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Emitter;
import fulmar.systems.present.Particles;

/** Defines the steps {@code weather} and {@code cells}. Add it before the HUD. */
public final class StormPlugin implements Plugin {
  /** Creates the plugin. */
  public StormPlugin() {}

  @Override
  public void build(App app) {
    Prefab tower =
        Emitter.emitting(Prefab.named("fulmar:storm-cell"), Particles.of(app).kind("storm-cell"))
            .set(Emitter.ESTABLISHED, 1);
    app.declare(Emitter.EMITTER);
    Missions.of(app)
        .define("weather", Change::read)
        .define("cells", (table, script) -> new Cells(table, script, tower));
    app.system("fulmar:cell-lightning", Phase.PRESENT, Bolts::new);
    app.system("fulmar:radar-card", Phase.PRESENT, RadarCard::new);
  }
}
