package fulmar.systems.race;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Models;
import fulmar.systems.present.Overlay;

/** Defines the step {@code race}. Add it before the HUD's plugin. */
public final class RacePlugin implements Plugin {
  /** Creates the plugin. */
  public RacePlugin() {}

  @Override
  public void build(App app) {
    var pylons = new Pylons(Models.of(app));
    Overlay.of(app);
    Missions.of(app).define("race", (table, script) -> new Race(table, script, pylons));
    app.system("fulmar:pylons", Phase.PRESENT, Pylons::inflate);
    app.system("fulmar:race-clock", Phase.PRESENT, Stopwatch::draw);
  }
}
