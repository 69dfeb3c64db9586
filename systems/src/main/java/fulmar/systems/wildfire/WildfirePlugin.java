package fulmar.systems.wildfire;

import fulmar.assets.content.Id;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Models;

/** Defines the steps {@code scoop} and {@code fire}. Add it after the airdrop plugin. */
public final class WildfirePlugin implements Plugin {
  /** Creates the plugin. */
  public WildfirePlugin() {}

  @Override
  public void build(App app) {
    int buoy = Models.of(app).register(Id.base("lane-buoy"), Scoop::buoy);
    FlightModels fleet = app.resource(FlightModels.class);
    Missions.of(app)
        .define("scoop", (table, script) -> new Scoop(table, script, fleet, buoy))
        .define("fire", (table, script) -> new Fire(table, script, fleet));
    app.system("fulmar:show-fires", Phase.PRESENT, FireSights::new);
  }
}
