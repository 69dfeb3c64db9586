package fulmar.systems.autopilot;

import fulmar.systems.assist.internal.Craft;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Trig;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Follows a line on the ground or the water, by steering for a point a little way along it. */
final class Taxiing {
  // Metres a second squared, in a bend and in slowing for one.
  private static final double CORNERING = 0.9;
  private static final double SLOWING = 0.6;

  /** Metres within which a corner between two long straights is taken to be rounded. */
  private static final double CORNER = 16;

  /** Metres within which two points are one. */
  private static final double SAME = 0.01;

  /** Seconds ahead, beside the radius of its tightest turn, that it steers for. */
  private static final double LOOK_AHEAD = 0.8;

  /** Metres short of the end at which the brakes go on. */
  private static final double ARRIVED = 0.4;

  /** The index of the leg that the aircraft is on. */
  int leg;

  private final Craft craft;
  private final Groundwork groundwork;

  Taxiing(Craft craft, Groundwork groundwork) {
    this.craft = craft;
    this.groundwork = groundwork;
  }

  /** Returns a line's straights, each with the speed at which to leave it. */
  static List<Leg> legs(List<Waypoint> line) {
    var legs = new ArrayList<Leg>();
    for (int i = 1; i < line.size(); i++) {
      Waypoint from = line.get(i - 1);
      double east = line.get(i).x() - from.x();
      double south = line.get(i).z() - from.z();
      if (Vector2d.length(east, south) > SAME) {
        legs.add(
            Leg.flat(
                from.x(), from.z(), Trig.atan2(east, -south), 0, Vector2d.length(east, south)));
      }
    }
    if (legs.isEmpty()) {
      throw new IllegalArgumentException(
          "A line to taxi along needs two different points, and this has " + line + ".");
    }
    for (int i = legs.size() - 2; i >= 0; i--) {
      Leg here = legs.get(i);
      Leg next = legs.get(i + 1);
      double angle = Math.abs(Trig.wrap(next.heading() - here.heading()));
      double radius = Math.min(CORNER, (here.length() + next.length()) / 2) / (angle + 1e-6);
      double bend = Math.max(Groundwork.TURNING_SPEED, Math.sqrt(CORNERING * radius));
      legs.set(i, here.flown(0, Math.min(bend, speedBefore(next, next.length()))));
    }
    return legs;
  }

  private static double speedBefore(Leg leg, double metres) {
    return Math.min(
        Groundwork.TAXI_SPEED,
        Math.sqrt(leg.speed() * leg.speed() + 2 * SLOWING * Math.max(0, metres)));
  }

  FlightPhase follow(FlightModel model, Route route) {
    Vector3d at = craft.body.position;
    double speed = craft.groundSpeed();
    double reach = LOOK_AHEAD * speed + groundwork.turningRadius(model) + 1;
    Leg here = route.legs().get(leg);
    double along = along(here);
    int next = route.after(leg);
    // Cutting a sharp corner, it may never pass the end of the leg before it.
    boolean cut =
        along > here.length() - reach && along(route.legs().get(next)) > here.length() - along;
    int ahead = leg;
    if (along >= here.length() || cut) {
      leg = next;
    }
    double left = Math.max(0, along) + reach;
    while (left > route.legs().get(ahead).length() && route.after(ahead) != ahead) {
      left -= route.legs().get(ahead).length();
      ahead = route.after(ahead);
    }
    Leg goal = route.legs().get(ahead);
    double east = goal.x() + left * Trig.sin(goal.heading()) - at.x;
    double south = goal.z() - left * Trig.cos(goal.heading()) - at.z;
    double error = Trig.wrap(Trig.atan2(east, -south) - craft.body.heading());
    groundwork.turn(model, 2 * (speed + 1) * error / reach, speed);

    double toGo = here.length() - along;
    boolean arrived = here.speed() == 0 && toGo < ARRIVED;
    double wanted =
        Math.min(
            speedBefore(here, toGo - (here.speed() == 0 ? speed : reach)),
            Groundwork.TAXI_SPEED / (1 + Math.abs(error)));
    groundwork.drive(model, arrived ? 0 : Math.max(wanted, 1), speed);
    return arrived ? FlightPhase.STOPPED : FlightPhase.TAXIING;
  }

  private double along(Leg on) {
    Vector3d at = craft.body.position;
    return (at.x - on.x()) * Trig.sin(on.heading()) - (at.z - on.z()) * Trig.cos(on.heading());
  }
}
