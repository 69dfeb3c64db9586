package fulmar.systems.progress;

import fulmar.assets.content.Id;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Profile} at one moment, which never changes: what a save holds.
 *
 * @param aircraft those owned, whether or not their mods are installed
 * @param states each plugin's {@link SavedState}, whose values are doubles, booleans and strings
 */
public record Career(
    String name,
    long coins,
    long stars,
    Set<Id> aircraft,
    Set<Id> collected,
    Map<Id, MissionResult> missions,
    Totals totals,
    Map<Id, Map<String, Object>> states,
    @Nullable Bookmark bookmark) {

  /** What every player owns from the start. */
  public static final Id FIRST_AIRCRAFT = Id.base("wren");

  /** Checks the balances, and copies the collections. */
  public Career {
    if (Math.min(coins, stars) < 0 || Math.max(coins, stars) > Profile.MOST) {
      throw new IllegalArgumentException(
          "Coins and stars are from 0 to " + Profile.MOST + ", not " + coins + " and " + stars);
    }
    aircraft = Set.copyOf(aircraft);
    collected = Set.copyOf(collected);
    missions = Map.copyOf(missions);
    states = Map.copyOf(states);
  }

  /** A newcomer's. */
  public static Career begin(String name) {
    return new Career(
        name, 0, 0, Set.of(FIRST_AIRCRAFT), Set.of(), Map.of(), Totals.NONE, Map.of(), null);
  }

  /** The same under another name. */
  public Career named(String other) {
    return new Career(other, coins, stars, aircraft, collected, missions, totals, states, bookmark);
  }
}
