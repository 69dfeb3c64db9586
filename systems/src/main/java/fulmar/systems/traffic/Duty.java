package fulmar.systems.traffic;

import java.util.List;

/** What a service's aircraft is doing. */
enum Duty {
  AT_STAND,
  /** It has a way to a runway, and waits for that to be clear. */
  READY,
  PUSHING_BACK,
  TAXIING_OUT,
  FLYING,
  TAXIING_IN,
  UNDER_TOW,
  /** It is a wreck, or the player has taken it, and another must take its place. */
  LOST;

  private static final List<Duty> ALL = List.of(values());

  static Duty of(int code) {
    return ALL.get(code);
  }

  @SuppressWarnings("EnumOrdinal")
  int code() {
    return ordinal();
  }
}
