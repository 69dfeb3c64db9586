package fulmar.systems.traffic;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.systems.autopilot.Airways;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.autopilot.FlightPhase;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.weather.Weather;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The system that takes each flight round its stops. It allocates only when one sets out anew. */
final class Tower implements Body {
  static final float TURN_ROUND_SECONDS = 70;

  /** Seconds after which a way to the runway, not yet begun, may no longer suit the wind. */
  private static final float STALE_SECONDS = 240;

  /** Seconds in one duty after which a flight is taken to be stuck. */
  private static final float OVERDUE_SECONDS = 1500;

  /** Seconds between tries, for one that has found no stand or route. */
  private static final float RETRY_SECONDS = 30;

  /** Seconds within which giving up a landing again is the same miss. */
  private static final float SAME_MISS_SECONDS = 60;

  /** After so many misses it goes on to its next stop. */
  private static final int MOST_MISSES = 2;

  /** Metres a second. */
  private static final double STILL = 0.15;

  private final Timetable timetable;
  private final Radar radar;
  private final RightOfWay rules;
  private final Fleet fleet;
  private final Wind wind;
  private final Weather weather;
  private final Commands commands;
  private final Query wrecks;
  private final Body clearWrecks;
  private float dt;

  Tower(Access access) {
    timetable = access.resource(Timetable.class);
    radar = new Radar(access);
    rules = new RightOfWay(radar);
    fleet = access.resource(Fleet.class);
    wind = access.resource(Wind.class);
    weather = access.resource(Weather.class);
    // The fleet asks it where a new aircraft stands.
    access.resource(Floors.class);
    commands = access.commands();
    wrecks = access.query();
    clearWrecks = Parking.clearWrecks(wrecks, commands, fleet, timetable, radar);
  }

  @Override
  public void run(Rows rows) {
    if (!radar.sweep()) {
      return;
    }
    dt = rows.dt();
    for (int i = 0; i < radar.flights.size(); i++) {
      Flight flight = radar.flights.get(i);
      flight.clock += dt;
      direct(flight, timetable.services().get(flight.service));
    }
    radar.store();
    wrecks.forEach(clearWrecks);
  }

  private void direct(Flight flight, Service service) {
    if (flight.duty != Duty.LOST && (flight.crashed || flight.player || flight.doorOpen)) {
      if (flight.onGround && !flight.crashed) {
        handOver(flight, service.stop(flight.stop));
      }
      flight.begin(Duty.LOST);
      flight.stand = -1;
    }
    if (flight.clock > OVERDUE_SECONDS && flight.duty != Duty.LOST && replace(flight, service)) {
      return;
    }
    Field field = service.stop(flight.stop);
    switch (flight.duty) {
      case AT_STAND -> prepare(flight, service, field);
      case READY -> leave(flight, field);
      case PUSHING_BACK -> pushBack(flight);
      case TAXIING_OUT -> taxiOut(flight, service, field);
      case FLYING -> fly(flight, service, field);
      case TAXIING_IN -> taxiIn(flight, service, field);
      case UNDER_TOW -> towIn(flight, field);
      case LOST -> replace(flight, service);
    }
  }

  /** It may have been spawned in mid-air or on another island, which is no place to restart. */
  private void handOver(Flight flight, Field field) {
    Autopilot.disengage(commands, flight.entity);
    fleet.restartAt(
        commands,
        flight.entity,
        flight.stand < 0
            ? Start.parked(flight.x, flight.z, flight.heading)
            : Start.atStand(field.stand(flight.stand)));
  }

  private void prepare(Flight flight, Service service, Field field) {
    if (flight.clock < TURN_ROUND_SECONDS) {
      return;
    }
    List<Airways.Run> runs = timetable.runs(service, flight.stop, wind, weather);
    Optional<TaxiLine> line =
        field.outbound(flight.stand, service.kind(), runs, (x, z) -> rules.toll(flight, x, z));
    line.ifPresent(way -> assign(flight, way));
    flight.begin(line.isPresent() ? Duty.READY : Duty.AT_STAND);
  }

  private void assign(Flight flight, TaxiLine line) {
    flight.line = line;
    flight.along = 0;
    commands.put(flight.entity, line);
  }

  private void leave(Flight flight, Field field) {
    if (flight.clock > STALE_SECONDS) {
      flight.begin(Duty.AT_STAND);
    } else if (rules.isLineFree(flight) && (field.isDock() || !rules.isBehindBlocked(flight))) {
      flight.cleared = true;
      flight.begin(Duty.PUSHING_BACK);
      commands.set(flight.entity, Flights.PUSHED, 0);
      commands.set(flight.entity, Controls.LIGHTS, 1);
    }
  }

  private void pushBack(Flight flight) {
    if (!flight.isTowDone()) {
      flight.holding = rules.isBehindBlocked(flight);
      return;
    }
    flight.stand = -1;
    flight.begin(Duty.TAXIING_OUT);
    commands.remove(flight.entity, Aircraft.CHOCKED);
    Autopilot.taxi(commands, flight.entity, flight.line.waypoints());
  }

