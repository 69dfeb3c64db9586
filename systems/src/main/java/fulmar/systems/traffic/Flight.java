package fulmar.systems.traffic;

import fulmar.systems.autopilot.FlightPhase;

/** A blip with its {@link Flights} component, which says what each value means. A work area. */
final class Flight extends Blip {
  int service;
  int stop;
  Duty duty = Duty.AT_STAND;
  float clock;
  int stand;
  float along;
  float pushed;
  boolean cleared;
  int runways;
  boolean holding;
  int misses;
  TaxiLine line = TaxiLine.NONE;

  /** Its stop's index among the airports. */
  int field;

  float running;
  boolean doorOpen;
  boolean engaged;
  FlightPhase phase = FlightPhase.STOPPED;

  void begin(Duty next) {
    duty = next;
    clock = 0;
    holding = false;
    runways = 0;
    cleared =
        cleared
            && (next == Duty.PUSHING_BACK || next == Duty.TAXIING_OUT || next == Duty.UNDER_TOW);
  }

  boolean isTowDone() {
    return pushed >= (float) line.push().length();
  }

  /** Whether it is on its stand, where others may pass it. */
  boolean isParked() {
    return duty == Duty.AT_STAND || duty == Duty.READY;
  }
}
