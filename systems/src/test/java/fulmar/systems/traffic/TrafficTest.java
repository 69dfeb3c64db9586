package fulmar.systems.traffic;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Stand;
import fulmar.ecs.Component;
import fulmar.ecs.Query;
import fulmar.ecs.Snapshot;
import fulmar.ecs.World;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Floors;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TrafficTest {
  private final Rig rig = new Rig(Rig.island());
  private final World world = rig.world;
  private final Timetable timetable = world.resource(Timetable.class);

  @AfterEach
  void close() {
    rig.close();
  }

  private List<Long> all(Component component) {
    List<Long> found = new ArrayList<>();
    Query query = world.query();
    query.with(component);
    query.forEach(rows -> IntStream.range(0, rows.count()).forEach(i -> found.add(rows.entity(i))));
    query.close();
    return found;
  }

  private Vector3d at(long entity) {
    return world.get(entity, Pose.POSITION, new Vector3d());
  }

  private Duty duty(long flight) {
    return Duty.of(world.get(flight, Flights.DUTY));
  }

  private double span(long aircraft) {
    return timetable.kind(world.get(aircraft, Aircraft.TYPE)).model().spec().span();
  }

  private long flight(Duty duty, String airport) {
    return all(Flights.FLIGHT).stream()
        .filter(flight -> duty(flight) == duty && stop(flight).id().name().equals(airport))
        .findFirst()
        .orElseThrow();
  }

  private Airport stop(long flight) {
    Service service = timetable.services().get(world.get(flight, Flights.SERVICE));
    return service.stop(world.get(flight, Flights.STOP)).airport;
  }

  @Test
  void everyRosteredAircraftGetsAStandAndStaysOnItAtSeaToo() {
    AirTraffic.park(world);
    int rostered = Rig.CONTENT.rosters().values().stream().mapToInt(r -> r.parked().size()).sum();
    assertEquals(rostered, all(Aircraft.AIRCRAFT).size());
    rig.run(20);
    List<Stand> stands =
        Rig.island().airports().ids().stream()
            .flatMap(id -> world.resource(Airports.class).stands(id).stream())
            .collect(Collectors.toCollection(ArrayList::new));
    for (long aircraft : all(Aircraft.AIRCRAFT)) {
      Vector3d place = at(aircraft);
      assertTrue(
          stands.removeIf(
              s -> place.distance(s.x(), place.y, s.z()) < 0.3 && span(aircraft) <= s.span()),
          () -> "no stand of its own at " + place);
    }
  }

  @Test
  void anAircraftWhoseDoorIsOpenedComesOffItsChocksAndStandsStill() {
    AirTraffic.park(world);
    List<Long> parked = all(Aircraft.CHOCKED);
    parked.forEach(aircraft -> world.set(aircraft, Controls.DOORS, 1));
    rig.run(4);
    assertEquals(List.of(), all(Aircraft.CHOCKED));
    assertEquals(List.of(), all(Aircraft.CRASHED));
    for (long aircraft : parked) {
      Vector3d place = at(aircraft);
      Vector3d floor =
          world.resource(Floors.class).velocity(place.x, place.y, place.z, new Vector3d());
      assertEquals(
          0, floor.sub(world.get(aircraft, Motion.VELOCITY, new Vector3f())).length(), 0.1);
      assertEquals(1, world.get(aircraft, Aircraft.DOOR_POSITION));
    }
  }

  @Test
  void servicesGoRoundWithoutTouchingAnything() {
    AirTraffic.start(world);
    List<Long> flights = all(Flights.FLIGHT);
    assertEquals(timetable.services().size(), flights.size());
    List<Long> aircraft = all(Aircraft.AIRCRAFT);
    Map<Long, Set<Duty>> done = new HashMap<>();
    boolean full = Boolean.getBoolean("fulmar.full");
    for (int second = 0; second < (full ? 2400 : 540); second += 2) {
      rig.run(2);
      for (long flight : flights) {
        assertTrue(world.isAlive(flight) && duty(flight) != Duty.LOST, "lost at " + second + " s");
        done.computeIfAbsent(flight, _ -> EnumSet.noneOf(Duty.class)).add(duty(flight));
        Vector3d place = at(flight);
        for (long other : aircraft) {
          assertTrue(
              other == flight || at(other).distance(place) > (span(flight) + span(other)) / 2);
        }
      }
    }
    List<Duty> round = List.of(Duty.AT_STAND, Duty.TAXIING_OUT, Duty.FLYING, Duty.TAXIING_IN);
    long complete = done.values().stream().filter(duties -> duties.containsAll(round)).count();
    assertTrue(complete >= (full ? flights.size() : 5), done::toString);
  }

  @Test
  void theyKeepOffARunwayThatThePlayerIsOn() {
    Airport aloe = Rig.island().airports().get(Rig.ALOE);
    rig.spawnPlayer(Start.at(aloe, world.resource(Wind.class)));
    AirTraffic.start(world);
    long leaving = flight(Duty.AT_STAND, "aloe");
    long landing = flight(Duty.FLYING, "aloe");
    List<Long> flights = all(Flights.FLIGHT);
    int misses = 0;
    for (int second = 0; second < 300; second++) {
      rig.run(1);
      misses = Math.max(misses, world.get(landing, Flights.MISSES));
      for (long flight : flights) {
        Vector3d place = at(flight);
        assertFalse(aloe.runways().getFirst().contains(place.x, place.z) && place.y < 30);
      }
    }
    assertTrue(misses > 0);
    assertEquals(1, world.get(leaving, Flights.HOLDING));
    world.despawn(rig.aircraft);
    rig.aircraft = leaving;
    rig.runUntil(400, () -> duty(leaving) == Duty.FLYING);
  }

  @Test
  void oneThatIsTaxiingStopsShortOfThePlayer() {
    AirTraffic.start(world);
    long taxiing = flight(Duty.AT_STAND, "aloe");
    rig.aircraft = taxiing;
    rig.runUntil(200, () -> duty(taxiing) == Duty.TAXIING_OUT);
    Vector2d ahead = world.get(taxiing, TaxiLine.class).at(160, new Vector2d());
    rig.spawnPlayer(Start.parked(ahead.x, ahead.y, 0));
    rig.run(60);
    double gap = at(taxiing).distance(rig.position()) - (span(taxiing) + span(rig.aircraft)) / 2;
    assertTrue(gap > 2 && gap < 30, "gap " + gap);
    assertEquals(List.of(), all(Aircraft.CRASHED));
  }

  @Test
  void aWreckIsReplacedOnlyOnceThePlayerIsFarAway() {
    AirTraffic.start(world);
    long wreck = flight(Duty.AT_STAND, "aloe");
    rig.spawnPlayer(Start.at(stop(wreck), world.resource(Wind.class)));
    world.add(wreck, Aircraft.CRASHED);
    rig.run(35);
    assertTrue(world.isAlive(wreck));
    world.despawn(rig.aircraft);
    rig.spawnPlayer(Start.at(Rig.island().airports().get("skerry"), world.resource(Wind.class)));
    rig.run(35);
    assertFalse(world.isAlive(wreck));
    assertEquals(timetable.services().size(), all(Flights.FLIGHT).size());
  }

  @Test
  void oneThatThePlayerTakesIsLeftAloneAndItsServiceGoesOn() {
    AirTraffic.start(world);
    long taken = flight(Duty.AT_STAND, "aloe");
    world.add(taken, Player.PLAYER);
    rig.run(2);
    assertFalse(world.has(taken, Flights.FLIGHT) || world.has(taken, Aircraft.CHOCKED));
    assertEquals(timetable.services().size(), all(Flights.FLIGHT).size());
  }

  @Test
  void oneThatThePlayerTakesRestartsFromTheStandWhereItWasTaken() {
    AirTraffic.start(world);
    long taken = flight(Duty.AT_STAND, "aloe");
    Vector3d stand = at(taken);
    // As for one that began in the air and has landed since.
    world.resource(Fleet.class).restartAt(world, taken, Start.aloft(9000, 900, 0, 0));
    world.add(taken, Player.PLAYER);
    rig.run(1);
    rig.input.tap(FlyingActions.RESTART);
    rig.run(1);
    assertEquals(0, at(taken).distance(stand), 0.5);
  }

  @Test
  void aSnapshotGoesOnAlikeOnOtherThreads() {
    AirTraffic.start(world);
    rig.run(45);
    try (var twin = new Rig(Rig.CONTENT, Rig.island(), 3)) {
      twin.world.restore(Snapshot.fromBytes(world.snapshot().toBytes()));
      rig.run(50);
      twin.run(50);
      assertEquals(world.stateHash(), twin.world.stateHash());
    }
  }

  @Test
  void mostSecondsAllocateNothing() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    AirTraffic.start(world);
    rig.run(60);
    int quiet = 0;
    for (int second = 0; second < 100; second++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      rig.run(1);
      quiet += threads.getCurrentThreadAllocatedBytes() == before ? 1 : 0;
    }
    assertTrue(quiet >= 65, quiet + " of 100");
  }
}
