package fulmar.game.publisher;

import fulmar.assets.content.Id;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.SavedState;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How often a profile is paid for watching a spot. Time is the flying in its logbook, which no
 * clock can wind, neither the game's nor the computer's, and which is saved with the coins.
 */
public final class SpotCap {
  private static final String WATCHED = "watched";

  private final Profile profile;
  private final Campaign.Terms terms;
  private final SavedState saved;

  /** The keys of the logbook's time at each of the latest spots, the last one first. */
  private final List<String> latest;

  /** The cap on whichever career a profile holds. */
  public SpotCap(Profile profile, Campaign.Terms terms) {
    this.profile = profile;
    this.terms = terms;
    saved = profile.state(Id.base("spots"));
    latest = IntStream.range(0, terms.most()).mapToObj(i -> "at-" + i).toList();
  }

  /** The seconds of flying until the next spot; 0 if there is one now. */
  public double secondsToWait() {
    double spaced = saved.number(latest.getFirst(), Double.NEGATIVE_INFINITY) + terms.gap();
    double freed = saved.number(latest.getLast(), Double.NEGATIVE_INFINITY) + terms.period();
    return Math.max(0, Math.max(spaced, freed) - profile.totals().seconds());
  }

  /** How many spots the profile has been paid for. */
  public int watched() {
    return (int) saved.number(WATCHED, 0);
  }

  /** Pays for a spot that has been watched to its end, unless the cap forbids, and says which. */
  public boolean pay() {
    if (secondsToWait() > 0) {
      return false;
    }
    for (int i = latest.size() - 1; i > 0; i--) {
      double earlier = saved.number(latest.get(i - 1), Double.NaN);
      if (!Double.isNaN(earlier)) {
        saved.set(latest.get(i), earlier);
      }
    }
    saved.set(latest.getFirst(), profile.totals().seconds());
    saved.set(WATCHED, watched() + 1);
    profile.earn(terms.coins(), 0);
    return true;
  }
}
