package fulmar.systems.circuit;

import fulmar.assets.content.Id;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Models;
import fulmar.systems.present.Overlay;

/** Defines the steps {@code taxi}, {@code take-off}, {@code pattern} and {@code glide-path}. */
public final class CircuitPlugin implements Plugin {
  /** Creates the plugin. */
  public CircuitPlugin() {}

  @Override
  public void build(App app) {
    Models models = Models.of(app);
    int arrow = models.register(Id.base("taxi-arrow"), Waymarks::arrow);
    int frame = models.register(Id.base("pattern-frame"), Waymarks::frame);
    Missions.of(app)
        .define("taxi", (table, script) -> new Taxi(table, script, arrow))
        .define("take-off", (table, _) -> new TakeOff(table))
        .define("pattern", (table, script) -> new Pattern(table, script, frame))
        .define("glide-path", GlidePath::new);
    app.system("fulmar:waymark-colours", Phase.PRESENT, Waymarks::tint);
    app.system("fulmar:repeat-papi", Phase.PRESENT, CircuitPlugin::repeatLights);
  }

  /** The real lights are a few pixels wide, so the HUD repeats them while they are flown by. */
  private static Body repeatLights(Access access) {
    access.with(GlidePath.WATCHED);
    Overlay overlay = access.writesResource(Overlay.class);
    return _ -> overlay.showGlidePath();
  }
}
