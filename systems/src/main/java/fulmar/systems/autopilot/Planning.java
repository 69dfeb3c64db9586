package fulmar.systems.autopilot;

import fulmar.assets.airports.Airport;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.Component;
import fulmar.ecs.DoubleField;
import fulmar.ecs.Editor;
import fulmar.ecs.IntField;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.AirMass;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.flight.internal.Trig;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The two systems that turn a {@link FlightPlan} into a {@link Route}: one draws up a request, and
 * one searches for a little in each tick. Meanwhile the aircraft waits, or flies straight on.
 */
final class Planning {
  /** An aircraft whose route is being planned. */
  static final Component SEARCH = Component.named("fulmar:route-search");

  private static final IntField CURSOR = SEARCH.intField("cursor", 0);
  private static final IntField BEST = SEARCH.intField("best", Planner.NONE);
  private static final DoubleField BEST_COST = SEARCH.doubleField("best_cost", Leg.FAR);

  /** Twice the number of the plan's airports that have been given up, and one more if lenient. */
  private static final IntField ATTEMPT = SEARCH.intField("attempt", 0);

  /** The flying time that the last search found to a ship, or 0. */
  private static final DoubleField SECONDS = SEARCH.doubleField("seconds", 0);

  /** How many times the ship's place has been foreseen afresh. */
  private static final IntField REVISIONS = SEARCH.intField("revisions", 0);

  private static final int MOST_REVISIONS = 3;

  /** Seconds by which an arrival at a ship may be misjudged. */
  private static final double PUNCTUAL = 6;

  /** The places that one aircraft's search looks at in a tick. */
  private static final int BUDGET = 10_000;

  // An aircraft aloft is first slowed to this multiple of the speed that its turns are sized for,
  // and brought within this slope of level flight, along its path and its wings.
  private static final double FASTEST = 1.3;
  private static final double STEEPEST = 0.3;

  private Planning() {}

  /** Starts planning afresh. */
  static void begin(Editor editor, long aircraft, FlightPlan plan) {
    editor.add(aircraft, Autopilot.ENGAGED);
    editor.set(aircraft, Autopilot.PHASE, FlightPhase.PLANNING.code());
    editor.set(aircraft, Autopilot.LEG, 0);
    editor.put(aircraft, plan);
    editor.put(aircraft, Route.NONE);
    editor.add(aircraft, SEARCH);
    retry(editor, aircraft, 0, 0, 0);
  }

  /** Stops planning, if it is. */
  static void end(Editor editor, long aircraft) {
    editor.remove(aircraft, SEARCH);
    editor.remove(aircraft, Request.class);
  }

  private static void retry(
      Editor editor, long aircraft, int attempt, double seconds, int revisions) {
    editor.remove(aircraft, Request.class);
    editor.set(aircraft, CURSOR, 0);
    editor.set(aircraft, BEST, Planner.NONE);
    editor.set(aircraft, BEST_COST, Leg.FAR);
    editor.set(aircraft, ATTEMPT, attempt);
    editor.set(aircraft, SECONDS, seconds);
    editor.set(aircraft, REVISIONS, revisions);
  }

