package fulmar.systems.ground;

/** What an aircraft came down on, from the best to the worst. It survives them all. */
public enum Arrival {
  /** It has not come down. */
  NONE(0, "arrival.none"),
  /** Its wheels. */
  WHEELS(1, "arrival.wheels"),
  /** Its floats or its hull, on the water. */
  WATER(2, "arrival.water"),
  /** Its belly or its keels, on land. That ruins a landplane's engines. */
  BELLY(3, "arrival.belly"),
  /** A landplane has ditched. It floats, with its engines drowned. */
  DITCHED(4, "arrival.ditched");

  private static final Arrival[] BY_CODE = values();

  private final int code;
  private final String translationKey;

  Arrival(int code, String translationKey) {
    this.code = code;
    this.translationKey = translationKey;
  }

  /** Returns the arrival that a field's value stands for. */
  public static Arrival of(int code) {
    return BY_CODE[code];
  }

  /** Returns the value that stands for it in a field. */
  public int code() {
    return code;
  }

  /** Returns the key of the words that tell the player. */
  public String translationKey() {
    return translationKey;
  }
}
