package fulmar.systems.vessels;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.vessels.SeaRoute;
import fulmar.assets.vessels.Vessel;
import fulmar.assets.vessels.VesselKind;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.Component;
import fulmar.ecs.DoubleField;
import fulmar.ecs.IntField;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Lights;
import fulmar.systems.present.Models;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Visible;
import fulmar.systems.sea.Sea;
import fulmar.systems.sea.Wakes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Sails the vessels of the content's routes. Each is where the simulated time puts it, so none has
 * any state. A route that this landscape does not leave afloat is not sailed. Add it after the sea
 * plugin and whatever moves the camera or the sun.
 */
public final class VesselsPlugin implements Plugin {
  static final Component VESSEL = Component.named("fulmar:vessel").presentation();

  /** An index into the voyages. */
  static final IntField VOYAGE = VESSEL.intField("voyage", 0);

  /** The time up to which its wake has been laid. */
  static final DoubleField LAID = VESSEL.doubleField("laid", Double.NEGATIVE_INFINITY);

  private static final Prefab PREFAB =
      Prefab.named("fulmar:vessel").presentation().with(Visible.LOOK, Visible.SHOWN, VESSEL);

  private final Catalog<SeaRoute> routes;

  /** Creates the plugin. */
  public VesselsPlugin(Catalog<SeaRoute> routes) {
    this.routes = routes;
  }

  @Override
  public void build(App app) {
    Sea.of(app);
    Wakes.of(app);
    Lights.of(app);
    Particles.of(app);
    Camera.of(app);
    Terrain terrain = app.resource(Landscape.class).terrain();
    List<Voyage> voyages = new ArrayList<>();
    for (SeaRoute route : routes.values()) {
      if (route.aground(terrain).isEmpty()) {
        route.vessels().forEach(vessel -> voyages.add(voyage(app, route, vessel)));
      }
    }
    app.onStart(world -> launch(world, voyages));
    app.system("fulmar:vessels", Phase.PRESENT, access -> new Helm(access, voyages));
  }

  private static Voyage voyage(App app, SeaRoute route, Vessel vessel) {
    VesselKind kind = vessel.kind();
    Id id = Id.base("vessel-" + kind.name().toLowerCase(Locale.ROOT));
    int model = Models.of(app).register(id, kind::model);
    return new Voyage(route, vessel, model, kind.mastLight(), kind.sideLight(), kind.deckLights());
  }

  private static void launch(World world, List<Voyage> voyages) {
    for (int i = 0; i < voyages.size(); i++) {
      world.set(world.spawn(PREFAB), VOYAGE, i);
    }
  }
}
