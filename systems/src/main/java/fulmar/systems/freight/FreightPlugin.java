package fulmar.systems.freight;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Models;

/** Defines the steps {@code load} and {@code unload}. */
public final class FreightPlugin implements Plugin {
  /** Creates the plugin. */
  public FreightPlugin() {}

  @Override
  public void build(App app) {
    var looks = new Looks(Models.of(app));
    Missions.of(app)
        .define("load", (table, script) -> new Load(table, script, looks))
        .define("unload", (table, script) -> new Unload(table, script, looks));
    app.system("fulmar:carry-loads", Phase.REACT, Slings::carry);
    app.system("fulmar:sway-loads", Phase.PRESENT, Slings::sway);
  }
}
