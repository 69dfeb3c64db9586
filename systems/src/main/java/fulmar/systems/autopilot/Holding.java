package fulmar.systems.autopilot;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.systems.assist.internal.Cockpit;
import fulmar.systems.assist.internal.Craft;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.flight.internal.Trig;

/** The system that flies the {@link Holds}. */
final class Holding implements Body {
  /** Seconds in which a trainer makes good an error of heading. */
  private static final double HEADING_SECONDS = 2;

  /** Radians. */
  private static final double STEEPEST_BANK = 0.5;

  /** Metres for each metre flown, up or down, between one altitude and another. */
  private static final double STEEPEST = 0.12;

  /** The multiple of the stall speed below which it gives up height, and holds no speed. */
  private static final double SLOWEST = 1.28;

  private final Cockpit cockpit;
  private final Airwork airwork;
  private final Lookout lookout;
  private final Commands commands;
  private final IntField.Reader headingOn;
  private final IntField.Reader altitudeOn;
  private final IntField.Reader speedOn;
  private final FloatField.Reader heading;
  private final FloatField.Reader altitude;
  private final FloatField.Reader speed;
  private final IntField.Writer avoiding;

  Holding(Access access) {
    cockpit = new Cockpit(access);
    airwork = new Airwork(cockpit.craft);
    lookout = new Lookout(access.resource(Skyline.class), cockpit.craft);
    commands = access.commands();
    headingOn = access.reads(Holds.HEADING_ON);
    altitudeOn = access.reads(Holds.ALTITUDE_ON);
    speedOn = access.reads(Holds.SPEED_ON);
    heading = access.reads(Holds.HEADING);
    altitude = access.reads(Holds.ALTITUDE);
    speed = access.reads(Holds.SPEED);
    avoiding = access.writes(Holds.AVOIDING);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      FlightModel model = cockpit.enter(i);
      if (cockpit.craft.onGround || (headingOn.get(i) | altitudeOn.get(i) | speedOn.get(i)) == 0) {
        commands.remove(rows.entity(i), Holds.HOLDS);
        continue;
      }
      airwork.load(model);
      hold(i, model, cockpit.craft);
      cockpit.leave(i);
    }
  }

  private void hold(int i, FlightModel model, Craft craft) {
    double mostBank = airwork.mostBank(model, craft.height);
    if (headingOn.get(i) != 0) {
      double rate =
          Trig.wrap(heading.get(i) - craft.body.heading()) * airwork.agility / HEADING_SECONDS;
      airwork.turn(model, craft.air.airspeed * rate, 0, Math.min(mostBank, STEEPEST_BANK));
    }
    double slowest = SLOWEST * airwork.stall;
    double rise = craft.body.velocity.y;
    boolean threatened = false;
    if (altitudeOn.get(i) != 0) {
      lookout.scan(model, airwork);
      double above = altitude.get(i) - craft.body.position.y + model.parkedHeight();
      threatened = lookout.floor > altitude.get(i) + 1;
      rise =
          airwork.usual(
              Math.max(
                  Ramp.limit(airwork.riseTo(above), STEEPEST * craft.air.airspeed), lookout.rise));
      airwork.climb(model, Math.min(rise, airwork.affordable(slowest)), 0);
      if (lookout.swerve != 0) {
        airwork.turn(model, lookout.swerve, 0, mostBank);
      }
    }
    avoiding.set(i, threatened ? 1 : 0);
    double throttle = craft.throttle;
    double safe = Performance.MANOEUVRE * airwork.stall;
    if (speedOn.get(i) != 0) {
      airwork.power(model, Math.max(speed.get(i), threatened ? safe : 1.03 * slowest), rise);
    } else if (threatened) {
      airwork.power(model, safe, rise);
      craft.throttle = Math.max(craft.throttle, throttle);
    }
  }
}
