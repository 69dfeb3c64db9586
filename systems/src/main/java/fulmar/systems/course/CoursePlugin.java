package fulmar.systems.course;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Models;

/** Defines the steps {@code rings}, {@code reach}, {@code land} and {@code stop}. */
public final class CoursePlugin implements Plugin {
  /** Creates the plugin. */
  public CoursePlugin() {}

  @Override
  public void build(App app) {
    var models = new RingModels(Models.of(app));
    Missions.of(app)
        .define("rings", (table, script) -> new Rings(table, script, models))
        .define("reach", Reach::new)
        .define("land", Land::new)
        .define("choose-runway", RunwayChoice::new)
        .define("stop", Stop::new);
    app.system("fulmar:ring-colours", Phase.PRESENT, RingModels::tint);
    app.system("fulmar:wind-card", Phase.PRESENT, WindCard::new);
  }
}
