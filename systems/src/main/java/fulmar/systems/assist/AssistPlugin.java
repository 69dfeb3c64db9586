package fulmar.systems.assist;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.assist.internal.Assistance;
import fulmar.systems.control.ControlPlugin;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.present.Input;

/** Makes the player's aircraft easy to fly. Add it after the control, flight and ground plugins. */
public final class AssistPlugin implements Plugin {
  /** The CONTROL system that turns the player's stick into deflections. */
  public static final String ASSISTS = "fulmar:assists";

  /** Creates the plugin. */
  public AssistPlugin() {}

  @Override
  public void build(App app) {
    Assists.of(app);
    app.extend(Aircraft.PREFAB).with(Assistance.ASSISTANCE);
    app.system("fulmar:assists-key", Phase.CONTROL, AssistPlugin::levelKey).before(ASSISTS);
    app.system("fulmar:return-throttle", Phase.CONTROL, AssistPlugin::returnThrottle)
        .before(ControlPlugin.PLAYER_INPUT);
    app.system(ASSISTS, Phase.CONTROL, Copilot::new).after(ControlPlugin.PLAYER_INPUT);
    app.system("fulmar:restart-assists", Phase.REACT, AssistPlugin::restart);
  }

  private static Body levelKey(Access access) {
    var input = access.resource(Input.class);
    var assists = access.writesResource(Assists.class);
    access.runIf(() -> input.pressed(FlyingActions.ASSISTS));
    return _ -> assists.set(assists.level().next());
  }

  /**
   * Power that was added is only lent: the player's keys move the lever from where they left it.
   */
  private static Body returnThrottle(Access access) {
    access.with(Player.PLAYER);
    var lever = access.reads(Assistance.THROTTLE_LEVER);
    var given = access.reads(Assistance.THROTTLE_GIVEN);
    var throttle = access.writes(Controls.THROTTLE);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if (throttle.get(i) == given.get(i)) {
          throttle.set(i, lever.get(i));
        }
      }
    };
  }

  private static Body restart(Access access) {
    access.events(Aircraft.RESTART);
    var restarted = access.reads(Aircraft.RESTARTED);
    var assisted = access.lookup(Assistance.ASSISTANCE);
    var commands = access.commands();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if (assisted.has(restarted.get(i))) {
          commands.remove(restarted.get(i), Assistance.ASSISTANCE);
          commands.add(restarted.get(i), Assistance.ASSISTANCE);
        }
      }
    };
  }
}
