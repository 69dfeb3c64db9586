package fulmar.systems.soaring;

import fulmar.assets.content.Id;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Models;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Particles;

/** Defines the steps {@code unpowered} and {@code soar}. Add it before the HUD's plugin. */
public final class SoaringPlugin implements Plugin {
  /** Creates the plugin. */
  public SoaringPlugin() {}

  @Override
  public void build(App app) {
    Models models = Models.of(app);
    int flock = models.register(Id.base("soaring-birds"), Flocks::model);
    int streamer = models.register(Id.base("streamer"), Streamers::model);
    Particles.of(app);
    Overlay.of(app);
    Missions.of(app)
        .define("unpowered", (table, script) -> new Unpowered(table, script, flock))
        .define("soar", (table, script) -> new Soar(table, script, streamer));
    app.system("fulmar:soaring-birds", Phase.PRESENT, Flocks::wheel);
    app.system("fulmar:streamers", Phase.PRESENT, Streamers::flutter);
    app.system("fulmar:variometer", Phase.PRESENT, Variometer::draw);
  }
}
