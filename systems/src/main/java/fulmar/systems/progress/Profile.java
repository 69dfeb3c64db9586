package fulmar.systems.progress;

import fulmar.assets.content.Id;
import fulmar.ecs.App;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The resource that holds the current player's progress. Each change is all or nothing, and no
 * balance can go below zero. Reading allocates nothing. It is for presentation alone: no recording
 * keeps it, so a tick must not read it.
 */
public final class Profile {
  /** The most coins, or stars, that a profile holds. Every JSON reader counts exactly this far. */
  public static final long MOST = 999_999_999_999_999L;

  private final Set<Id> aircraft = new HashSet<>();
  private final Set<Id> collected = new HashSet<>();
  private final Map<Id, MissionResult> missions = new HashMap<>();
  private final Map<Id, SavedState> states = new HashMap<>();
  private String name = "";
  private long coins;
  private long stars;
  private Totals totals = Totals.NONE;
  private @Nullable Bookmark bookmark;
  private int changes;
  private int loads;

  /** A newcomer's, with no name. */
  public Profile() {
    aircraft.add(Career.FIRST_AIRCRAFT);
  }

  /** The application's profile. */
  public static Profile of(App app) {
    return app.resource(Profile.class, Profile::new);
  }

  /** What the player typed, or nothing. Draw it as literal text. */
  public String name() {
    return name;
  }

  /** Gives it another name. */
  public void rename(String name) {
    this.name = name;
    changes++;
  }

  /** The coins in hand. */
  public long coins() {
    return coins;
  }

  /** The stars in hand: those earned, less those spent. */
  public long stars() {
    return stars;
  }

  /** Pays the player for something that can be done again. */
  public void earn(long moreCoins, long moreStars) {
    checkAmounts(moreCoins, moreStars);
    coins += Math.min(moreCoins, MOST - coins);
    stars += Math.min(moreStars, MOST - stars);
    changes++;
  }

  /** Takes both amounts and returns true, or takes nothing if either is more than there is. */
  public boolean spend(long costCoins, long costStars) {
    checkAmounts(costCoins, costStars);
    if (costCoins > coins || costStars > stars) {
      return false;
    }
    coins -= costCoins;
    stars -= costStars;
    changes++;
    return true;
  }

  /** Whether the player owns a type of aircraft. */
  public boolean owns(Id type) {
    return aircraft.contains(type);
  }

  /** Buys an aircraft and returns true, or does nothing if it is owned already or too dear. */
  public boolean buy(Id type, long costCoins, long costStars) {
    return !owns(type) && spend(costCoins, costStars) && aircraft.add(type);
  }

  /** Whether something has been {@linkplain #collect collected}. */
  public boolean hasCollected(Id id) {
    return collected.contains(id);
  }

  /**
   * Takes anything that is given once only, such as a collectible, a receipt or a livery, and pays
   * for it. All modes share the one set.
   *
   * @return false, having paid nothing, if it was collected before
   */
  public boolean collect(Id id, long payCoins, long payStars) {
    checkAmounts(payCoins, payStars);
    if (!collected.add(id)) {
      return false;
    }
    earn(payCoins, payStars);
    return true;
  }

  /** The best that a mission has been flown, or null if it was never completed. */
  public @Nullable MissionResult mission(Id mission) {
    return missions.get(mission);
  }

  /** Credits a completed mission, and returns the stars that it paid: those above the best yet. */
  public int complete(Id mission, int starsWon, double seconds) {
    var result = new MissionResult(starsWon, seconds);
    MissionResult before = missions.get(mission);
    int paid = Math.max(0, starsWon - (before == null ? 0 : before.stars()));
    missions.merge(mission, result, MissionResult::best);
    earn(0, paid);
    return paid;
  }

  /** The logbook's totals. */
  public Totals totals() {
    return totals;
  }

  /** Adds to the logbook. */
  public void log(Totals more) {
    totals = totals.plus(more);
    changes++;
  }

  /** Where the player left off, or null before the first flight. */
  public @Nullable Bookmark bookmark() {
    return bookmark;
  }

  /** Notes where the player is. The game does so before each save. */
  public void setBookmark(@Nullable Bookmark bookmark) {
    this.bookmark = bookmark;
    changes++;
  }

  /**
   * A plugin's own saved values. Ask once and keep the answer: it always shows the current profile.
   */
  public SavedState state(Id owner) {
    return states.computeIfAbsent(owner, _ -> new SavedState(() -> changes++));
  }

  /** A count that rises with every change. */
  public int changes() {
    return changes;
  }

  /** A count that rises when another profile takes this one's place. */
  public int loads() {
    return loads;
  }

  /** A copy of everything, which another thread may read. */
  public Career career() {
    Map<Id, Map<String, Object>> values = new HashMap<>();
    states.forEach((owner, state) -> values.put(owner, state.values()));
    values.values().removeIf(Map::isEmpty);
    return new Career(name, coins, stars, aircraft, collected, missions, totals, values, bookmark);
  }

  /** Replaces everything. The game does so when the player chooses a profile. */
  public void load(Career career) {
    name = career.name();
    coins = career.coins();
    stars = career.stars();
    aircraft.clear();
    aircraft.add(Career.FIRST_AIRCRAFT);
    aircraft.addAll(career.aircraft());
    collected.clear();
    collected.addAll(career.collected());
    missions.clear();
    missions.putAll(career.missions());
    totals = career.totals();
    states.values().forEach(state -> state.load(Map.of()));
    career.states().forEach((owner, values) -> state(owner).load(values));
    bookmark = career.bookmark();
    changes++;
    loads++;
  }

  private static void checkAmounts(long coins, long stars) {
    if (coins < 0 || stars < 0) {
      throw new IllegalArgumentException(
          "An amount cannot be negative, as in " + coins + " coins and " + stars + " stars.");
    }
  }
}
