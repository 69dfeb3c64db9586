package fulmar.systems.autopilot;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.ecs.Component;
import fulmar.ecs.Editor;
import fulmar.ecs.IntField;
import fulmar.ecs.World;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Skyline;
import java.util.List;
import java.util.Optional;

/** Hands aircraft to the autopilot and takes them back, between ticks or through commands. */
public final class Autopilot {
  /** An aircraft that the autopilot is flying. */
  public static final Component ENGAGED = Component.named("fulmar:autopilot");

  static final IntField STAGE = ENGAGED.intField("stage", Guidance.TAKING_OFF);
  static final IntField LEG = ENGAGED.intField("leg", 0);

  private Autopilot() {}

  /**
   * Flies from wherever the aircraft is, on an airfield or aloft, to a stop at an airport. From
   * that airport's own runway, this is a circuit. If no runway there suits the aircraft, the
   * autopilot lets go again.
   */
  public static void flyTo(Editor editor, long aircraft, Id airport) {
    flyTo(editor, aircraft, airport, List.of());
  }

  /** Flies through waypoints, in straight climbs and descents between them, and then lands. */
  public static void flyTo(Editor editor, long aircraft, Id airport, List<Waypoint> via) {
    disengage(editor, aircraft);
    editor.add(aircraft, ENGAGED);
    editor.put(aircraft, new FlightPlan(airport, via));
  }

  /**
   * Says why it would not fly a type of aircraft between two airports in the present wind, if so: a
   * runway is too short or is water, or it finds no route that clears the terrain.
   */
  public static Optional<String> objection(World world, Id type, Airport from, Airport to) {
    FlightModel model =
        world
            .resource(FlightModels.class)
            .get(world.resource(Content.class).aircraft().indexOf(type));
    return Suitability.againstTakeOff(model, from)
        .or(() -> Suitability.againstLanding(model, to))
        .or(() -> againstRoute(world, model, from, to));
  }

  private static Optional<String> againstRoute(
      World world, FlightModel model, Airport from, Airport to) {
    Wind wind = world.resource(Wind.class);
    Start start = Start.at(from, wind);
    Runway main = from.runways().getFirst();
    double ground = main.elevationAt(main.along(start.x(), start.z()));
    var planner = new Planner(model, world.resource(Skyline.class), wind.velocity(), to);
    planner.plan(new Waypoint(start.x(), ground, start.z(), start.heading()), true, List.of());
    if (planner.isClear()) {
      return Optional.empty();
    }
    return Optional.of(
        "The autopilot finds no route from "
            + from.id()
            + " to "
            + to.id()
            + " on which the "
            + model.spec().name()
            + " clears the terrain. Choose an aircraft that climbs or turns better.");
  }

  /** Lets go of the controls, leaving them where they are. */
  public static void disengage(Editor editor, long aircraft) {
    editor.remove(aircraft, ENGAGED);
    editor.remove(aircraft, FlightPlan.class);
    editor.remove(aircraft, Route.class);
  }
}
