package fulmar.systems.saves;

import fulmar.assets.Content;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Membership;
import fulmar.ecs.World;
import fulmar.systems.bulletin.Bulletin;
import fulmar.systems.bulletin.Bulletins;
import fulmar.systems.control.Player;
import fulmar.systems.ground.Arrival;
import fulmar.systems.ground.GroundEvents;
import fulmar.systems.ground.Logbook;
import fulmar.systems.mission.MissionState;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.Sounds;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.Totals;
import fulmar.systems.replay.ReplayActions;
import java.util.List;

/** The systems that credit the profile with what the player does. A replay earns nothing. */
final class Earnings {
  private static final int COINS_FOR_A_STAR = 100;

  /** Metres a second into the ground, up to which a landing earns a mission's star. */
  private static final float GENTLE_SINK = 1.5f;

  private double tickSeconds;

  /** The tick of the last completion that was credited. */
  private long credited = -1;

  void start(World world) {
    tickSeconds = world.tickSeconds();
  }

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

  /** A mission has a star for its completion, one for every ring, and one for a gentle landing. */
  Body missions(Access access) {
    access.with(Player.PLAYER);
    var states = access.objects(MissionState.class);
    var sink = access.reads(Logbook.TOUCHDOWN_SINK);
    var specs = access.resource(Content.class).missions();
    Input input = access.resource(Input.class);
    Profile profile = access.writesResource(Profile.class);
    Saves saves = access.writesResource(Saves.class);
    Bulletins bulletins = access.writesResource(Bulletins.class);
    return rows -> {
      MissionState state = states.get(0);
      if (state.news() != MissionState.News.COMPLETED
          || state.newsTick() == credited
          || input.isActive(ReplayActions.WATCHING)) {
        return;
      }
      credited = state.newsTick();
      boolean everyRing = state.ringsPassed() == specs.get(state.mission()).rings().size();
      int stars = 1 + (everyRing ? 1 : 0) + (sink.get(0) <= GENTLE_SINK ? 1 : 0);
      double seconds = (state.newsTick() - state.startTick()) * tickSeconds;
      int paid = profile.complete(state.mission(), stars, seconds);
      profile.earn((long) COINS_FOR_A_STAR * paid, 0);
      saves.saveNow();
      if (paid > 0) {
        bulletins.post(
            new Bulletin(Icon.STAR, "save.reward", List.of(paid, COINS_FOR_A_STAR * paid)));
      }
    };
  }
}
