package fulmar.systems.cabin;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.control.Controls;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.ground.GroundPlugin;

/** Keeps the player's {@link Cabin}. Add it after the ground plugin. */
public final class CabinPlugin implements Plugin {
  /** The REACT system after which the cabin is up to date. */
  public static final String SCORE = "fulmar:score-flight";

  private static final String RIDE = "fulmar:passengers";

  /** Creates the plugin. */
  public CabinPlugin() {}

  @Override
  public void build(App app) {
    Clock.of(app);
    app.extend(Aircraft.PREFAB).with(Cabin.CABIN);
    app.system(RIDE, Phase.REACT, Passengers::new).after(GroundPlugin.LOG);
    app.system(SCORE, Phase.REACT, Examiner::new).after(RIDE);
    app.system("fulmar:restart-cabin", Phase.REACT, CabinPlugin::restart).after(SCORE);
  }

  private static Body restart(Access access) {
    access.events(Aircraft.RESTART);
    var restarted = access.reads(Aircraft.RESTARTED);
    var cabins = access.lookup(Cabin.CABIN);
    var commands = access.commands();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        long aircraft = restarted.get(i);
        if (cabins.has(aircraft)) {
          refresh(commands, aircraft);
          commands.set(aircraft, Controls.LIGHTS, 1);
          commands.set(aircraft, Controls.BELTS, 1);
        }
      }
    };
  }

  /** Adding a component afresh gives it its first values. */
  static void refresh(Commands commands, long aircraft) {
    commands.remove(aircraft, Cabin.CABIN);
    commands.add(aircraft, Cabin.CABIN);
  }
}
