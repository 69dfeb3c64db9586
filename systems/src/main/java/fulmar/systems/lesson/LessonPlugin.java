package fulmar.systems.lesson;

import fulmar.ecs.App;
import fulmar.ecs.Plugin;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Input;

/** Defines the steps {@code board}, {@code switch} and {@code prompt}. */
public final class LessonPlugin implements Plugin {
  /** Creates the plugin. */
  public LessonPlugin() {}

  @Override
  public void build(App app) {
    Input input = app.resource(Input.class);
    Missions.of(app)
        .define("board", Board::new)
        .define("switch", Switch::new)
        .define("prompt", (table, script) -> new Prompt(table, script, input));
  }
}
