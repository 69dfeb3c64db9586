package fulmar.systems.walker;

import fulmar.assets.aircraft.Channels;
import fulmar.assets.content.Id;
import fulmar.assets.pilot.Figure;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.Query;
import fulmar.systems.control.Controls;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Models;
import fulmar.systems.present.PresentPlugin;
import fulmar.systems.present.Visible;
import fulmar.systems.sea.Sea;
import fulmar.systems.walker.internal.Keyring;

/** Lets the player out of the aircraft. Add it after the ground, autopilot and camera plugins. */
public final class WalkerPlugin implements Plugin {
  /** Creates the plugin. */
  public WalkerPlugin() {}

  @Override
  public void build(App app) {
    app.resource(Input.class)
        .declare(
            WalkingActions.WALK,
            WalkingActions.SIDESTEP,
            WalkingActions.LOOK,
            WalkingActions.SPIN,
            WalkingActions.RUN,
            WalkingActions.JUMP,
            WalkingActions.BOARD);
    Sea.of(app);
    Keyring.of(app);
    int look = Models.of(app).register(Id.base("pilot"), Figure::model);

    app.system("fulmar:walking-context", Phase.CONTROL, WalkerPlugin::context);
    app.system("fulmar:walk", Phase.SIMULATE, Stride::new).after(Aircraft.MOVE);
    app.system("fulmar:climb", Phase.SIMULATE, Climb::new).after(Aircraft.MOVE);
    app.system("fulmar:hand-over", Phase.REACT, access -> new HandOver(access, look));
    app.system("fulmar:gait", Phase.PRESENT, Gait::new);
    app.system("fulmar:empty-seats", Phase.PRESENT, WalkerPlugin::emptySeats);
    app.system("fulmar:walking-camera", Phase.PRESENT, Shoulder::new)
        .after(PresentPlugin.INTERPOLATE);
    app.system("fulmar:hand-over-camera", Phase.PRESENT, Glide::new).after("fulmar:walking-camera");
    app.system("fulmar:walking-prompts", Phase.PRESENT, Prompt::new);
  }

  /** Nobody shows under the canopy of an aircraft that has been shut down and left. */
  private static Body emptySeats(Access access) {
    var flown = access.optional(Player.PLAYER);
    var engines = access.reads(Controls.ENGINES);
    var onGround = access.reads(Instruments.ON_GROUND);
    var channels = access.writes(Visible.CHANNELS);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        boolean left = !flown.has(i) && engines.get(i) == 0 && onGround.get(i) != 0;
        channels.set(i, Channels.VACANT, left ? 1 : 0);
      }
    };
  }

  /** It follows the state and not the hand-over, so that a restored snapshot is right too. */
  private static Body context(Access access) {
    Input input = access.writesResource(Input.class);
    Query walkers = access.query();
    walkers.with(Walker.ON_FOOT);
    return _ -> {
      boolean onFoot = walkers.count() > 0;
      if (onFoot != input.isActive(WalkingActions.ON_FOOT)) {
        input.setActive(WalkingActions.ON_FOOT, onFoot);
        input.setActive(InputContext.FLYING, !onFoot);
      }
    };
  }
}
