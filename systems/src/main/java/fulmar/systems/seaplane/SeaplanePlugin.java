package fulmar.systems.seaplane;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Models;
import fulmar.systems.present.PresentPlugin;
import fulmar.systems.sea.Sea;
import fulmar.systems.seaplane.internal.Afloat;

/** Defines the steps {@code alight} and {@code moor}. */
public final class SeaplanePlugin implements Plugin {
  /** Creates the plugin. */
  public SeaplanePlugin() {}

  @Override
  public void build(App app) {
    var buoys = new Buoys(Models.of(app));
    Missions.of(app)
        .define("alight", (table, script) -> new Alight(table, script, buoys))
        .define("moor", (table, script) -> new Moor(table, script, buoys));
    Sea.of(app);
    app.system("fulmar:ride-waves", Phase.PRESENT, Afloat::ride).after(PresentPlugin.INTERPOLATE);
  }
}
