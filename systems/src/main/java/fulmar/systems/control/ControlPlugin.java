package fulmar.systems.control;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.IntField;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.present.Action;
import fulmar.systems.present.Input;

/** Moves the controls of the player's aircraft as the {@link FlyingActions} ask. */
public final class ControlPlugin implements Plugin {
  /** The CONTROL system that writes the player's controls. Whatever runs after it overrules it. */
  public static final String PLAYER_INPUT = "fulmar:player-input";

  // Of full travel, each second. A key eases in, so that a tap is a nudge, and lets go at once.
  private static final float KEY_PRESS_RATE = 2.8f;
  private static final float KEY_RELEASE_RATE = 8;
  private static final float THROTTLE_RATE = 0.7f;
  private static final float TRIM_RATE = 0.25f;

  /** The share of a stick's response that is cubic, for a fine touch near the centre. */
  private static final float EXPO = 0.45f;

  private static final float FLAP_NOTCH = 0.5f;

  private record Switch(Action action, IntField.Writer lever) {}

  /** Creates the plugin. */
  public ControlPlugin() {}

  @Override
  public void build(App app) {
    app.resource(Input.class, Input::new)
        .declare(
            FlyingActions.PITCH,
            FlyingActions.ROLL,
            FlyingActions.YAW,
            FlyingActions.THROTTLE,
            FlyingActions.THROTTLE_LEVER,
            FlyingActions.BRAKES,
            FlyingActions.FLAPS,
            FlyingActions.GEAR,
            FlyingActions.SPOILERS,
            FlyingActions.TRIM,
            FlyingActions.REVERSE,
            FlyingActions.HOOK,
            FlyingActions.ENGINES,
            FlyingActions.LIGHTS,
            FlyingActions.DOORS,
            FlyingActions.BELTS,
            FlyingActions.RECOVER,
            FlyingActions.RESTART,
            FlyingActions.AUTOPILOT,
            FlyingActions.ASSISTS);
    app.system(PLAYER_INPUT, Phase.CONTROL, ControlPlugin::playerInput);
  }

  private static Body playerInput(Access access) {
    var input = access.resource(Input.class);
    var stick = access.writes(Player.STICK);
    var pitch = access.writes(Controls.PITCH);
    var roll = access.writes(Controls.ROLL);
    var yaw = access.writes(Controls.YAW);
    var throttle = access.writes(Controls.THROTTLE);
    var brakes = access.writes(Controls.BRAKES);
    var flaps = access.writes(Controls.FLAPS);
    var trim = access.writes(Controls.TRIM);
    var spoilers = access.writes(Controls.SPOILERS);
    Switch[] switches = {
      new Switch(FlyingActions.GEAR, access.writes(Controls.GEAR)),
      new Switch(FlyingActions.REVERSE, access.writes(Controls.REVERSE)),
      new Switch(FlyingActions.HOOK, access.writes(Controls.HOOK)),
      new Switch(FlyingActions.ENGINES, access.writes(Controls.ENGINES)),
      new Switch(FlyingActions.LIGHTS, access.writes(Controls.LIGHTS)),
      new Switch(FlyingActions.DOORS, access.writes(Controls.DOORS)),
      new Switch(FlyingActions.BELTS, access.writes(Controls.BELTS))
    };
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        pitch.set(i, follow(input, FlyingActions.PITCH, stick.x(i), rows.dt()));
        roll.set(i, follow(input, FlyingActions.ROLL, stick.y(i), rows.dt()));
        yaw.set(i, follow(input, FlyingActions.YAW, stick.z(i), rows.dt()));
        stick.set(i, pitch.get(i), roll.get(i), yaw.get(i));
        if (input.pressed(FlyingActions.THROTTLE_LEVER)) {
          throttle.set(i, input.value(FlyingActions.THROTTLE_LEVER));
        }
        float opening = input.value(FlyingActions.THROTTLE) * THROTTLE_RATE * rows.dt();
        throttle.set(i, Math.clamp(throttle.get(i) + opening, 0, 1));
        brakes.set(i, input.value(FlyingActions.BRAKES));
        if (input.pressed(FlyingActions.FLAPS)) {
          flaps.set(
              i, flaps.get(i) >= 1 ? 0 : FLAP_NOTCH * ((int) (flaps.get(i) / FLAP_NOTCH) + 1));
        }
        float winding = input.value(FlyingActions.TRIM) * TRIM_RATE * rows.dt();
        trim.set(i, Math.clamp(trim.get(i) + winding, -1, 1));
        if (input.pressed(FlyingActions.SPOILERS)) {
          spoilers.set(i, spoilers.get(i) > 0 ? 0 : 1);
        }
        for (Switch each : switches) {
          if (input.pressed(each.action())) {
            each.lever().set(i, each.lever().get(i) == 0 ? 1 : 0);
          }
        }
      }
    };
  }

  private static float follow(Input input, Action action, float position, float dt) {
    float asked = input.value(action);
    if (input.analog(action)) {
      return asked * (1 - EXPO + EXPO * asked * asked);
    }
    boolean returning = (asked - position) * position < 0;
    float step = (returning ? KEY_RELEASE_RATE : KEY_PRESS_RATE) * dt;
    return Math.clamp(asked, position - step, position + step);
  }
}