  private void taxiOut(Flight flight, Service service, Field field) {
    flight.cleared = flight.cleared || rules.isLineFree(flight);
    flight.holding = rules.mustHold(flight, field);
    if (flight.phase == FlightPhase.STOPPED && rules.mayTakeOff(flight, field)) {
      flight.begin(Duty.FLYING);
      goOn(flight, service);
    }
  }

  private void goOn(Flight flight, Service service) {
    flight.stop = service.after(flight.stop);
    flight.field = service.stop(flight.stop).index;
    flight.misses = 0;
    Autopilot.flyTo(commands, flight.entity, service.stop(flight.stop).airport.id());
  }

  private void fly(Flight flight, Service service, Field field) {
    if (!flight.engaged && flight.onGround) {
      // The autopilot has found no route, and so it goes back to a stand.
      flight.stop = Math.floorMod(flight.stop - 1, service.stops().size());
      flight.field = service.stop(flight.stop).index;
      arrive(flight, service, service.stop(flight.stop));
    } else if (!flight.engaged) {
      if (isTimeToRetry(flight)) {
        goOn(flight, service);
      }
    } else if (flight.phase == FlightPhase.STOPPED) {
      arrive(flight, service, field);
    } else if (flight.phase == FlightPhase.APPROACH && rules.mustGoAround(flight, field)) {
      commands.set(flight.entity, Autopilot.PHASE, FlightPhase.GOING_AROUND.code());
      flight.misses += flight.clock > SAME_MISS_SECONDS ? 1 : 0;
      flight.clock = 0;
    } else if (flight.phase == FlightPhase.EN_ROUTE && flight.misses >= MOST_MISSES) {
      commands.set(flight.entity, Aircraft.FUEL, (float) service.kind().model().fuel());
      goOn(flight, service);
    }
  }

  private boolean isTimeToRetry(Flight flight) {
    return flight.clock % RETRY_SECONDS < dt;
  }

  private void arrive(Flight flight, Service service, Field field) {
    flight.begin(Duty.TAXIING_IN);
    findStand(flight, service, field);
  }

  private void findStand(Flight flight, Service service, Field field) {
    List<Integer> stands = freeStands(field, service.kind());
    Optional<Field.Arrival> found =
        field.inbound(flight, stands, (x, z) -> rules.toll(flight, x, z));
    if (found.isPresent()) {
      flight.stand = found.get().stand();
      assign(flight, found.get().line());
      Autopilot.taxi(commands, flight.entity, flight.line.waypoints());
    }
  }

  private List<Integer> freeStands(Field field, Kind kind) {
    return IntStream.range(0, field.airport.stands().size())
        .filter(i -> field.serves(i, kind) && radar.isFree(field, i))
        .boxed()
        .toList();
  }

  private void taxiIn(Flight flight, Service service, Field field) {
    if (flight.stand < 0) {
      if (isTimeToRetry(flight)) {
        findStand(flight, service, field);
      }
      return;
    }
    flight.cleared = flight.cleared || rules.isLineFree(flight);
    flight.holding = rules.mustHold(flight, field);
    if (flight.phase != FlightPhase.STOPPED) {
      return;
    }
    commands.set(flight.entity, Controls.ENGINES, 0);
    if (flight.speed() < STILL && flight.running == 0) {
      flight.begin(Duty.UNDER_TOW);
      commands.set(flight.entity, Flights.PUSHED, 0);
      Autopilot.disengage(commands, flight.entity);
      Parking.shutDown(commands, flight.entity, service.kind(), field);
    }
  }

  /** Most have no way left to be towed, and are on their stands at once. */
  private void towIn(Flight flight, Field field) {
    if (flight.isTowDone()) {
      flight.begin(Duty.AT_STAND);
    } else {
      flight.holding = rules.isTowBlocked(flight, field.stand(flight.stand));
    }
  }

  /** Starts a new aircraft on a stand that the player cannot see, and returns whether it could. */
  private boolean replace(Flight flight, Service service) {
    boolean taken = flight.player || (flight.duty == Duty.LOST && !flight.crashed);
    if (!isTimeToRetry(flight) || !(taken || radar.isUnseen(flight.x, flight.z))) {
      return false;
    }
    for (int stop = 0; stop < service.stops().size(); stop++) {
      Field field = service.stop(stop);
      for (int stand : freeStands(field, service.kind())) {
        if (radar.isUnseen(field.stand(stand).x(), field.stand(stand).z())) {
          long fresh = Parking.spawn(commands, fleet, service.kind(), field, stand);
          Flights.enlist(commands, fresh, flight.service, stop, Duty.AT_STAND);
          commands.set(fresh, Flights.STAND, stand);
          // For the rest of this sweep, the old one books the new one's stand.
          flight.field = field.index;
          flight.stand = stand;
          if (taken) {
            Flights.discharge(commands, flight.entity);
          } else {
            commands.despawn(flight.entity);
          }
          return true;
        }
      }
    }
    return false;
  }
}
