package fulmar.game.input;

import fulmar.ecs.World;
import fulmar.systems.devices.internal.MouseYoke;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.devices.internal.Stick;
import fulmar.systems.devices.internal.StickLayout;
import fulmar.systems.present.Input;
import fulmar.systems.present.PadButton;
import fulmar.systems.present.StickControl;
import java.util.List;

/** What stands in for a player's devices in a picture that is taken with nobody at the controls. */
public final class StandIns {
  private StandIns() {}

  /** Plugs in a stick, and pulls it back. */
  public static void stick(World world) {
    Rig rig = world.resource(Rig.class);
    var layout = new StickLayout(StickLayout.Role.STICK, List.of(0f, 0f, 0f, 1f), 12, 1);
    rig.sticks.plug(
        new Stick("USB Flight Stick", "0000:0000", "", ""), layout, world.resource(Input.class));
    rig.gauge = axis -> axis instanceof StickControl part && part.number() == 2 ? 0.6f : 0;
  }

  /** Touches the screen. */
  public static void finger(World world) {
    world.resource(Rig.class).touch.inHand = true;
  }

  /** Holds the gamepad's button for the cockpit's switches. */
  public static void thumb(World world) {
    world.resource(Rig.class).held = PadButton.WEST;
  }

  /** Takes the yoke with the mouse. */
  public static void mouse(World world) {
    MouseYoke yoke = world.resource(Rig.class).yoke;
    yoke.engaged = true;
    yoke.push(150, 70);
  }
}
