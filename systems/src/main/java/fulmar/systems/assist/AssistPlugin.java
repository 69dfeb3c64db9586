package fulmar.systems.assist;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.assist.internal.Cockpit;
import fulmar.systems.control.ControlPlugin;
import fulmar.systems.control.Player;

/** Makes the player's aircraft easy to fly. Add it after the control and flight plugins. */
public final class AssistPlugin implements Plugin {
  /** The CONTROL system that turns the player's stick into deflections. */
  public static final String ASSISTS = "fulmar:assists";

  /** Creates the plugin. */
  public AssistPlugin() {}

  @Override
  public void build(App app) {
    app.system(ASSISTS, Phase.CONTROL, AssistPlugin::assist).after(ControlPlugin.PLAYER_INPUT);
  }

  private static Body assist(Access access) {
    var assisted = access.reads(Player.ASSISTED);
    var cockpit = new Cockpit(access);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if (assisted.get(i) != 0) {
          Assists.apply(cockpit.enter(i), cockpit.craft);
          cockpit.leave(i);
        }
      }
    };
  }
}
