package fulmar.systems.cabin;

import java.util.List;

/** A switch left wrong. Each costs a flight ten points, once. */
public enum Lapse {
  /** The lights are off, on the move at night. */
  LIGHTS(1, "lapse.lights"),
  /** The doors are open, faster than a taxi. */
  DOORS(2, "lapse.doors"),
  /** The belts are undone, at take-off or landing or in rough air. */
  BELTS(4, "lapse.belts");

  /** All of them. */
  public static final List<Lapse> ALL = List.of(values());

  /** The points that each costs. */
  public static final int POINTS = 10;

  private final int bit;
  private final String translationKey;

  Lapse(int bit, String translationKey) {
    this.bit = bit;
    this.translationKey = translationKey;
  }

  /** Returns its bit in {@link Cabin#LAPSES} and {@link Cabin#LAPSING}. */
  public int bit() {
    return bit;
  }

  /** Tells whether it is among the bits of one of those fields. */
  public boolean isIn(int bits) {
    return (bits & bit) != 0;
  }

  /** Returns the key of the words that tell the player. */
  public String translationKey() {
    return translationKey;
  }
}
