package fulmar.systems.autopilot;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.terrain.Surface;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.assist.AssistPlugin;
import fulmar.systems.assist.internal.Cockpit;
import fulmar.systems.body.Pose;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Input;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;

/** Flies the aircraft that are handed to the {@link Autopilot}. Add it after the assist plugin. */
public final class AutopilotPlugin implements Plugin {
  /** The CONTROL system that writes the controls of aircraft under autopilot. */
  public static final String STEER = "fulmar:autopilot";

  /** Metres of height at which an aircraft that is going around plans its next approach. */
  private static final double REPLANNING_HEIGHT = 50;

  /** Metres from a runway within which a take-off starts by lining up on it. */
  private static final double TAXI_RANGE = 400;

  /** Creates the plugin. */
  public AutopilotPlugin() {}

  @Override
  public void build(App app) {
    app.system("fulmar:plan-route", Phase.CONTROL, AutopilotPlugin::plan)
        .after(AssistPlugin.ASSISTS);
    app.system(STEER, Phase.CONTROL, AutopilotPlugin::steer).after(AssistPlugin.ASSISTS).parallel();
    app.system("fulmar:autopilot-key", Phase.REACT, AutopilotPlugin::key);
    app.system("fulmar:restart-autopilot", Phase.REACT, AutopilotPlugin::restart);
  }

  private static Body plan(Access access) {
    access.without(Route.class);
    access.with(Autopilot.ENGAGED);
    var plans = access.objects(FlightPlan.class);
    var airports = access.resource(Landscape.class).airports();
    var skyline = access.resource(Skyline.class);
    var wind = access.resource(Wind.class);
    var models = access.resource(FlightModels.class);
    var type = access.reads(Aircraft.TYPE);
    var position = access.reads(Pose.POSITION);
    var heading = access.reads(Instruments.HEADING);
    var onGround = access.reads(Instruments.ON_GROUND);
    var commands = access.commands();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        FlightModel model = models.get(type.get(i));
        boolean grounded = onGround.get(i) != 0;
        var here =
            new Waypoint(
                position.x(i), position.y(i) - model.parkedHeight(), position.z(i), heading.get(i));
        Waypoint start = grounded ? lineUp(here, airports.values(), model) : here;
        var planner =
            new Planner(model, skyline, wind.velocity(), airports.get(plans.get(i).airport()));
        Optional<Route> route = planner.plan(start, grounded, plans.get(i).via());
        if (route.isPresent()) {
          commands.put(rows.entity(i), route.orElseThrow());
        } else {
          Autopilot.disengage(commands, rows.entity(i));
        }
      }
    };
  }

  /** Returns the nearest point of a centreline, facing a way that has room to take off. */
  private static Waypoint lineUp(Waypoint here, List<Airport> airports, FlightModel model) {
    Waypoint start = here;
    double nearest = TAXI_RANGE;
    for (Runway runway :
        airports.stream().flatMap(airport -> airport.runways().stream()).toList()) {
      if (runway.surface() == Surface.WATER) {
        continue;
      }
      Runway ahead =
          Trig.cos(here.heading() - runway.heading()) >= 0 ? runway : runway.reciprocal();
      double room = ahead.length() - ahead.along(here.x(), here.z());
      boolean cramped = room < Math.min(Performance.takeOffRun(model), runway.length() / 2);
      Runway roomy = cramped ? ahead.reciprocal() : ahead;
      Runway end = roomy.way().takesOff() ? roomy : roomy.reciprocal();
      double along = end.along(here.x(), here.z());
      double distance =
          Math.abs(end.across(here.x(), here.z()))
              + Math.abs(along - Math.clamp(along, 0, end.length()));
      if (distance < nearest) {
        nearest = distance;
        start =
            new Waypoint(
                end.xAt(along, 0), end.elevationAt(along), end.zAt(along, 0), end.heading());
      }
    }
    return start;
  }

  private static Body steer(Access access) {
    var routes = access.objects(Route.class);
    var plans = access.lookup(FlightPlan.class);
    var stage = access.writes(Autopilot.STAGE);
    var leg = access.writes(Autopilot.LEG);
    var commands = access.commands();
    var cockpit = new Cockpit(access);
    var guidance = new Guidance(cockpit.craft);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        guidance.stage = stage.get(i);
        guidance.leg = leg.get(i);
        guidance.steer(cockpit.enter(i), routes.get(i));
        cockpit.leave(i);
        stage.set(i, guidance.stage);
        leg.set(i, guidance.leg);
        if (guidance.stage == Guidance.GOING_AROUND && cockpit.craft.height > REPLANNING_HEIGHT) {
          Autopilot.flyTo(commands, rows.entity(i), plans.get(rows.entity(i)).airport());
        }
      }
    };
  }

  /**
   * The key engages it for the nearest airport that suits; the key again, or the stick, ends that.
   */
  private static Body key(Access access) {
    access.with(Player.PLAYER);
    var engaged = access.optional(Autopilot.ENGAGED);
    var position = access.reads(Pose.POSITION);
    var models = access.resource(FlightModels.class);
    var type = access.reads(Aircraft.TYPE);
    var input = access.resource(Input.class);
    var airports = access.resource(Landscape.class).airports().values();
    var commands = access.commands();
    return rows -> {
      boolean toggled = input.pressed(FlyingActions.AUTOPILOT);
      boolean grabbed = input.pressed(FlyingActions.PITCH) || input.pressed(FlyingActions.ROLL);
      for (int i = 0; i < rows.count(); i++) {
        if (engaged.has(i) && (toggled || grabbed)) {
          Autopilot.disengage(commands, rows.entity(i));
        } else if (toggled) {
          long aircraft = rows.entity(i);
          nearest(airports, models.get(type.get(i)), position.x(i), position.z(i))
              .ifPresent(id -> Autopilot.flyTo(commands, aircraft, id));
        }
      }
    };
  }

  private static Optional<Id> nearest(
      List<Airport> airports, FlightModel model, double x, double z) {
    return airports.stream()
        .filter(airport -> !Suitability.forLanding(model, airport).isEmpty())
        .min(
            Comparator.comparingDouble(
                airport -> {
                  Runway main = airport.runways().getFirst();
                  double middle = main.length() / 2;
                  return Vector3d.lengthSquared(
                      main.xAt(middle, 0) - x, 0, main.zAt(middle, 0) - z);
                }))
        .map(Airport::id);
  }

  private static Body restart(Access access) {
    access.events(Aircraft.RESTART);
    var restarted = access.reads(Aircraft.RESTARTED);
    var engaged = access.lookup(Autopilot.STAGE);
    var commands = access.commands();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if (engaged.has(restarted.get(i))) {
          Autopilot.disengage(commands, restarted.get(i));
        }
      }
    };
  }
}
