package fulmar.systems.devices;

import fulmar.assets.terrain.Surface;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.EntityField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.ground.GroundEvents;
import fulmar.systems.ground.Tailhook;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Rumble;
import org.joml.Vector3d;

/**
 * The system that lets the player feel the runway, a touchdown, the stall, the deck and a crash.
 */
final class Tremors implements Body {
  /** Metres a second over the ground at which the wheels shake the most. */
  private static final double FAST_ROLL = 40;

  /** Metres a second of sink that give the hardest thump. */
  private static final double HARD_SINK = 3.5;

  /** Beats a second of the stall's buffet. */
  private static final double BUFFET_HERTZ = 7;

  private static final float THUMP_SECONDS = 0.35f;
  private static final float CRASH_SECONDS = 1.2f;

  private final Input input;
  private final Rumble rumble;
  private final Floors floors;
  private final Query flown;
  private final Query touchdowns;
  private final Query crashes;
  private final Vec3dField.Reader position;
  private final Vec3Field.Reader velocity;
  private final IntField.Reader onGround;
  private final IntField.Reader stalling;
  private final IntField.Reader tailhook;
  private final EntityField.Reader touched;
  private final FloatField.Reader sink;
  private final EntityField.Reader crashed;
  private final Body feelAirframe = this::feelAirframe;
  private final Body feelTouchdowns = this::feelTouchdowns;
  private final Body feelCrashes = this::feelCrashes;
  private final Vec3Field.Lookup player;
  private final Vector3d ground = new Vector3d();
  private double seconds;
  private boolean flying;

  Tremors(Access access) {
    input = access.resource(Input.class);
    rumble = access.writesResource(Rumble.class);
    floors = access.resource(Floors.class);
    player = access.lookup(Player.STICK);
    flown = access.query();
    flown.with(Player.PLAYER);
    flown.without(Aircraft.CRASHED);
    position = flown.reads(Pose.POSITION);
    velocity = flown.reads(Motion.VELOCITY);
    onGround = flown.reads(Instruments.ON_GROUND);
    stalling = flown.reads(Instruments.STALL_WARNING);
    tailhook = flown.reads(Tailhook.STATE);
    touchdowns = access.query();
    touchdowns.events(GroundEvents.TOUCHDOWN);
    touched = touchdowns.reads(GroundEvents.TOUCHDOWN_AIRCRAFT);
    sink = touchdowns.reads(GroundEvents.TOUCHDOWN_SINK);
    crashes = access.query();
    crashes.events(GroundEvents.CRASH);
    crashed = crashes.reads(GroundEvents.CRASH_AIRCRAFT);
  }

  @Override
  public void run(Rows rows) {
    // Nothing is felt of a replay, or behind a menu.
    flying = input.applies(InputContext.FLYING);
    seconds = rows.shownSeconds();
    touchdowns.forEach(feelTouchdowns);
    crashes.forEach(feelCrashes);
    if (flying) {
      flown.forEach(feelAirframe);
    }
  }

  private void feelAirframe(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      if (onGround.get(i) != 0) {
        floors.velocity(position.x(i), position.y(i), position.z(i), ground);
        double speed = Math.hypot(velocity.x(i) - ground.x, velocity.z(i) - ground.z);
        float roll = (float) Ramp.between(speed, 1, FAST_ROLL);
        Surface surface = floors.surface(position.x(i), position.y(i), position.z(i));
        boolean smooth = surface.sealed() || surface == Surface.DECK;
        rumble.hum(roll * (smooth ? 0.06f : 0.3f), roll * 0.2f);
        if (tailhook.get(i) == Tailhook.LAUNCHING || tailhook.get(i) == Tailhook.CAUGHT) {
          rumble.hum(tailhook.get(i) == Tailhook.LAUNCHING ? 1 : roll, roll);
        }
      } else if (stalling.get(i) != 0) {
        rumble.hum((float) (0.4 + 0.2 * Math.sin(Math.TAU * BUFFET_HERTZ * seconds)), 0.15f);
      }
    }
  }

  private void feelTouchdowns(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      if (flying && player.has(touched.get(i))) {
        float hardness = (float) Ramp.between(sink.get(i), 0, HARD_SINK);
        rumble.jolt(0.25f + 0.75f * hardness, 0.5f, THUMP_SECONDS);
      }
    }
  }

  private void feelCrashes(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      if (flying && player.has(crashed.get(i))) {
        rumble.jolt(1, 1, CRASH_SECONDS);
      }
    }
  }
}
