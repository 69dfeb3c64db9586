package fulmar.systems.mission;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Dimension;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.mission.Spot;
import fulmar.assets.weather.Conditions;
import fulmar.assets.weather.Element;
import fulmar.ecs.World;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.sortie.FreeFlight;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.weather.Weather;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a mission begins: its time, weather and aircraft.
 *
 * @param windSpeed of a steady wind in place of the weather's, or NaN
 * @param payload kilograms, or NaN for the aircraft's usual load
 */
record Setting(
    double timeOfDay,
    double clockRate,
    Conditions weather,
    double windFrom,
    double windSpeed,
    double payload,
    Spot start) {
  private static final Pattern TIME = Pattern.compile("\\h*([01]?\\d|2[0-3])[:.]([0-5]\\d)\\h*");

  static Setting read(Table file, Script script) {
    Matcher time = TIME.matcher(file.text("time", "10:00"));
    if (!time.matches()) {
      throw file.problem("time", "give the hour and the minute, like \"18:30\"");
    }
    MissionSpec spec = script.spec();
    Conditions weather = weather(file, script.content().weather(), spec.id().mod());
    Spot start = script.place(file.table("start"));
    checkStart(file, script, start);
    double windSpeed = file.quantity("wind_speed", Dimension.SPEED, 0, 60, Double.NaN);
    if (file.has("wind_from") && Double.isNaN(windSpeed)) {
      throw file.problem("wind_from", "give wind_speed too");
    }
    return new Setting(
        Integer.parseInt(time.group(1)) * 3600.0 + Integer.parseInt(time.group(2)) * 60,
        file.number("clock_rate", 0, 3600, 1),
        weather,
        file.quantity("wind_from", Dimension.ANGLE, 0, Math.TAU, 0),
        windSpeed,
        file.quantity("payload", Dimension.MASS, 0, 1e6, Double.NaN),
        start);
  }

  /** A weather's id, or a table like a weather's file, whose {@code kind} gives it a name. */
  private static Conditions weather(Table file, Catalog<Conditions> known, String mod) {
    if (file.isTable("weather")) {
      Table own = file.table("weather");
      return Conditions.read(own.reference("kind", known, mod), own);
    }
    return known.get(file.has("weather") ? file.reference("weather", known, mod) : Id.base("fair"));
  }

  private static void checkStart(Table file, Script script, Spot start) {
    MissionSpec spec = script.spec();
    Optional<String> objection = objection(script, spec.aircraft());
    if (objection.isPresent()) {
      throw file.problem("start", objection.get());
    }
    double ground = Math.max(0, script.landscape().terrain().height(start.x(), start.z()));
    if (spec.outset() == MissionSpec.Outset.AIR && start.y() < ground + 1) {
      throw file.problem("start", "a start in the air must be above the ground: give a height");
    }
  }

  /** Says why a type cannot stand at the mission's airport, if it starts at one and cannot. */
  static Optional<String> objection(Script script, Id type) {
    MissionSpec spec = script.spec();
    return spec.outset() == MissionSpec.Outset.RUNWAY || spec.outset() == MissionSpec.Outset.STAND
        ? Start.objection(
            script.landscape().airports().get(spec.start().id()),
            script.content().aircraft().get(type))
        : Optional.empty();
  }

  /** Sets the clock, the weather and the wind. */
  void apply(World world) {
    Clock clock = world.resource(Clock.class);
    clock.setDay(0);
    clock.setTimeOfDay(timeOfDay);
    clock.setRate(clockRate);
    clock.setFrozen(false);
    Weather sky = world.resource(Weather.class);
    sky.set(weather);
    sky.setChangeable(false);
    Wind wind = world.resource(Wind.class);
    if (Double.isNaN(windSpeed)) {
      // Now, and not at the next tick: the runway is chosen by it.
      wind.set(weather.get(Element.WIND_FROM), weather.get(Element.WIND_SPEED));
      wind.release();
    } else {
      wind.set(windFrom, windSpeed);
    }
  }

  /** Puts the player at the start, and returns the aircraft. */
  long spawn(World world, MissionSpec spec, Id type) {
    Id field = spec.start().id();
    long aircraft =
        switch (spec.outset()) {
          case RUNWAY -> Sorties.lineUp(world, type, field, FreeFlight.Outset.RUNWAY);
          case STAND -> Sorties.lineUp(world, type, field, FreeFlight.Outset.STAND);
          case PARKED ->
              Sorties.beginAt(world, type, Start.parked(start.x(), start.z(), start.heading()));
          case AIR ->
              Sorties.beginAt(
                  world, type, Start.aloft(start.x(), start.y(), start.z(), start.heading()));
        };
    if (!Double.isNaN(payload)) {
      world.set(aircraft, Aircraft.PAYLOAD, (float) payload);
    }
    return aircraft;
  }
}
