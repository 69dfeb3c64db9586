package fulmar.systems.walker;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.EntityField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.Player;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Visible;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * The system that takes the pilot through a door: a run to its foot and a hop up to its sill, or a
 * hop down. The way is fixed to the aircraft, so a ship or a swell may move it meanwhile.
 */
final class Climb implements Body {
  /** The door has this long to open before anyone is in it. */
  private static final float DOOR_SECONDS = 0.5f;

  /** A hop of a metre takes these seconds, and a longer one more, by its root. */
  private static final double HOP_SECONDS = 0.42;

  private static final float HOP_ARCH = 0.14f;
  private static final double TURN_RATE = 9;

  /** The pilot shrinks to this in a doorway, which is a stoop as seen from outside. */
  private static final float STOOP = 0.6f;

  private final Commands commands;
  private final Vec3dField.Lookup centre;
  private final Vec3dField.Writer position;
  private final QuatField.Writer orientation;
  private final FloatField.Writer scale;
  private final EntityField.Reader aircraft;
  private final FloatField.Writer facing;
  private final IntField.Writer footing;
  private final Vec3Field.Writer pace;
  private final IntField.Reader inwards;
  private final FloatField.Writer seconds;
  private final Vec3Field.Reader start;
  private final Vec3Field.Reader foot;
  private final Vec3Field.Reader sill;
  private final Vector3f from = new Vector3f();
  private final Vector3f to = new Vector3f();
  private final Vector3d place = new Vector3d();

  Climb(Access access) {
    commands = access.commands();
    centre = access.lookup(Pose.POSITION);
    position = access.writes(Pose.POSITION);
    orientation = access.writes(Pose.ORIENTATION);
    scale = access.writes(Visible.SCALE);
    aircraft = access.reads(Walker.AIRCRAFT);
    facing = access.writes(Walker.FACING);
    footing = access.writes(Walker.FOOTING);
    pace = access.writes(Walker.PACE);
    inwards = access.reads(Walker.INWARDS);
    seconds = access.writes(Walker.SECONDS);
    start = access.reads(Walker.START);
    foot = access.reads(Walker.FOOT);
    sill = access.reads(Walker.SILL);
  }

  /** Gives the player an aircraft, ready to taxi, in place of the pilot. */
  static void seat(Commands commands, long walker, long aircraft) {
    commands.despawn(walker);
    commands.add(aircraft, Player.PLAYER);
    commands.set(aircraft, Controls.DOORS, 0);
    commands.set(aircraft, Controls.ENGINES, 1);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      seconds.set(i, seconds.get(i) + rows.dt());
      if (!centre.has(aircraft.get(i))) {
        scale.set(i, 1);
        commands.remove(rows.entity(i), Walker.CLIMBING);
      } else if (inwards.get(i) != 0) {
        enter(i, rows);
      } else if (hop(i, seconds.get(i) - DOOR_SECONDS, rows.dt())) {
        commands.remove(rows.entity(i), Walker.CLIMBING);
        commands.set(aircraft.get(i), Controls.DOORS, 0);
      }
    }
  }

  private void enter(int i, Rows rows) {
    float distance = start.get(i, from).distance(foot.get(i, to));
    float run = Math.max(DOOR_SECONDS, distance / (float) Stride.RUN);
    if (seconds.get(i) < run) {
      to.sub(from);
      pace.set(i, to.x / run, 0, to.z / run);
      move(i, seconds.get(i) / run, 0, rows.dt());
    } else if (hop(i, seconds.get(i) - run, rows.dt())) {
      seat(commands, rows.entity(i), aircraft.get(i));
    }
  }

  /** Returns whether the hop is over, so long after its start. */
  private boolean hop(int i, float elapsed, float dt) {
    boolean in = inwards.get(i) != 0;
    float length = (in ? foot : sill).get(i, from).distance((in ? sill : foot).get(i, to));
    float share = (float) Ramp.clamp(elapsed / (HOP_SECONDS * Math.sqrt(1 + length)), 0, 1);
    float inside = in ? share : 1 - share;
    scale.set(i, elapsed < 0 ? 0 : 1 - (1 - STOOP) * inside * inside * inside);
    footing.set(i, Stride.AIR);
    pace.set(i, 0, 0, 0);
    to.sub(from);
    move(i, share, 4 * share * (1 - share) * (HOP_ARCH * length + Math.abs(to.y) / 4), dt);
    return share == 1;
  }

  /** Puts the pilot a share of the way along {@link #to} from {@link #from}, and faces that way. */
  private void move(int i, float share, float lift, float dt) {
    position.set(i, centre.get(aircraft.get(i), place).add(from.fma(share, to)).add(0, lift, 0));
    if (to.x != 0 || to.z != 0) {
      double off = Trig.wrap(Trig.atan2(to.x, -to.z) - facing.get(i));
      facing.set(i, (float) Trig.wrap(facing.get(i) + Ramp.limit(off, TURN_RATE * dt)));
    }
    Stride.face(orientation, i, facing.get(i));
  }
}
