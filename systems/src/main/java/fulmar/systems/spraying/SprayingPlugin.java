package fulmar.systems.spraying;

import fulmar.assets.plants.TreeGrid;
import fulmar.assets.structures.SolidGrid;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Models;

/** Defines the steps {@code spray} and {@code wires}. Add it after the airdrop plugin. */
public final class SprayingPlugin implements Plugin {
  /** Creates the plugin. */
  public SprayingPlugin() {}

  @Override
  public void build(App app) {
    var models = new FarmModels(Models.of(app));
    FlightModels fleet = app.resource(FlightModels.class);
    var hedges = new Hedges(app.resource(TreeGrid.class), app.resource(SolidGrid.class));
    Missions.of(app)
        .define("spray", (table, script) -> new Spray(table, script, models, fleet, hedges))
        .define("wires", (table, script) -> new Wires(table, script, models));
    app.system("fulmar:show-fields", Phase.PRESENT, FieldSights::new);
  }
}
