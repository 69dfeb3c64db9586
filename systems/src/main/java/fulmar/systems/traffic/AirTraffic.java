package fulmar.systems.traffic;

import fulmar.assets.Content;
import fulmar.assets.airports.Stand;
import fulmar.assets.content.Id;
import fulmar.assets.traffic.Roster;
import fulmar.ecs.Component;
import fulmar.ecs.Query;
import fulmar.ecs.World;
import fulmar.systems.autopilot.Airways;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.autopilot.Waypoint;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Census;
import fulmar.systems.weather.Weather;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Spawns the aircraft of the content's rosters, in a world with the {@link TrafficPlugin}. Spawn
 * the player first, and they keep clear. One that finds no stand or route is left out.
 */
public final class AirTraffic {
  /** Of each so many services one starts on the ground, by turns taxiing and at a stand. */
  private static final int ONE_ON_THE_GROUND_IN = 3;

  /** The golden ratio, whose multiples spread evenly between 0 and 1. */
  private static final double SPREAD = 0.618034;

  /** Metres from any other aircraft at which one may start to fly or to taxi. */
  private static final double ROOM_ALOFT = 700;

  private static final double ROOM_TO_TAXI = 100;

  /** Metres short of the runway at which one starts to taxi. */
  private static final double SHORT_OF_RUNWAY = 450;

  private final World world;
  private final Timetable timetable;
  private final Fleet fleet;

  private AirTraffic(World world) {
    this.world = world;
    timetable = world.resource(Timetable.class);
    fleet = world.resource(Fleet.class);
  }

  /** Parks those that stay where they are. */
  public static void park(World world) {
    new AirTraffic(world).fillStands();
  }

  /** Parks those, and spreads the others along their flights. */
  public static void start(World world) {
    var traffic = new AirTraffic(world);
    traffic.fillStands();
    for (int service = 0; service < traffic.timetable.services().size(); service++) {
      traffic.begin(service, true);
    }
  }

  /** Takes away all flights until the next {@link #start}, and returns whether there were any. */
  public static boolean hold(World world) {
    List<Long> flights = Census.of(world, Flights.FLIGHT);
    flights.forEach(world::despawn);
    return !flights.isEmpty();
  }

  /** Says whether an aircraft is in the way. */
  @FunctionalInterface
  public interface Way {
    /** Whether one at this place, with a span of so many metres, is. */
    boolean isBlockedBy(Vector3dc place, double span);
  }

  /** Despawns any entity. If it worked a service, another takes that up from a free stand. */
  public static void withdraw(World world, long entity) {
    int service = world.has(entity, Flights.FLIGHT) ? world.get(entity, Flights.SERVICE) : -1;
    world.despawn(entity);
    if (service >= 0) {
      new AirTraffic(world).begin(service, false);
    }
  }

  /** Withdraws the traffic that is in the way of the player, who has been spawned. */
  public static void makeRoom(World world, Way way) {
    var traffic = new AirTraffic(world);
    var at = new Vector3d();
    for (Component role : List.of(Parking.BERTH, Flights.FLIGHT)) {
      for (long other : Census.of(world, role)) {
        double span = traffic.timetable.kind(world.get(other, Aircraft.TYPE)).span();
        if (way.isBlockedBy(world.get(other, Pose.POSITION, at), span)) {
          withdraw(world, other);
        }
      }
    }
  }

  /** Parks another for each that has been taken from its stand, in a world that has any parked. */
  public static void refillStands(World world) {
    var traffic = new AirTraffic(world);
    if (!Census.of(world, Parking.BERTH).isEmpty()) {
      traffic.fillStands();
    }
  }

  /**
   * Returns the snuggest stand for a type, as charted: a free one if there is any, and none if all
   * are too small. No traffic is bound for it any longer.
   */
  public static Optional<Stand> standFor(World world, Id airport, Id type) {
    var traffic = new AirTraffic(world);
    Field field = traffic.timetable.field(airport).orElseThrow();
    Kind kind = traffic.timetable.kind(type);
    Optional<Integer> chosen =
        traffic.freeStands(field, kind).stream()
            .findFirst()
            .or(
                () ->
                    IntStream.range(0, field.airport.stands().size())
                        .boxed()
                        .filter(i -> field.takes(i, kind))
                        .findFirst());
    chosen.ifPresent(
        stand -> {
          for (long booked : traffic.bookings(field, stand)) {
            int service = world.get(booked, Flights.SERVICE);
            // Its own booking keeps the relief off this stand.
            traffic.begin(service, false);
            world.despawn(booked);
          }
        });
    return chosen.map(field::stand);
  }

  private List<Long> bookings(Field field, int stand) {
    return Census.of(world, Flights.FLIGHT).stream()
        .filter(flight -> world.get(flight, Flights.STAND) == stand)
        .filter(
            flight -> {
              Service service = timetable.services().get(world.get(flight, Flights.SERVICE));
              return service.stop(world.get(flight, Flights.STOP)).index == field.index;
            })
        .toList();
  }

