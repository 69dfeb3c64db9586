package fulmar.systems.freeflight;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.World;
import fulmar.systems.freeflight.internal.Choice;
import fulmar.systems.freeflight.internal.Exhibit;
import fulmar.systems.menu.Screens;
import fulmar.systems.sortie.FreeFlight;
import java.util.List;

/**
 * Registers the free-flight screen, which needs the sortie and navigation plugins. Add it after all
 * else that places the camera, and before what reads that.
 */
public final class FreeFlightPlugin implements Plugin {
  /** Creates the plugin. */
  public FreeFlightPlugin() {}

  /**
   * Makes a flight the one that the screen and the hangar offer when they next open.
   *
   * @throws UnknownIdException if it names what the content lacks
   */
  public static void offer(World world, FreeFlight flight) {
    world.resource(Choice.class).take(flight);
  }

  @Override
  public void build(App app) {
    Choice.of(app);
    List<Exhibit> exhibits = Exhibit.all(app);
    Screens.of(app).register(Screens.FREE_FLIGHT, access -> new FreeFlightScreen(access, exhibits));
    app.onStart(world -> world.spawn(FlyPast.PREFAB));
    app.system("fulmar:fly-past", Phase.PRESENT, access -> new FlyPast(access, exhibits));
  }
}
