package fulmar.systems.icing;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.loft.Loft;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Models;
import fulmar.systems.present.Particles;

/** Shows the ice on the player's aircraft, in any flight, and defines the step {@code ice}. */
public final class IcingPlugin implements Plugin {
  /** Creates the plugin. */
  public IcingPlugin() {}

  @Override
  public void build(App app) {
    Catalog<AircraftSpec> types = app.resource(Content.class).aircraft();
    int[] looks =
        types.ids().stream()
            .mapToInt(
                id ->
                    Models.of(app)
                        .register(
                            new Id(id.mod(), id.name() + "-rime"), () -> Loft.rime(types.get(id))))
            .toArray();
    Particles.of(app);
    Missions.of(app).define("ice", Ice::new);
    app.declare(Glaze.GLAZE);
    app.onStart(world -> world.spawn(Glaze.PREFAB));
    app.system("fulmar:wing-ice", Phase.PRESENT, access -> new Glaze(access, looks));
  }
}
