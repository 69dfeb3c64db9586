package fulmar.systems.flight;

/** What ended a flight. */
public enum Crash {
  /** Nothing did. */
  NONE(0, "crash.none"),
  /** The airframe struck the ground. */
  TERRAIN(1, "crash.terrain"),
  /** It went into the sea. */
  SEA(2, "crash.sea"),
  /** It struck a tree. */
  TREE(3, "crash.tree"),
  /** The wheels met the ground faster than they can bear. */
  HARD_LANDING(4, "crash.hard-landing"),
  /** It struck a building. */
  BUILDING(5, "crash.building"),
  /** It struck a bridge. */
  BRIDGE(6, "crash.bridge"),
  /** It struck a ship. */
  SHIP(7, "crash.ship"),
  /** It struck a mast, a cable or anything else that is built. */
  STRUCTURE(8, "crash.structure"),
  /** A wing or the bow dug into the water, or it capsized. */
  DUG_IN(9, "crash.dug-in"),
  /** An amphibian met the water with its wheels down. */
  WHEELS_IN_WATER(10, "crash.wheels-in-water"),
  /** It struck another aircraft. */
  AIRCRAFT(11, "crash.aircraft");

  private static final Crash[] BY_CODE = values();

  private final int code;
  private final String translationKey;

  Crash(int code, String translationKey) {
    this.code = code;
    this.translationKey = translationKey;
  }

  /** Returns the crash that a field's value stands for. */
  public static Crash of(int code) {
    return BY_CODE[code];
  }

  /** Returns the value that stands for it in a field. */
  public int code() {
    return code;
  }

  /** Tells whether the wreck is in the water, where it splashes and does not burn. */
  public boolean inWater() {
    return this == SEA || this == DUG_IN || this == WHEELS_IN_WATER;
  }

  /** Returns the key of the sentence that tells the player. */
  public String translationKey() {
    return translationKey;
  }
}
