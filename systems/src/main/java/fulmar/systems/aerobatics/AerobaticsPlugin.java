package fulmar.systems.aerobatics;

import fulmar.assets.content.Id;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Models;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Sounds;

/** Defines the steps {@code manoeuvre}, {@code smoke}, {@code crowd} and {@code cheer}. */
public final class AerobaticsPlugin implements Plugin {
  /** Creates the plugin. */
  public AerobaticsPlugin() {}

  @Override
  public void build(App app) {
    Models models = Models.of(app);
    var signs = new SkySigns(models);
    int stand = models.register(Id.base("grandstand"), Grandstand::model);
    Sounds.of(app);
    Particles particles = Particles.of(app);
    Missions.of(app)
        .define("manoeuvre", (table, script) -> new Manoeuvre(table, script, signs))
        .define("smoke", (table, script) -> new Smoke(table, script, particles))
        .define("crowd", (table, script) -> Crowd.of(script).gather(table, script, stand))
        .define("cheer", (_, script) -> Crowd.of(script)::cheer);
    app.system("fulmar:display-smoke", Phase.PRESENT, Smoke::trail);
    app.system("fulmar:crowd", Phase.PRESENT, Crowd::stir);
  }
}
