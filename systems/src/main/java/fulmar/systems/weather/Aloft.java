package fulmar.systems.weather;

import fulmar.assets.weather.Element;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.internal.AirMass;
import fulmar.systems.flight.internal.Ramp;

/** Says what the weather and the hour mean for flight. */
final class Aloft {
  /** Metres a second in the core of a good thermal, on a sunny afternoon. */
  private static final double BEST_THERMAL = 4.6;

  // Hours of the day between which thermals grow, and between which they die.
  private static final double FIRST_THERMAL = 8.5;
  private static final double FULL_THERMALS = 11.5;
  private static final double FADING_THERMALS = 16;
  private static final double LAST_THERMAL = 19;

  /** Metres a second of wind that shake thermals loose: a dead calm is perfectly still. */
  private static final double TRIGGERING_WIND = 1.5;

  // Shares of the sky between which clouds take the sun off the ground.
  private static final double BROKEN = 0.55;
  private static final double OVERCAST = 0.9;

  /** Metres: the standard atmosphere's freezing level, and how far a downpour lowers it. */
  private static final double FREEZING_LEVEL = 2300;

  private static final double RAIN_CHILL = 700;

  /** Snow of this strength falls only when it freezes at the sea. */
  private static final double FREEZING_SNOW = 0.2;

  private Aloft() {}

  static void describe(Weather weather, Clock clock, AirMass air) {
    air.gusts = weather.get(Element.GUSTS);
    air.cover = weather.get(Element.CLOUD_COVER);
    air.darkness = weather.get(Element.CLOUD_DARKNESS);
    air.cloudBase = weather.get(Element.CLOUD_BASE);
    air.cloudTop = weather.get(Element.CLOUD_TOP);
    air.rain = weather.get(Element.RAIN);
    air.snow = weather.get(Element.SNOW);
    air.driftX = weather.driftX();
    air.driftZ = weather.driftZ();
    air.freezingLevel =
        (FREEZING_LEVEL - RAIN_CHILL * air.rain) * Ramp.between(air.snow, FREEZING_SNOW, 0);
    double hour = clock.timeOfDay() / 3600;
    air.thermals =
        BEST_THERMAL
            * Ramp.between(hour, FIRST_THERMAL, FULL_THERMALS)
            * Ramp.between(hour, LAST_THERMAL, FADING_THERMALS)
            * Ramp.between(air.cover, OVERCAST, BROKEN)
            * Ramp.between(weather.get(Element.WIND_SPEED), 0, TRIGGERING_WIND);
  }
}
