package fulmar.systems.ground;

import fulmar.assets.content.Catalog;
import fulmar.assets.vessels.SeaRoute;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.Hulls;

/**
 * Lets the player's aircraft hit other aircraft, and vessels. The rest pass through each other,
 * which keeps a crowded sky cheap. Add it after the ground plugin.
 */
public final class CollisionPlugin implements Plugin {
  /** The SIMULATE system that sweeps the player's aircraft against vessels. */
  public static final String VESSELS = "fulmar:hit-vessels";

  private final Catalog<SeaRoute> routes;

  /** Takes the routes that the vessels plugin sails. */
  public CollisionPlugin(Catalog<SeaRoute> routes) {
    this.routes = routes;
  }

  @Override
  public void build(App app) {
    app.resource(Hulls.class).launch(routes.values(), app.resource(Landscape.class).terrain());
    app.system("fulmar:hit-aircraft", Phase.SIMULATE, MidAirs::new)
        .after(GroundPlugin.CONTACTS)
        .before(Aircraft.MOVE);
    app.system(VESSELS, Phase.SIMULATE, Rammings::new)
        .after(GroundPlugin.CONTACTS)
        .before(Aircraft.MOVE);
  }
}
