package fulmar.systems.ground;

import fulmar.assets.content.Id;
import fulmar.assets.world.Landscape;
import fulmar.ecs.World;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Crash;
import java.util.Optional;

/**
 * How a flight has gone so far.
 *
 * @param finished whether it has crashed, or has flown and come to a stop anywhere
 * @param airport where it has landed and stopped, if it has
 * @param seconds since it was spawned or restarted, up to when it finished
 * @param maxHeight metres above the ground or the sea
 * @param touchdownSink metres a second, at the hardest touch of the last landing
 * @param centrelineOffset metres from the nearest runway's centreline at the first touch
 * @param touchdownPoint metres past that runway's threshold; negative if it was short
 * @param bounces how often it left the ground again in the last landing
 * @param arrival the worst that it came down on in that landing
 * @param wire the arresting wire that it caught, from 1; otherwise 0
 */
public record FlightLog(
    boolean finished,
    Crash crash,
    Optional<Id> airport,
    double seconds,
    double maxHeight,
    double touchdownSink,
    double centrelineOffset,
    double touchdownPoint,
    int bounces,
    Arrival arrival,
    int wire) {

  /** Reads an aircraft's log, between ticks. */
  public static FlightLog of(World world, long aircraft) {
    Crash crash =
        world.has(aircraft, Aircraft.CRASHED)
            ? Crash.of(world.get(aircraft, Aircraft.CRASH))
            : Crash.NONE;
    int airport = world.get(aircraft, Logbook.LANDED_AT);
    return new FlightLog(
        crash != Crash.NONE || world.get(aircraft, Logbook.STAGE) == Logbook.STOPPED,
        crash,
        airport < 0
            ? Optional.empty()
            : Optional.of(world.resource(Landscape.class).airports().ids().get(airport)),
        world.get(aircraft, Logbook.TICKS) * (double) world.tickSeconds(),
        world.get(aircraft, Logbook.MAX_HEIGHT),
        world.get(aircraft, Logbook.TOUCHDOWN_SINK),
        Math.abs(world.get(aircraft, Logbook.CENTRELINE)),
        world.get(aircraft, Logbook.TOUCHDOWN_POINT),
        world.get(aircraft, Logbook.BOUNCES),
        Arrival.of(world.get(aircraft, Logbook.ARRIVAL)),
        world.get(aircraft, Logbook.WIRE));
  }

  /** Tells whether it stands whole at an airport after a flight. */
  public boolean landed() {
    return airport.isPresent() && !crashed();
  }

  /** Tells whether it is a wreck. */
  public boolean crashed() {
    return crash != Crash.NONE;
  }
}
