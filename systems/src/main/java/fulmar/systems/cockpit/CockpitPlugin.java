package fulmar.systems.cockpit;

import fulmar.assets.Content;
import fulmar.assets.aircraft.cockpit.Cockpit;
import fulmar.assets.aircraft.cockpit.Speeds;
import fulmar.assets.content.Id;
import fulmar.ecs.App;
import fulmar.ecs.Component;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.Prefab;
import fulmar.systems.camera.internal.Seats;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.present.Models;
import fulmar.systems.present.PresentPlugin;
import fulmar.systems.present.Visible;
import java.util.ArrayList;
import java.util.List;

/**
 * Shows the player's cockpit to a camera that is in it. Add it after all that places the camera,
 * and after the daytime plugin.
 */
public final class CockpitPlugin implements Plugin {
  /** The one entity that shows whichever cockpit is needed. */
  static final Component INTERIOR = Component.named("fulmar:cockpit").presentation();

  private static final Prefab PREFAB =
      Prefab.named("fulmar:cockpit").presentation().with(Visible.LOOK, Visible.SHOWN, INTERIOR);

  /** Creates the plugin. */
  public CockpitPlugin() {}

  @Override
  public void build(App app) {
    List<Id> types = app.resource(Content.class).aircraft().ids();
    FlightModels models = app.resource(FlightModels.class);
    List<Cockpit> cockpits = Seats.of(app).cockpits();
    List<Panel> panels = new ArrayList<>();
    for (int type = 0; type < types.size(); type++) {
      Cockpit cockpit = cockpits.get(type);
      Speeds speeds = Panel.speeds(models.get(type));
      Id name = new Id(types.get(type).mod(), "cockpit-of-" + types.get(type).name());
      int look = Models.of(app).register(name, () -> cockpit.model(speeds));
      panels.add(new Panel(cockpit, look, models.get(type)));
    }
    app.onStart(world -> world.spawn(PREFAB));
    app.system("fulmar:cockpit", Phase.PRESENT, access -> new Interior(access, panels))
        .after(PresentPlugin.INTERPOLATE);
  }
}
