package fulmar.systems.autopilot;

import java.util.List;
import java.util.Locale;

/** What the autopilot is doing with an aircraft. */
public enum FlightPhase {
  /** It looks for a route, and meanwhile stands still or flies straight on. */
  PLANNING,
  /** It taxis back along the runway, for room to take off. */
  BACKTRACKING,
  /** It taxis on to the centreline or a catapult, and sets the flaps. */
  LINING_UP,
  /** From full power until it is clear of the ground. */
  TAKING_OFF,
  /** It follows its route. */
  EN_ROUTE,
  /** From the last turn to the first touch. */
  APPROACH,
  /** From there to a stop. */
  ROLLING_OUT,
  /** It has given up a landing, and climbs away to plan another. */
  GOING_AROUND,
  /** It follows a line on the ground or the water. */
  TAXIING,
  /** It has finished, and holds the brakes. */
  STOPPED;

  private static final List<FlightPhase> ALL = List.of(values());

  private final String translationKey =
      "autopilot." + name().toLowerCase(Locale.ROOT).replace('_', '-');

  /** Returns the phase that a value of {@link Autopilot#PHASE} stands for. */
  public static FlightPhase of(int code) {
    return ALL.get(code);
  }

  /** Returns its value in {@link Autopilot#PHASE}. */
  @SuppressWarnings("EnumOrdinal")
  public int code() {
    return ordinal();
  }

  /** Returns the key of its name for players. */
  public String translationKey() {
    return translationKey;
  }
}
