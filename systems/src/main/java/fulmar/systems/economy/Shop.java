package fulmar.systems.economy;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Price;
import fulmar.assets.content.Catalog;
import fulmar.systems.progress.Profile;

/**
 * Sells aircraft to a profile, and so is for presentation alone. A type is its index in the
 * catalog. Nothing here allocates.
 */
public final class Shop {
  private final Catalog<AircraftSpec> aircraft;
  private final Profile profile;

  /** Opens for whichever player the profile holds. */
  public Shop(Catalog<AircraftSpec> aircraft, Profile profile) {
    this.aircraft = aircraft;
    this.profile = profile;
  }

  /** Returns what a type costs. */
  public Price price(int type) {
    return aircraft.get(type).price();
  }

  /** Whether the player may fly a type: it is free, or has been bought or given. */
  public boolean owns(int type) {
    return price(type).isFree() || profile.owns(aircraft.ids().get(type));
  }

  /** Counts the types that the player owns, of those that are installed. */
  public int owned() {
    int owned = 0;
    for (int type = 0; type < aircraft.size(); type++) {
      owned += owns(type) ? 1 : 0;
    }
    return owned;
  }

  /** Whether the player has enough of one currency for a type. */
  public boolean affords(int type, Currency currency) {
    return currency.in(profile) >= currency.in(price(type));
  }

  /** Whether a type is not owned, and the player has enough of either currency. */
  public boolean isWithinReach(int type) {
    return !owns(type) && (affords(type, Currency.COINS) || affords(type, Currency.STARS));
  }

  /** Buys a type and returns true, or changes nothing if it is owned already or too dear. */
  public boolean buy(int type, Currency currency) {
    int cost = currency.in(price(type));
    boolean coins = currency == Currency.COINS;
    return !owns(type) && profile.buy(aircraft.ids().get(type), coins ? cost : 0, coins ? 0 : cost);
  }
}
