package fulmar.systems.autopilot;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.assist.AssistPlugin;
import fulmar.systems.assist.internal.Assistance;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.present.Input;

/** Flies the aircraft that are handed to the {@link Autopilot}. Add it after the assist plugin. */
public final class AutopilotPlugin implements Plugin {
  /** The CONTROL system that writes the controls of aircraft under autopilot. */
  public static final String STEER = "fulmar:autopilot";

  /** Creates the plugin. */
  public AutopilotPlugin() {}

  @Override
  public void build(App app) {
    app.resource(Input.class, Input::new)
        .declare(HoldActions.HEADING, HoldActions.ALTITUDE, HoldActions.SPEED);
    app.declare(Autopilot.UNABLE);
    app.onStart(Dispatch::rehearse);
    app.system("fulmar:request-route", Phase.CONTROL, Planning::request);
    app.system("fulmar:search-route", Phase.CONTROL, Planning::search);
    app.system("fulmar:nudge-holds", Phase.CONTROL, AutopilotKeys::nudge);
    app.system("fulmar:holds", Phase.CONTROL, Holding::new).after(AssistPlugin.ASSISTS);
    app.system(STEER, Phase.CONTROL, Guidance::new).after(AssistPlugin.ASSISTS).parallel();
    app.system("fulmar:relieve-assists", Phase.CONTROL, AutopilotPlugin::relieve)
        .before(AssistPlugin.ASSISTS);
    app.system("fulmar:autopilot-key", Phase.REACT, AutopilotKeys::flight);
    app.system("fulmar:hold-keys", Phase.REACT, AutopilotKeys::holds);
    app.system("fulmar:refuel-tours", Phase.REACT, Traffic::refuel);
    app.system("fulmar:restart-autopilot", Phase.REACT, AutopilotPlugin::restart);
  }

  /** The assists would move levers that the autopilot has set. */
  private static Body relieve(Access access) {
    access.with(Player.PLAYER);
    var engaged = access.optional(Autopilot.ENGAGED);
    var relieved = access.writes(Assistance.RELIEVED);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        relieved.set(i, engaged.has(i) ? 1 : 0);
      }
    };
  }

  private static Body restart(Access access) {
    access.events(Aircraft.RESTART);
    var restarted = access.reads(Aircraft.RESTARTED);
    var engaged = access.lookup(Autopilot.PHASE);
    var holding = access.lookup(Holds.AVOIDING);
    var commands = access.commands();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if (engaged.has(restarted.get(i)) || holding.has(restarted.get(i))) {
          Autopilot.disengage(commands, restarted.get(i));
        }
      }
    };
  }
}
