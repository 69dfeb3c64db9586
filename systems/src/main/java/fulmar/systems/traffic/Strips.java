package fulmar.systems.traffic;

import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.ObjectField;
import fulmar.ecs.Presence;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.autopilot.FlightPhase;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;

/** The flight strips: copies a query's {@link Flights} into work areas, and back. */
final class Strips {
  private final Timetable timetable;
  private final Echo echo;
  private final ObjectField.Reader<TaxiLine> line;
  private final IntField.Reader service;
  private final IntField.Reader doors;
  private final FloatField.Reader pushed;
  private final FloatField.Reader running;
  private final Presence engaged;
  private final IntField.Reader phase;
  private final IntField.Writer stop;
  private final IntField.Writer duty;
  private final FloatField.Writer clock;
  private final IntField.Writer stand;
  private final FloatField.Writer along;
  private final IntField.Writer cleared;
  private final IntField.Writer runways;
  private final IntField.Writer holding;
  private final IntField.Writer misses;

  Strips(Query query, Timetable timetable) {
    this.timetable = timetable;
    echo = new Echo(query, timetable);
    line = query.objects(TaxiLine.class);
    service = query.reads(Flights.SERVICE);
    doors = query.reads(Controls.DOORS);
    pushed = query.reads(Flights.PUSHED);
    running = query.reads(Aircraft.RUNNING);
    engaged = query.optional(Autopilot.ENGAGED);
    phase = query.reads(Autopilot.PHASE);
    stop = query.writes(Flights.STOP);
    duty = query.writes(Flights.DUTY);
    clock = query.writes(Flights.CLOCK);
    stand = query.writes(Flights.STAND);
    along = query.writes(Flights.ALONG);
    cleared = query.writes(Flights.CLEARED);
    runways = query.writes(Flights.RUNWAYS);
    holding = query.writes(Flights.HOLDING);
    misses = query.writes(Flights.MISSES);
  }

  void read(Rows rows, int i, Flight flight) {
    echo.read(rows, i, flight);
    flight.line = line.get(i);
    flight.service = service.get(i);
    flight.doorOpen = doors.get(i) != 0;
    flight.pushed = pushed.get(i);
    flight.running = running.get(i);
    flight.engaged = engaged.has(i);
    flight.phase = flight.engaged ? FlightPhase.of(phase.get(i)) : FlightPhase.STOPPED;
    flight.stop = stop.get(i);
    flight.duty = Duty.of(duty.get(i));
    flight.clock = clock.get(i);
    flight.stand = stand.get(i);
    flight.along = along.get(i);
    flight.cleared = cleared.get(i) != 0;
    flight.runways = runways.get(i);
    flight.holding = holding.get(i) != 0;
    flight.misses = misses.get(i);
    flight.field = timetable.services().get(flight.service).stop(flight.stop).index;
  }

  void write(int i, Flight flight) {
    stop.set(i, flight.stop);
    duty.set(i, flight.duty.code());
    clock.set(i, flight.clock);
    stand.set(i, flight.stand);
    along.set(i, flight.along);
    cleared.set(i, flight.cleared ? 1 : 0);
    runways.set(i, flight.runways);
    holding.set(i, flight.holding ? 1 : 0);
    misses.set(i, flight.misses);
  }
}