  private void fillStands() {
    Map<Integer, List<Kind>> parked = new HashMap<>();
    for (long aircraft : Census.of(world, Parking.BERTH)) {
      parked
          .computeIfAbsent(world.get(aircraft, Parking.AIRPORT), _ -> new ArrayList<>())
          .add(timetable.kind(world.get(aircraft, Aircraft.TYPE)));
    }
    for (Roster roster : world.resource(Content.class).rosters().values()) {
      timetable
          .field(roster.airport())
          .ifPresent(
              field ->
                  fill(
                      field, roster.parked(), parked.getOrDefault(field.index, new ArrayList<>())));
    }
  }

  private void fill(Field field, List<Id> types, List<Kind> there) {
    var random = new SplittableRandom(field.index);
    for (Id type : types) {
      Kind kind = timetable.kind(type);
      List<Integer> free = there.remove(kind) ? List.of() : freeStands(field, kind);
      double least = free.stream().mapToDouble(i -> field.stand(i).span()).min().orElse(0);
      List<Integer> snug = free.stream().filter(i -> field.stand(i).span() == least).toList();
      if (!snug.isEmpty()) {
        Parking.settle(world, fleet, kind, field, snug.get(random.nextInt(snug.size())));
      }
    }
  }

  private List<Integer> freeStands(Field field, Kind kind) {
    List<Stand> stands = world.resource(Airports.class).stands(field.airport.id());
    return IntStream.range(0, stands.size())
        .filter(i -> field.takes(i, kind))
        .filter(i -> count(stands.get(i).x(), stands.get(i).z(), stands.get(i).span() / 2) == 0)
        .filter(i -> bookings(field, i).isEmpty())
        .boxed()
        .sorted(Comparator.comparingDouble(i -> stands.get(i).span()))
        .toList();
  }

  /** Starts a service: under way if it {@code may} be, and otherwise at a stand if one is free. */
  private void begin(int index, boolean may) {
    Service service = timetable.services().get(index);
    // Now, and not in the middle of play.
    service.stops().forEach(Field::taxiways);
    double share = (index + 1) * SPREAD % 1;
    boolean aloft = may && index % ONE_ON_THE_GROUND_IN != 0;
    if (aloft && fly(index, service, share)) {
      return;
    }
    for (int stop = 0; stop < service.stops().size(); stop++) {
      Field field = service.stop(stop);
      for (int stand : freeStands(field, service.kind())) {
        if (field.serves(stand, service.kind())) {
          if (!may || index % 2 != 0 || !taxi(index, service, stop, stand)) {
            long aircraft = Parking.spawn(world, fleet, service.kind(), field, stand);
            Flights.enlist(world, aircraft, index, stop, Duty.AT_STAND);
            world.set(aircraft, Flights.STAND, stand);
            world.set(aircraft, Flights.CLOCK, (float) (share * Tower.TURN_ROUND_SECONDS));
          }
          return;
        }
      }
    }
    if (!may) {
      fly(index, service, share);
    }
  }

  private boolean fly(int index, Service service, double share) {
    OptionalLong joined =
        Airways.join(
            world, service.kind().id(), service.stop(0).airport, service.stop(1).airport, share);
    if (joined.isEmpty()) {
      return false;
    }
    long aircraft = joined.getAsLong();
    Vector3d at = world.get(aircraft, Pose.POSITION, new Vector3d());
    if (count(at.x, at.z, ROOM_ALOFT, at.y) > 1) {
      world.despawn(aircraft);
      return false;
    }
    Flights.enlist(world, aircraft, index, service.after(0), Duty.FLYING);
    return true;
  }

  private boolean taxi(int index, Service service, int stop, int stand) {
    Field field = service.stop(stop);
    List<Airways.Run> runs =
        timetable.runs(service, stop, world.resource(Wind.class), world.resource(Weather.class));
    Optional<TaxiLine> whole = field.outbound(stand, service.kind(), runs, (_, _) -> 0);
    if (field.isDock() || whole.isEmpty()) {
      return false;
    }
    TaxiLine line = whole.get().from(whole.get().length() - SHORT_OF_RUNWAY);
    Waypoint first = line.waypoints().getFirst();
    if (count(first.x(), first.z(), ROOM_TO_TAXI) > 0
        || field.runwaysAt(first.x(), first.z(), service.kind().span()) != 0) {
      return false;
    }
    long aircraft =
        fleet.spawn(
            world, service.kind().id(), Start.parked(first.x(), first.z(), first.heading()));
    Flights.enlist(world, aircraft, index, stop, Duty.TAXIING_OUT);
    world.put(aircraft, line);
    Autopilot.taxi(world, aircraft, line.waypoints());
    return true;
  }

  private int count(double x, double z, double radius) {
    return count(x, z, radius, Double.NaN);
  }

  /** Counts the moving bodies near a place. Given a height, it leaves out those far from that. */
  private int count(double x, double z, double radius, double y) {
    var found = new int[1];
    Query bodies = world.query();
    try {
      bodies.with(Pose.MOVING);
      var position = bodies.reads(Pose.POSITION);
      bodies.forEach(
          rows -> {
            for (int i = 0; i < rows.count(); i++) {
              boolean near = Vector2d.distance(x, z, position.x(i), position.z(i)) < radius;
              found[0] += near && !(Math.abs(position.y(i) - y) > Radar.SEPARATION) ? 1 : 0;
            }
          });
    } finally {
      bodies.close();
    }
    return found[0];
  }
}
