package fulmar.systems.rescue;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.pilot.Guide;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** The step of taxiing up to a boat, which is hauled in stern first for its sailor to cross. */
final class Alongside implements Step {
  /** Metres a second under which the aircraft can be held, and over which it is let go. */
  private static final double SLOW = 2.2;

  private static final double TOO_FAST = 4.5;

  // Metres and radians a second at which the boat is hauled.
  private static final double HAUL = 3;
  private static final double SWING = 0.6;

  /** Radians from the aircraft's heading to the berthed boat's: out, and ahead of the wing. */
  private static final double BERTH = 0.9;

  /** Metres from the door to the boat's step, across the float. */
  private static final double FLOAT = 1.7;

  /** Seconds from the cockpit to the door. */
  private static final double CROSSING = 4;

  private static final double SAILOR_KILOGRAMS = 75;

  /** Metres a second at which a bot taxis. */
  private static final double TAXI_SPEED = 9;

  private final Boat boat;
  private final double reach;
  private final Signal alongside;
  private final Signal aboard;
  private final Doorstep aircraft = new Doorstep();
  private final Vector3d berth = new Vector3d();

  Alongside(Table table, Script script, Boat boat) {
    this.boat = boat;
    reach = table.quantity("reach", Dimension.LENGTH, 12, 200, 22);
    alongside = script.signal("alongside");
    aboard = script.signal("aboard");
  }

  @Override
  public boolean tick(Run run) {
    aircraft.look(run);
    boolean afloat = run.get(Instruments.ON_WATER) != 0;
    if (boat.fast.get() == 0) {
      boolean near = afloat && distance(run) < reach;
      run.objective().task("step.alongside").goal(boat.x.get(), 2, boat.z.get(), 0);
      if (afloat && distance(run) < reach + 3 * aircraft.speed && aircraft.speed > SLOW) {
        run.objective().prompt("rescue.slow-down");
      } else if (near) {
        berth.set(boat.x.get(), 0, boat.z.get());
        // The side that it is made fast on.
        boat.fast.set(aircraft.toAircraft(berth).x > 0 ? 1 : -1);
        boat.hail(run, false);
        alongside.raise();
        Doorstep.open(run, true);
      }
      return false;
    }
    if (aircraft.speed > TOO_FAST) {
      stop(run);
      run.tell("notice.pulled-away", Radio.Tone.BAD);
      return false;
    }
    if (haul(run) || boat.crossed.get() > 0) {
      boat.crossed.add(2 * run.dt() / CROSSING);
    }
    run.objective().task("step.embark-wait");
    if (boat.crossed.get() < 2) {
      return false;
    }
    boat.abandon(run);
    run.weigh(SAILOR_KILOGRAMS);
    run.tell("notice.aboard", Radio.Tone.GOOD);
    aboard.raise();
    return true;
  }

  /** Returns whether the boat is in its berth. */
  private boolean haul(Run run) {
    double side = boat.fast.get();
    Vector3fc door = aircraft.door;
    double out = Math.abs(door.x());
    aircraft.toWorld(boat.door.set(side * out, door.y() - 0.4, door.z()));
    aircraft.toWorld(berth.set(side * (out + FLOAT), 0, door.z() - FLOAT / 2));
    double lie = aircraft.heading + side * BERTH;
    berth.add(Boat.STERN.z() * Trig.sin(lie), 0, -Boat.STERN.z() * Trig.cos(lie));
    double east = berth.x - boat.x.get();
    double south = berth.z - boat.z.get();
    double gap = Vector2d.length(east, south);
    double share = Math.min(1, (HAUL + aircraft.speed) * run.dt() / (gap + 1e-6));
    double askew = Trig.wrap(lie - boat.heading.get());
    boat.x.add(share * east);
    boat.z.add(share * south);
    boat.heading.add(Ramp.limit(askew, SWING * run.dt()));
    return gap < 0.5 && Math.abs(askew) < 0.1;
  }

  private double distance(Run run) {
    return Vector2d.length(run.position().x() - boat.x.get(), run.position().z() - boat.z.get());
  }

  @Override
  public void stop(Run run) {
    boat.fast.set(0);
    boat.crossed.set(0);
    Doorstep.open(run, false);
  }

  @Override
  public void guide(Run run, Guide guide) {
    if (boat.fast.get() != 0 || distance(run) < 0.9 * reach) {
      guide.stop();
    } else {
      guide.taxi(List.of(new Spot(boat.x.get(), 0, boat.z.get(), 0))).speed(TAXI_SPEED);
    }
  }
}
