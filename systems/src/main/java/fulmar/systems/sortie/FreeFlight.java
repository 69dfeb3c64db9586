package fulmar.systems.sortie;

import fulmar.assets.airports.Airport;
import fulmar.assets.content.Id;
import fulmar.assets.weather.Conditions;
import fulmar.systems.assist.AssistLevel;
import fulmar.systems.flight.Wind;

/**
 * All that a player chooses for a free flight. {@link Sorties#begin} flies it.
 *
 * @param timeOfDay seconds since midnight
 * @param changeable whether the weather goes on to change by itself
 * @param failure whether an engine fails soon after take-off
 */
public record FreeFlight(
    Id aircraft,
    Id field,
    Outset outset,
    double timeOfDay,
    Id weather,
    boolean changeable,
    Breeze breeze,
    AssistLevel assists,
    Load load,
    boolean failure) {

  /** Where at its field a flight begins. A glider always begins off tow. */
  public enum Outset {
    /** Lined up, with the engines running. */
    RUNWAY,
    /** On foot, beside the aircraft on a stand. */
    STAND,
    /** In level flight, towards the field. */
    AIR
  }

  /** The wind, as it lies to the field's main runway. */
  public enum Breeze {
    /** Whatever the weather brings. */
    WEATHER,
    /** None. */
    CALM,
    /** 15 kt, down the runway. */
    HEAD,
    /** 12 kt, from the left. */
    CROSS
  }

  /** The passengers and cargo. */
  public enum Load {
    /** None. */
    EMPTY(0),
    /** What the aircraft's figures are for. */
    USUAL(1),
    /** Twice that. */
    HEAVY(2);

    private final int payloads;

    Load(int payloads) {
      this.payloads = payloads;
    }

    /** Returns it as a multiple of the usual payload. */
    public int payloads() {
      return payloads;
    }
  }

  private static final double MORNING = 9 * 3600;

  /** From the runway on a fair morning, with the arcade assists. */
  public static FreeFlight of(Id aircraft, Id field) {
    return new FreeFlight(
        aircraft,
        field,
        Outset.RUNWAY,
        MORNING,
        Id.base("fair"),
        true,
        Breeze.WEATHER,
        AssistLevel.ARCADE,
        Load.USUAL,
        false);
  }

  /** Sets a wind to this flight's, at its field and in its weather. */
  public void blow(Wind wind, Airport at, Conditions conditions) {
    Breezes.blow(wind, breeze, conditions, at);
  }

  /** The same from another outset. */
  public FreeFlight from(Outset other) {
    return new FreeFlight(
        aircraft, field, other, timeOfDay, weather, changeable, breeze, assists, load, failure);
  }
}
