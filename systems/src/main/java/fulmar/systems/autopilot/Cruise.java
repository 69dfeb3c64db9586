package fulmar.systems.autopilot;

import fulmar.systems.assist.internal.Craft;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import java.util.List;

/** Flies along a route's legs, from the climb after take-off to the last turn. */
final class Cruise {
  /** Seconds ahead, for a trainer, at which a turn or a descent is begun. */
  private static final double LEAD_SECONDS = 1;

  // Metres of height from which the gear and the flaps come up.
  private static final double GEAR_HEIGHT = 8;
  private static final double CLEAN_UP_HEIGHT = 35;

  /** Metres a second that it climbs at below that, whatever it costs in speed. */
  private static final double LEAST_CLIMB = 0.5;

  /** The share of their travel by which the flap lever runs ahead of the flaps. */
  private static final double FLAP_STEP = 0.05;

  /** Metres off its line from which the ground under it is not what was surveyed. */
  private static final double ASTRAY = 300;

  /** The index of the leg that the aircraft is on. */
  int leg;

  private final Craft craft;
  private final Levers levers;
  private final Airwork airwork;
  private final Landing landing;
  private final Lookout lookout;

  Cruise(Craft craft, Levers levers, Airwork airwork, Landing landing, Lookout lookout) {
    this.craft = craft;
    this.levers = levers;
    this.airwork = airwork;
    this.landing = landing;
    this.lookout = lookout;
  }

  /** Returns the next phase: {@link FlightPhase#PLANNING} if the plan no longer holds. */
  FlightPhase follow(FlightModel model, Route route) {
    List<Leg> legs = route.legs();
    Leg here = legs.get(leg);
    double east = craft.body.position.x - here.x();
    double south = craft.body.position.z - here.z();
    double sin = Trig.sin(here.heading());
    double cos = Trig.cos(here.heading());
    double along = east * sin - south * cos;
    double into = Ramp.clamp(along, 0, here.length());
    double offset = east * cos + south * sin - here.curvature() * into * into / 2;
    double height = here.y() + (legs.get(route.after(leg)).y() - here.y()) * into / here.length();

    int ahead = leg;
    double left = into + airwork.groundSpeed * LEAD_SECONDS / airwork.agility;
    while (left > legs.get(ahead).length() && route.after(ahead) != ahead) {
      left -= legs.get(ahead).length();
      ahead = route.after(ahead);
    }
    Leg coming = legs.get(ahead);
    double slope =
        route.after(ahead) == ahead
            ? -route.approach().slope()
            : (legs.get(route.after(ahead)).y() - coming.y()) / coming.length();

    double pull =
        airwork.pullTo(here.heading() + here.curvature() * into, offset, coming.curvature());
    airwork.turn(model, pull, 0, airwork.mostBank(model, craft.height));
    double wheels = craft.body.position.y - model.parkedHeight();
    double speed = here.speed();
    if (here.toGo() - along < route.approach().configure()) {
      // Until it is in line, it keeps a margin for the bank.
      speed =
          landing.configure(route.approach(), height - wheels)
              * Performance.CLIMB
              / Performance.APPROACH;
    } else {
      cleanUp();
    }
    climb(
        model,
        slope * airwork.groundSpeed + airwork.riseTo(height - wheels),
        speed,
        route.departure());

    if (along >= here.length()) {
      leg = route.after(leg);
    }
    if (route.after(leg) == leg) {
      return FlightPhase.APPROACH;
    }
    boolean lostPower = craft.air.fullThrust == 0 && !route.approach().gliding();
    boolean spoilt = wheels < here.least() || Math.abs(offset) > ASTRAY || lostPower;
    // Only the way to a landing is planned afresh: not a loop, nor the way through waypoints.
    return spoilt && here.toGo() < Leg.FAR ? FlightPhase.PLANNING : FlightPhase.EN_ROUTE;
  }

  /** Flies straight on, clear of the ground, while a route is being planned. */
  void await(FlightModel model) {
    lookout.scan(model, airwork);
    airwork.turn(model, lookout.swerve, 0, airwork.mostBank(model, craft.height));
    double speed =
        Math.min(
            Math.max(craft.air.indicated, Performance.CLIMB * airwork.stall),
            Performance.MANOEUVRE * airwork.cleanStall);
    climb(model, Math.max(0, lookout.rise), speed, Departure.NONE);
  }

  private void cleanUp() {
    if (craft.height > GEAR_HEIGHT) {
      levers.gear = false;
    }
    if (craft.flaps > 0 && craft.air.indicated > Performance.APPROACH * airwork.stall) {
      double least = craft.height > CLEAN_UP_HEIGHT ? 0 : FieldLengths.TAKE_OFF_FLAPS;
      craft.flaps = Math.min(craft.flaps, Math.max(least, craft.state.flaps - FLAP_STEP));
    }
  }

  private void climb(FlightModel model, double rise, double speed, Departure departure) {
    double wanted = airwork.usual(rise);
    boolean powered = craft.air.fullThrust > 0;
    double slowest = Performance.CLIMB * airwork.stall;
    // Speed comes before height, except close to the ground, where there is none to trade.
    double affordable = airwork.affordable(powered ? Math.min(slowest, 0.95 * speed) : speed);
    if (powered && craft.height < CLEAN_UP_HEIGHT) {
      double falling = Math.min(0, departure.strip().runway().gradient()) * airwork.groundSpeed / 2;
      affordable = Math.max(affordable, LEAST_CLIMB + falling);
    }
    airwork.climb(model, Math.min(wanted, affordable), 0);
    levers.spoilers = airwork.power(model, Math.max(speed, slowest), wanted);
    craft.brakes = 0;
  }
}
