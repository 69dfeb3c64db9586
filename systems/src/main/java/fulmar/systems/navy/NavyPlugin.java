package fulmar.systems.navy;

import fulmar.assets.content.Id;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Models;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Sounds;

/** Defines the steps {@code catapult}, {@code low-level} and {@code trap}. */
public final class NavyPlugin implements Plugin {
  /** Creates the plugin. */
  public NavyPlugin() {}

  @Override
  public void build(App app) {
    Models models = Models.of(app);
    int net = models.register(Id.base("radar-net"), RadarNet::model);
    int raft = models.register(Id.base("target-raft"), Beacons::raft);
    int frame = models.register(Id.base("approach-frame"), Beacons::frame);
    int flare = Particles.of(app).kind("marker-smoke");
    Sounds.of(app);
    Missions.of(app)
        .define("catapult", Catapult::new)
        .define("low-level", (table, script) -> new LowLevel(table, script, net, raft, flare))
        .define("trap", (table, script) -> new Trap(table, script, frame));
    app.system("fulmar:radar-net", Phase.PRESENT, RadarNet::glow);
  }
}
