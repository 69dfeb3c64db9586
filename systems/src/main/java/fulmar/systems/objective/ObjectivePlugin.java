package fulmar.systems.objective;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.navigation.Markers;
import fulmar.systems.objective.internal.Cast;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Sounds;

/**
 * Shows the mission that is being flown. Add it straight after the mission plugin: a panel that a
 * later plugin stacks on the {@link Overlay} then lies under the task.
 */
public final class ObjectivePlugin implements Plugin {
  /** Creates the plugin. */
  public ObjectivePlugin() {}

  @Override
  public void build(App app) {
    Markers.of(app);
    Overlay.of(app);
    Sounds.of(app);
    Cast.of(app);
    Rig.of(app);
    app.system("fulmar:mission-locks", Phase.PRESENT, Locks::new);
    app.system("fulmar:mission-touch", Phase.PRESENT, TouchCue::new);
    app.system("fulmar:mission-marks", Phase.PRESENT, Waymarks::new);
    app.system("fulmar:mission-task", Phase.PRESENT, TaskCard::new);
    app.system("fulmar:mission-radio", Phase.PRESENT, RadioCard::new);
    app.system("fulmar:mission-news", Phase.PRESENT, News::new);
    app.system("fulmar:mission-chimes", Phase.PRESENT, Chimes::new);
  }
}
