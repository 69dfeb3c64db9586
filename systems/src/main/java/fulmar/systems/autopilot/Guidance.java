package fulmar.systems.autopilot;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.ObjectField;
import fulmar.ecs.Presence;
import fulmar.ecs.Rows;
import fulmar.systems.assist.internal.Cockpit;
import fulmar.systems.assist.internal.Craft;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.AirMass;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.ground.Tailhook;
import java.util.List;

/** The system that works the controls of each aircraft under autopilot, by its phase of flight. */
final class Guidance implements Body {
  /**
   * Well above the ground nothing is urgent, and the controls are set only once in so many ticks.
   * The player's are set in every tick, because the stick would move them in between.
   */
  private static final int CRUISE_TICKS = 4;

  /** Neighbouring rows take their turn together, so that the others' cache lines stay unread. */
  private static final int CREW = 32;

  /** Metres of height from which that is so. */
  private static final float CRUISE_HEIGHT = 60;

  /** About how many legs it looks at, from the one that it is on. */
  private static final int LEGS_IN_VIEW = 3;

  /** What reading ahead has summed. It means nothing, but keeps the reads from being dropped. */
  long touched;

  private int[] due = new int[CREW];
  private final Cockpit cockpit;
  private final Levers levers;
  private final Airwork airwork;
  private final Groundwork groundwork;
  private final TakeOff takeOff;
  private final Landing landing;
  private final Cruise cruise;
  private final Taxiing taxiing;
  private final Commands commands;
  private final ObjectField.Reader<Route> routes;
  private final ObjectField.Lookup<FlightPlan> plans;
  private final Presence player;
  private final FloatField.Reader height;
  private final IntField.Reader onWater;
  private final IntField.Reader tailhook;
  private final IntField.Writer phase;
  private final IntField.Writer leg;

  Guidance(Access access) {
    cockpit = new Cockpit(access);
    Craft craft = cockpit.craft;
    levers = new Levers(access);
    airwork = new Airwork(craft);
    groundwork = new Groundwork(craft, airwork, access.resource(Floors.class));
    var bearings = new Bearings(access.resource(Airports.class), craft.body);
    takeOff = new TakeOff(craft, levers, airwork, groundwork, bearings);
    landing =
        new Landing(
            craft, levers, airwork, groundwork, bearings, takeOff, access.resource(AirMass.class));
    cruise =
        new Cruise(
            craft, levers, airwork, landing, new Lookout(access.resource(Skyline.class), craft));
    taxiing = new Taxiing(craft, groundwork);
    commands = access.commands();
    routes = access.objects(Route.class);
    plans = access.lookup(FlightPlan.class);
    player = access.optional(Player.PLAYER);
    height = access.reads(Instruments.HEIGHT);
    onWater = access.reads(Instruments.ON_WATER);
    tailhook = access.reads(Tailhook.STATE);
    phase = access.writes(Autopilot.PHASE);
    leg = access.writes(Autopilot.LEG);
  }

  @Override
  public void run(Rows rows) {
    int count = findDue(rows);
    readAhead(count);
    for (int k = 0; k < count; k++) {
      int i = due[k];
      FlightPhase now = FlightPhase.of(phase.get(i));
      FlightModel model = cockpit.enter(i);
      levers.load(i);
      airwork.load(model);
      groundwork.afloat = onWater.get(i) != 0;
      FlightPhase next = steer(i, model, routes.get(i), now);
      cockpit.leave(i);
      levers.store(i);
      phase.set(i, next.code());
      if (next == FlightPhase.PLANNING && now != FlightPhase.PLANNING) {
        long aircraft = rows.entity(i);
        Planning.begin(
            commands, aircraft, new FlightPlan(plans.get(aircraft).airports(), List.of()));
      }
    }
  }

  /** Lists the rows whose controls are set in this tick, and returns how many they are. */
  private int findDue(Rows rows) {
    if (due.length < rows.count()) {
      due = new int[2 * rows.count()];
    }
    int count = 0;
    for (int i = 0; i < rows.count(); i++) {
      boolean resting =
          phase.get(i) == FlightPhase.EN_ROUTE.code()
              && (rows.tick() + i / CREW) % CRUISE_TICKS != 0;
      if (!(resting && height.get(i) > CRUISE_HEIGHT && !player.has(i))) {
        due[count++] = i;
      }
    }
    return count;
  }

  /**
   * Legs lie anywhere in memory, at the end of a chain of references. In short loops, many aircraft
   * wait for theirs at once.
   */
  private void readAhead(int count) {
    long sum = 0;
    for (int k = 0; k < count; k++) {
      sum += routes.get(due[k]).legs().size();
    }
    for (int k = 0; k < count; k++) {
      List<Leg> legs = routes.get(due[k]).legs();
      int first = leg.get(due[k]);
      for (int j = first; j < Math.min(first + LEGS_IN_VIEW, legs.size()); j++) {
        // A leg spans two cache lines.
        sum += Double.doubleToRawLongBits(legs.get(j).x());
        sum += Double.doubleToRawLongBits(legs.get(j).toGo());
      }
    }
    touched = sum;
  }

  private FlightPhase steer(int i, FlightModel model, Route route, FlightPhase now) {
    if (now == FlightPhase.PLANNING || now == FlightPhase.TAXIING) {
      levers.prepare(i);
    }
    return switch (now) {
      case PLANNING -> await(model);
      case BACKTRACKING -> takeOff.backtrack(model, route.departure());
      case LINING_UP -> takeOff.lineUp(model, route.departure());
      case TAKING_OFF -> takeOff.run(model, route.departure(), tailhook.get(i));
      case EN_ROUTE -> {
        cruise.leg = leg.get(i);
        FlightPhase next = cruise.follow(model, route);
        leg.set(i, cruise.leg);
        yield next;
      }
      case APPROACH -> landing.approach(model, route.approach());
      case ROLLING_OUT -> landing.rollOut(model, route.approach(), tailhook.get(i));
      case GOING_AROUND -> landing.goAround(model, route.approach());
      case TAXIING -> {
        taxiing.leg = leg.get(i);
        FlightPhase next = taxiing.follow(model, route);
        leg.set(i, taxiing.leg);
        stow();
        yield next;
      }
      case STOPPED -> {
        groundwork.park();
        stow();
        yield FlightPhase.STOPPED;
      }
    };
  }

  private FlightPhase await(FlightModel model) {
    if (cockpit.craft.onGround) {
      groundwork.park();
    } else {
      cruise.await(model);
    }
    return FlightPhase.PLANNING;
  }

  private void stow() {
    cockpit.craft.flaps = 0;
    levers.spoilers = 0;
  }
}
