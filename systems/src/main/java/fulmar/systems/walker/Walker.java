package fulmar.systems.walker;

import fulmar.assets.content.Id;
import fulmar.ecs.Component;
import fulmar.ecs.Editor;
import fulmar.ecs.EntityField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.World;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.present.Models;
import fulmar.systems.present.Visible;
import org.joml.Vector3dc;

/** The pilot on foot, whose position is that of the feet. There is none while the player flies. */
public final class Walker {
  /** The pilot. */
  public static final Component ON_FOOT = Component.named("fulmar:walker");

  /** The aircraft that the pilot last left, or is getting into. */
  public static final EntityField AIRCRAFT = ON_FOOT.entityField("aircraft");

  /** Marks an aircraft that the player has got out of, at any time. */
  public static final Component LEFT_BEHIND = Component.named("fulmar:left-behind");

  /** Marks an aircraft beside which the pilot is to stand. */
  static final Component ALIGHTING = Component.named("fulmar:alighting");

  /** The way that the player looks, and so walks, in radians clockwise from north. */
  static final FloatField VIEW = ON_FOOT.floatField("view", 0);

  static final FloatField FACING = ON_FOOT.floatField("facing", 0);
  static final IntField FOOTING = ON_FOOT.intField("footing", Stride.GROUND);

  /** Metres a second over what it stands on, which may itself be moving. */
  static final Vec3Field PACE = ON_FOOT.vec3Field("pace");

  /** While it has this, the pilot is on the way through a door, and takes no steering. */
  static final Component CLIMBING = Component.named("fulmar:climbing");

  static final IntField INWARDS = CLIMBING.intField("inwards", 0);
  static final FloatField SECONDS = CLIMBING.floatField("seconds", 0);

  // Three places, from the aircraft's centre along the world's axes.
  static final Vec3Field START = CLIMBING.vec3Field("start");
  static final Vec3Field FOOT = CLIMBING.vec3Field("foot");
  static final Vec3Field SILL = CLIMBING.vec3Field("sill");

  static final Prefab PREFAB =
      Visible.showing(Prefab.named("fulmar:walker"), -1)
          .with(Pose.MOVING, Motion.MOTION, Player.PLAYER, ON_FOOT);

  private Walker() {}

  /** Takes the player out of an aircraft, which is shut down, and stands the pilot anywhere. */
  public static void standAt(World world, long aircraft, Vector3dc feet, double heading) {
    world.remove(aircraft, Player.PLAYER);
    world.add(aircraft, LEFT_BEHIND);
    world.set(aircraft, Controls.ENGINES, 0);
    world.set(aircraft, Aircraft.RUNNING, 0);
    long walker = world.spawn(PREFAB);
    world.set(walker, Visible.MODEL, world.resource(Models.class).indexOf(Id.base("pilot")));
    world.set(walker, Pose.POSITION, feet.x(), feet.y(), feet.z());
    world.set(walker, AIRCRAFT, aircraft);
    world.set(walker, VIEW, (float) heading);
    world.set(walker, FACING, (float) heading);
  }

  /** Has the pilot stand by the door of the player's aircraft, from the next tick on. */
  public static void stepOut(Editor editor, long aircraft) {
    editor.add(aircraft, ALIGHTING);
  }
}
