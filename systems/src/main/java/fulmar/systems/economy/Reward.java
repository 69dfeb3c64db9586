package fulmar.systems.economy;

import fulmar.assets.mission.MissionSpec;
import fulmar.systems.economy.internal.Ledger;
import fulmar.systems.progress.MissionResult;
import fulmar.systems.progress.Profile;

/**
 * What a completed mission has paid.
 *
 * @param best whether its time was the best yet, or the first
 */
public record Reward(long coins, int stars, boolean best) {
  /** Credits a completed mission to a profile. A replay pays only for what it improves on. */
  public static Reward pay(Profile profile, MissionSpec mission, int starsWon, double seconds) {
    if (mission.kind() == MissionSpec.Kind.JOB) {
      var ledger = new Ledger(profile, mission.id().mod());
      boolean open = ledger.strike(mission.start().id(), mission.order());
      long coins = open ? mission.coins() + (long) starsWon * Ledger.tip(mission.coins()) : 0;
      profile.earn(coins, 0);
      return new Reward(coins, 0, false);
    }
    MissionResult before = profile.mission(mission.id());
    int stars = profile.complete(mission.id(), starsWon, seconds);
    long coins = before == null ? mission.coins() : 0;
    profile.earn(coins, 0);
    return new Reward(coins, stars, before == null || seconds < before.seconds());
  }
}
