package fulmar.systems.saves;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Membership;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.systems.cabin.Cabin;
import fulmar.systems.control.Player;
import fulmar.systems.ground.Arrival;
import fulmar.systems.ground.GroundEvents;
import fulmar.systems.ground.Logbook;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Input;
import fulmar.systems.present.Sounds;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.Totals;
import fulmar.systems.replay.ReplayActions;

/** The system that credits the profile with the player's landings. A replay earns nothing. */
final class Earnings implements Body {
  private final Input input;
  private final Profile profile;
  private final Saves saves;
  private final Sounds sounds;
  private final Run run;
  private final Membership flown;
  private final IntField.Lookup arrivals;
  private final IntField.Lookup slowed;
  private final FloatField.Lookup sink;
  private final Query stops;
  private final Body logStops;

  /** Whether the landing that the aircraft of a mission has slowed from is in the logbook. */
  private boolean logged;

  Earnings(Access access) {
    input = access.resource(Input.class);
    profile = access.writesResource(Profile.class);
    saves = access.writesResource(Saves.class);
    sounds = access.resource(Sounds.class);
    run = access.resource(Run.class);
    flown = access.lookup(Player.PLAYER);
    arrivals = access.lookup(Logbook.ARRIVAL);
    slowed = access.lookup(Cabin.ARRIVED);
    sink = access.lookup(Logbook.TOUCHDOWN_SINK);
    stops = access.query();
    stops.events(GroundEvents.LANDED);
    var landed = stops.reads(GroundEvents.LANDED_AIRCRAFT);
    logStops =
        rows -> {
          // A rewind simulates again what has been credited already.
          boolean past = input.isActive(ReplayActions.WATCHING) || sounds.leapt();
          for (int i = 0; i < rows.count() && !past && !logged; i++) {
            log(landed.get(i));
          }
        };
  }

  @Override
  public void run(Rows rows) {
    stops.forEach(logStops);
    if (input.isActive(ReplayActions.WATCHING)) {
      return;
    }
    long lent = run.aircraft();
    boolean down = run.status() != Run.Status.NONE && slowed.has(lent) && slowed.get(lent) != 0;
    logged &= down;
    // A mission can be won on the roll-out, and its results come before the stop.
    if (down && !logged && run.status() == Run.Status.COMPLETED) {
      log(lent);
    }
  }

  private void log(long aircraft) {
    Arrival arrival = flown.has(aircraft) ? Arrival.of(arrivals.get(aircraft)) : Arrival.NONE;
    if (arrival == Arrival.WHEELS || arrival == Arrival.WATER) {
      profile.log(new Totals(0, 1, Math.max(0, sink.get(aircraft))));
      saves.saveNow();
      logged = true;
    }
  }
}
