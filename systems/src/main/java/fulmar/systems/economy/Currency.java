package fulmar.systems.economy;

import fulmar.assets.aircraft.Price;
import fulmar.systems.progress.Profile;

/** What an aircraft can be paid for with. */
public enum Currency {
  COINS,
  STARS;

  /** Returns how much of it a price asks. */
  public int in(Price price) {
    return this == COINS ? price.coins() : price.stars();
  }

  /** Returns how much of it a player has. */
  public long in(Profile profile) {
    return this == COINS ? profile.coins() : profile.stars();
  }
}
