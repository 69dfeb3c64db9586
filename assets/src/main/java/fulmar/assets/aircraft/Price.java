package fulmar.assets.aircraft;

/** What an aircraft costs. Either amount buys it, so one of nothing makes it everybody's. */
public record Price(int coins, int stars) {
  /** That of an aircraft whose file names none. */
  public static final Price FREE = new Price(0, 0);

  /** Checks that neither is negative. */
  public Price {
    if (coins < 0 || stars < 0) {
      throw new IllegalArgumentException(
          "A price cannot be negative, as in " + coins + " coins or " + stars + " stars.");
    }
  }

  /** Whether every profile owns it from the start. */
  public boolean isFree() {
    return coins == 0 || stars == 0;
  }
}
