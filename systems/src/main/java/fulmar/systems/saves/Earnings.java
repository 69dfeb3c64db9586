package fulmar.systems.saves;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Membership;
import fulmar.systems.control.Player;
import fulmar.systems.ground.Arrival;
import fulmar.systems.ground.GroundEvents;
import fulmar.systems.ground.Logbook;
import fulmar.systems.present.Input;
import fulmar.systems.present.Sounds;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.Totals;
import fulmar.systems.replay.ReplayActions;

/** The system that credits the profile with the player's landings. A replay earns nothing. */
final class Earnings {
  private Earnings() {}

  static Body landings(Access access) {
    access.events(GroundEvents.LANDED);
    var landed = access.reads(GroundEvents.LANDED_AIRCRAFT);
    Membership flown = access.lookup(Player.PLAYER);
    var arrivals = access.lookup(Logbook.ARRIVAL);
    var sink = access.lookup(Logbook.TOUCHDOWN_SINK);
    Input input = access.resource(Input.class);
    Profile profile = access.writesResource(Profile.class);
    Saves saves = access.writesResource(Saves.class);
    Sounds sounds = access.resource(Sounds.class);
    return rows -> {
      // A rewind simulates again what has been credited already.
      boolean past = input.isActive(ReplayActions.WATCHING) || sounds.leapt();
      for (int i = 0; i < rows.count() && !past; i++) {
        long aircraft = landed.get(i);
        Arrival arrival = flown.has(aircraft) ? Arrival.of(arrivals.get(aircraft)) : Arrival.NONE;
        if (arrival == Arrival.WHEELS || arrival == Arrival.WATER) {
          profile.log(new Totals(0, 1, Math.max(0, sink.get(aircraft))));
          saves.saveNow();
        }
      }
    };
  }
}
