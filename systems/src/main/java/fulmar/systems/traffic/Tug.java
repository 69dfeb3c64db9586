package fulmar.systems.traffic;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.ObjectField;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import org.joml.Quaternionf;
import org.joml.Vector2d;

/** The system that moves an aircraft along its stand's painted line: back off it, or on to it. */
final class Tug implements Body {
  /** Metres a second. */
  private static final double SPEED = 2;

  private static final double CRAWL = 0.2;

  /** Metres in which it gathers that speed, and loses it. */
  private static final double EASING = 3;

  /**
   * The share of its distance from the line, and of its angle to it, that it makes good in a metre.
   */
  private static final double STRAIGHTENING = 0.06;

  private final ObjectField.Reader<TaxiLine> line;
  private final IntField.Reader duty;
  private final IntField.Reader holding;
  private final FloatField.Writer pushed;
  private final Vec3dField.Writer position;
  private final QuatField.Writer orientation;
  private final Vec3Field.Writer velocity;
  private final FloatField.Writer heading;
  private final Quaternionf attitude = new Quaternionf();
  private final Vector2d here = new Vector2d();
  private final Vector2d step = new Vector2d();

  Tug(Access access) {
    access.with(Aircraft.CHOCKED);
    line = access.objects(TaxiLine.class);
    duty = access.reads(Flights.DUTY);
    holding = access.reads(Flights.HOLDING);
    pushed = access.writes(Flights.PUSHED);
    position = access.writes(Pose.POSITION);
    orientation = access.writes(Pose.ORIENTATION);
    velocity = access.writes(Motion.VELOCITY);
    heading = access.writes(Instruments.HEADING);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      TaxiLine.Push push = line.get(i).push();
      float done = pushed.get(i);
      float left = (float) push.length() - done;
      velocity.set(i, 0, 0, 0);
      boolean back = duty.get(i) == Duty.PUSHING_BACK.code();
      if ((back || duty.get(i) == Duty.UNDER_TOW.code()) && holding.get(i) == 0 && left > 0) {
        double speed =
            CRAWL + (SPEED - CRAWL) * Math.sqrt(Ramp.between(Math.min(done, left), 0, EASING));
        move(i, push, back ? left : done, (back ? -speed : speed) * rows.dt(), rows.dt());
        pushed.set(i, (float) (done + speed * rows.dt()));
      }
    }
  }

  private void move(int i, TaxiLine.Push push, double along, double metres, double dt) {
    double share = STRAIGHTENING * Math.abs(metres);
    double turn =
        push.headingAt(along + metres)
            - push.headingAt(along)
            + share * Trig.wrap(push.headingAt(along) - heading.get(i));
    push.at(along + metres, step).sub(push.at(along, here));
    step.fma(share, here.sub(position.x(i), position.z(i)));
    heading.set(i, (float) (Math.PI + Trig.wrap(heading.get(i) + turn - Math.PI)));
    velocity.set(i, (float) (step.x / dt), 0, (float) (step.y / dt));
    position.set(i, position.x(i) + step.x, position.y(i), position.z(i) + step.y);
    orientation.set(
        i, orientation.get(i, attitude).premul(0, (float) (-turn / 2), 0, 1).normalize());
  }
}
