package fulmar.systems.formation;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.assist.internal.Cockpit;
import fulmar.systems.assist.internal.Craft;
import fulmar.systems.assist.internal.Hands;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.flight.internal.Trig;

/**
 * The system that flies a leader towards a point, as smoothly as a wingman needs. Once there, it
 * circles.
 */
final class Leader implements Body {
  static final Component LEADER = Component.named("fulmar:formation-leader");
  static final Vec3dField TARGET = LEADER.vec3dField("target");

  /** The indicated airspeed that it keeps. */
  static final FloatField SPEED = LEADER.floatField("speed", 0);

  // The most that it uses: radians of bank and of climb, and radians a second of roll.
  private static final double STEEPEST_BANK = 0.45;
  private static final double STEEPEST_PATH = 0.1;
  private static final double ROLL_RATE = 0.12;

  // How quickly, per second, it closes on a heading, a bank, a height and a path.
  private static final double HEADING_GAIN = 0.2;
  private static final double BANK_GAIN = 1.2;
  private static final double HEIGHT_GAIN = 0.12;
  private static final double PATH_GAIN = 0.6;

  private final Cockpit cockpit;
  private final Vec3dField.Reader target;
  private final FloatField.Reader speed;

  Leader(Access access) {
    cockpit = new Cockpit(access);
    target = access.reads(TARGET);
    speed = access.reads(SPEED);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      FlightModel model = cockpit.enter(i);
      Craft craft = cockpit.craft;
      RigidBody body = craft.body;
      double bearing = Trig.atan2(target.x(i) - body.position.x, body.position.z - target.z(i));
      double turn = Trig.wrap(bearing - Trig.atan2(body.velocity.x, -body.velocity.z));
      double pace = craft.groundSpeed() + 1;
      double bank = Ramp.limit(HEADING_GAIN * turn * pace / Atmosphere.GRAVITY, STEEPEST_BANK);
      double path = Ramp.limit(HEIGHT_GAIN * (target.y(i) - body.position.y) / pace, STEEPEST_PATH);
      Hands hands = craft.hands;
      craft.roll = hands.aileronFor(model, Ramp.limit(BANK_GAIN * (bank - body.bank()), ROLL_RATE));
      craft.pitch = hands.elevatorForPath(model, PATH_GAIN * (path - body.velocity.y / pace));
      craft.yaw = hands.rudderFor(model, 0);
      craft.throttle = hands.throttleFor(model, speed.get(i), hands.pathAngle());
      cockpit.leave(i);
    }
  }
}
