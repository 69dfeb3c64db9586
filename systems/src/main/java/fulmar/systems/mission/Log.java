package fulmar.systems.mission;

import fulmar.systems.cabin.Cabin;
import fulmar.systems.flight.Instruments;

/** What every mission measures and signals, and how far its sequence has come. */
final class Log {
  /** Metres above the ground from which the aircraft is airborne. */
  private static final double AIRBORNE = 8;

  final Measure time;
  final Variable step;
  private final Measure comfort;
  private final Variable aloft;
  private final Signal airborne;
  private final Signal touchdown;

  Log(Script script) {
    time = script.measure("time", Measure.Unit.TIME);
    comfort = script.measure("comfort", Measure.Unit.SHARE);
    airborne = script.signal("airborne");
    touchdown = script.signal("touchdown");
    step = script.variable();
    aloft = script.variable();
  }

  void start(Run run) {
    comfort.set(1);
    aloft.set(run.onGround() ? 0 : 1);
  }

  void tick(Run run) {
    time.add(run.dt());
    // The cabin forgives all at the next take-off, and a mission does not.
    comfort.set(Math.min(comfort.get(), run.get(Cabin.COMFORT)));
    if (aloft.get() == 0 && run.get(Instruments.HEIGHT) > AIRBORNE && !run.onGround()) {
      aloft.set(1);
      airborne.raise();
    } else if (aloft.get() != 0 && run.onGround()) {
      aloft.set(0);
      touchdown.raise();
    }
  }
}
