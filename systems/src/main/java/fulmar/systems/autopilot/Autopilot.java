package fulmar.systems.autopilot;

import fulmar.assets.airports.Airport;
import fulmar.assets.content.Id;
import fulmar.ecs.Component;
import fulmar.ecs.Editor;
import fulmar.ecs.EntityField;
import fulmar.ecs.Event;
import fulmar.ecs.IntField;
import fulmar.ecs.World;
import java.util.List;
import java.util.Optional;

/**
 * Hands aircraft to the autopilot and takes them back, between ticks or through commands. {@link
 * Holds} has its simpler modes.
 */
public final class Autopilot {
  /** An aircraft that the autopilot is flying or taxiing. */
  public static final Component ENGAGED = Component.named("fulmar:autopilot");

  /** A {@link FlightPhase#code}. */
  public static final IntField PHASE = ENGAGED.intField("phase", 0);

  /** The index of the airport that it has a route to, or -1. */
  public static final IntField DESTINATION = ENGAGED.intField("destination", -1);

  static final IntField LEG = ENGAGED.intField("leg", 0);

  /**
   * It has let go, for want of a runway that suits or of a route. An aircraft aloft is left with
   * its heading, altitude and speed held.
   */
  public static final Event UNABLE = Event.named("fulmar:autopilot-unable");

  /** Whose autopilot it was. */
  public static final EntityField UNABLE_AIRCRAFT = UNABLE.entityField("aircraft");

  private Autopilot() {}

  /**
   * Flies from wherever the aircraft is, by a runway, afloat or aloft, to a stop at an airport.
   * From that airport's own runway, this is a circuit. Planning takes some ticks, and may end in
   * {@link #UNABLE}.
   */
  public static void flyTo(Editor editor, long aircraft, Id airport) {
    flyTo(editor, aircraft, airport, List.of());
  }

  /** Flies through waypoints, in straight climbs and descents between them, and then lands. */
  public static void flyTo(Editor editor, long aircraft, Id airport, List<Waypoint> via) {
    disengage(editor, aircraft);
    Planning.begin(editor, aircraft, new FlightPlan(List.of(airport), via));
  }

  /**
   * Taxis along a line on the ground or the water, slowing for its bends, and stops at its end. The
   * points' heights and headings are not used.
   *
   * @throws IllegalArgumentException if the line has no length
   */
  public static void taxi(Editor editor, long aircraft, List<Waypoint> line) {
    follow(editor, aircraft, new Route(Taxiing.legs(line), false), FlightPhase.TAXIING, 0);
  }

  static void follow(Editor editor, long aircraft, Route route, FlightPhase phase, int leg) {
    disengage(editor, aircraft);
    editor.add(aircraft, ENGAGED);
    editor.set(aircraft, PHASE, phase.code());
    editor.set(aircraft, LEG, leg);
    editor.put(aircraft, route);
  }

  /**
   * Says why it would not fly a type of aircraft between two airports in the present wind, if so: a
   * runway does not suit it, or no route clears the terrain. This plans the whole flight at once,
   * which is too slow for a frame.
   */
  public static Optional<String> objection(World world, Id type, Airport from, Airport to) {
    return new Dispatch(world, type).objection(from, to);
  }

  /** Lets go of the controls, holds and all. It leaves them where they are. */
  public static void disengage(Editor editor, long aircraft) {
    editor.remove(aircraft, Holds.HOLDS);
    dropRoute(editor, aircraft);
  }

  static void dropRoute(Editor editor, long aircraft) {
    editor.remove(aircraft, ENGAGED);
    editor.remove(aircraft, Traffic.TOURING);
    editor.remove(aircraft, FlightPlan.class);
    editor.remove(aircraft, Route.class);
    Planning.end(editor, aircraft);
  }
}