  static Body request(Access access) {
    access.without(Request.class);
    access.without(Aircraft.CRASHED);
    var plans = access.objects(FlightPlan.class);
    var landscape = access.resource(Landscape.class);
    var airports = access.resource(Airports.class);
    var survey = new Survey(access.resource(Skyline.class));
    var wind = access.resource(Wind.class);
    var weather = access.resource(AirMass.class);
    var condition = new Condition(access);
    var attempt = access.reads(ATTEMPT);
    var seconds = access.reads(SECONDS);
    var onAirway = access.optional(Airways.FOLLOWED);
    var position = access.reads(Pose.POSITION);
    var velocity = access.reads(Motion.VELOCITY);
    var airspeed = access.reads(Instruments.AIRSPEED);
    var orientation = access.reads(Pose.ORIENTATION);
    var attitude = new Quaternionf();
    var wing = new Vector3f();
    var heading = access.reads(Instruments.HEADING);
    var onGround = access.reads(Instruments.ON_GROUND);
    var onWater = access.reads(Instruments.ON_WATER);
    var commands = access.commands();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        boolean aloft = onGround.get(i) == 0;
        boolean fast = airspeed.get(i) > FASTEST * condition.manoeuvreSpeed(i);
        boolean steep = Math.abs(velocity.y(i)) > STEEPEST * airspeed.get(i);
        // It may be turning away from a hill, and every route starts straight ahead.
        boolean banked =
            Math.abs(orientation.get(i, attitude).transformPositiveX(wing).y) > STEEPEST;
        if (aloft && (fast || steep || banked)) {
          continue;
        }
        FlightPlan plan = plans.get(i);
        FlightModel model = condition.model(i);
        var briefing =
            new Briefing(
                model,
                condition.performance(i),
                wind.velocity(),
                weather.gusts,
                landscape,
                airports,
                survey);
        double course = aloft ? Trig.atan2(velocity.x(i), -velocity.z(i)) : heading.get(i);
        var here =
            new Waypoint(
                position.x(i), position.y(i) - model.parkedHeight(), position.z(i), course);
        Optional<Departure> departure =
            aloft ? Optional.of(Departure.NONE) : briefing.departure(here, onWater.get(i) != 0);
        if (departure.isEmpty() || attempt.get(i) / 2 >= plan.airports().size()) {
          giveUp(commands, rows.entity(i), here, aloft, condition.manoeuvreSpeed(i));
          continue;
        }
        Airport to = landscape.airports().get(plan.airports().get(attempt.get(i) / 2));
        Request request =
            briefing.request(
                here,
                departure.orElseThrow(),
                plan.via(),
                to,
                seconds.get(i),
                attempt.get(i) % 2 == 1);
        commands.put(rows.entity(i), onAirway.has(i) ? Airways.handy(request, to) : request);
      }
    };
  }

  /** Aloft, it goes on keeping the aircraft off the ground until someone takes over. */
  private static void giveUp(
      Commands commands, long aircraft, Waypoint here, boolean aloft, double speed) {
    Autopilot.disengage(commands, aircraft);
    if (aloft) {
      Holds.heading(commands, aircraft, here.heading());
      Holds.altitude(commands, aircraft, here.y());
      Holds.speed(commands, aircraft, speed);
    }
    commands.set(commands.send(Autopilot.UNABLE), Autopilot.UNABLE_AIRCRAFT, aircraft);
  }

  static Body search(Access access) {
    var requests = access.objects(Request.class);
    var planner = new Planner(new Survey(access.resource(Skyline.class)));
    var cursor = access.writes(CURSOR);
    var best = access.writes(BEST);
    var bestCost = access.writes(BEST_COST);
    var attempt = access.reads(ATTEMPT);
    var revisions = access.reads(REVISIONS);
    var onAirway = access.optional(Airways.FOLLOWED);
    var commands = access.commands();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        planner.cursor = cursor.get(i);
        planner.best = best.get(i);
        planner.bestCost = bestCost.get(i);
        Request request = requests.get(i);
        if (planner.search(request, BUDGET)) {
          conclude(
              commands,
              rows.entity(i),
              request,
              onAirway.has(i) ? planner.route(request).map(Airways::round) : planner.route(request),
              attempt.get(i),
              revisions.get(i));
        }
        cursor.set(i, planner.cursor);
        best.set(i, planner.best);
        bestCost.set(i, planner.bestCost);
      }
    };
  }

  private static void conclude(
      Commands commands,
      long aircraft,
      Request request,
      Optional<Route> found,
      int attempt,
      int revisions) {
    if (found.isEmpty()) {
      retry(commands, aircraft, attempt + 1, 0, 0);
      return;
    }
    Route route = found.orElseThrow();
    double seconds = Profile.seconds(route, request);
    if (route.approach().strip().isDeck()
        && Math.abs(seconds - request.seconds()) > PUNCTUAL
        && revisions < MOST_REVISIONS) {
      retry(commands, aircraft, attempt, seconds, revisions + 1);
      return;
    }
    Departure departure = route.departure();
    FlightPhase first =
        departure.isAloft()
            ? route.legs().isEmpty() ? FlightPhase.APPROACH : FlightPhase.EN_ROUTE
            : departure.backtrack() ? FlightPhase.BACKTRACKING : FlightPhase.LINING_UP;
    end(commands, aircraft);
    commands.put(aircraft, route);
    commands.set(aircraft, Autopilot.PHASE, first.code());
    commands.set(aircraft, Autopilot.DESTINATION, route.approach().strip().airport());
  }
}
