package fulmar.systems.autopilot;

import fulmar.assets.content.Id;
import fulmar.ecs.Component;
import fulmar.ecs.Editor;
import fulmar.ecs.IntField;
import java.util.List;

/** Hands aircraft to the autopilot and takes them back, between ticks or through commands. */
public final class Autopilot {
  /** An aircraft that the autopilot is flying. */
  public static final Component ENGAGED = Component.named("fulmar:autopilot");

  static final IntField STAGE = ENGAGED.intField("stage", Guidance.TAKING_OFF);
  static final IntField LEG = ENGAGED.intField("leg", 0);

  private Autopilot() {}

  /**
   * Flies from wherever the aircraft is, on an airfield or aloft, to a stop at an airport. From
   * that airport's own runway, this is a circuit.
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

  /** Lets go of the controls, leaving them where they are. */
  public static void disengage(Editor editor, long aircraft) {
    editor.remove(aircraft, ENGAGED);
    editor.remove(aircraft, FlightPlan.class);
    editor.remove(aircraft, Route.class);
  }
}
