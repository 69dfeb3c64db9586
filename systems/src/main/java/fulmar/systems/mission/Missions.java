package fulmar.systems.mission;

import fulmar.assets.airports.Airport;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.mission.MissionSpec;
import fulmar.ecs.Editor;
import fulmar.ecs.World;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.autopilot.Waypoint;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The resource that starts missions. Read their progress from {@link MissionState}. */
public final class Missions {
  private final Catalog<MissionSpec> specs;
  private final Map<Id, Course> courses = new HashMap<>();
  private final Fleet fleet;
  private final Rings rings;

  Missions(Catalog<MissionSpec> specs, Catalog<Airport> airports, Fleet fleet, Rings rings) {
    this.specs = specs;
    this.fleet = fleet;
    this.rings = rings;
    for (MissionSpec spec : specs.values()) {
      if (airports
          .find(spec.airport())
          .filter(airport -> !airport.runways().isEmpty())
          .isPresent()) {
        courses.put(spec.id(), Course.of(spec, airports));
      }
    }
  }

  /** Spawns the player in the mission's own aircraft, at its start, and returns the aircraft. */
  public long start(World world, Id mission) {
    return start(world, mission, specs.get(mission).aircraft());
  }

  /** Starts a mission in another type of aircraft. Despawning the aircraft ends it. */
  public long start(World world, Id mission, Id aircraftType) {
    Start start = Start.onRunway(course(mission).airport().runways().getFirst());
    long aircraft = fleet.spawnPlayer(world, aircraftType, start);
    begin(world, aircraft, mission, world.ticks());
    return aircraft;
  }

  /** Has the autopilot fly what is left of an aircraft's mission. */
  public void flyByBot(World world, long aircraft) {
    MissionState state = world.get(aircraft, MissionState.class);
    Course course = course(state.mission());
    List<Waypoint> via =
        course.gates().stream()
            .skip(state.nextRing())
            .map(gate -> new Waypoint(gate.x(), gate.y(), gate.z(), gate.heading()))
            .toList();
    Autopilot.flyTo(world, aircraft, course.airport().id(), via);
  }

  void begin(Editor editor, long aircraft, Id mission, long tick) {
    editor.put(aircraft, new MissionState(mission, 0, 0, MissionState.News.STARTED, tick, tick));
    rings.spawn(editor, aircraft, course(mission).gates());
  }

  Course course(Id mission) {
    Course course = courses.get(mission);
    if (course == null) {
      throw new IllegalArgumentException(
          "The mission "
              + mission
              + " needs a runway at "
              + specs.get(mission).airport()
              + ", and this world has none.");
    }
    return course;
  }
}
