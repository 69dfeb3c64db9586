package fulmar.systems.weather;

import fulmar.assets.content.Catalog;
import fulmar.assets.weather.Conditions;
import fulmar.assets.weather.Element;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.AirMass;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Input;
import java.util.Comparator;
import java.util.List;

/** The system that moves the weather on: its blend, gusts, lightning and changes of its own. */
final class Course implements Body {
  // Seconds for which changeable weather lasts, and that it takes to change.
  private static final double SPELL_SECONDS = 240;
  private static final double CHANGE_SECONDS = 90;

  /** The largest difference in severity between one weather and the next. */
  private static final double LARGEST_STEP = 0.35;

  // Seconds between the peaks of long and short gusts.
  private static final double SQUALL_SECONDS = 7;
  private static final double PUFF_SECONDS = 1.9;

  /** A gust's sideways part, over its part along the wind. */
  private static final double VEER = 0.5;

  /** The seconds that a change takes when the player asks for it. */
  private static final double ASKED_SECONDS = 6;

  /** From the best to the worst. */
  private final List<Conditions> kinds;

  private final Input input;
  private final Weather weather;
  private final Wind wind;
  private final Clock clock;
  private final AirMass air;

  Course(Access access, Catalog<Conditions> kinds) {
    this.kinds =
        kinds.values().stream().sorted(Comparator.comparingDouble(Conditions::severity)).toList();
    input = access.resource(Input.class);
    weather = access.writesResource(Weather.class);
    wind = access.writesResource(Wind.class);
    clock = access.resource(Clock.class);
    air = access.writesResource(AirMass.class);
  }

  @Override
  public void run(Rows rows) {
    if (input.pressed(WeatherPlugin.NEXT) && !kinds.isEmpty()) {
      weather.blendTo(kinds.get((current() + 1) % kinds.size()), ASKED_SECONDS);
      weather.setChangeable(false);
    }
    weather.advance(rows.dt());
    weather.drift(wind, rows.dt());
    blow(weather, (double) rows.tick() * rows.dt(), wind);
    Aloft.describe(weather, clock, air);
    if (Chance.unit(rows.tick(), 0) < weather.get(Element.LIGHTNING) * rows.dt()) {
      weather.strike();
    }
    if (weather.changeable() && weather.settledSeconds() > SPELL_SECONDS) {
      change(Chance.unit(rows.tick(), 1));
    }
  }

  /** Sets the wind to the weather's, with the gust of this moment. */
  static void blow(Weather weather, double seconds, Wind wind) {
    double gusts = weather.get(Element.GUSTS);
    double along = weather.get(Element.WIND_SPEED) + gusts * gust(seconds, 2);
    double across = VEER * gusts * gust(seconds, 4);
    double sine = Trig.sin(weather.get(Element.WIND_FROM));
    double cosine = Trig.cos(weather.get(Element.WIND_FROM));
    wind.follow(-along * sine + across * cosine, along * cosine + across * sine);
  }

  private static double gust(double seconds, int stream) {
    return 0.7 * Chance.wander(seconds / SQUALL_SECONDS, stream)
        + 0.3 * Chance.wander(seconds / PUFF_SECONDS, stream + 1);
  }

  /** The place of the present weather among the kinds, or -1 if it is none of them. */
  private int current() {
    for (int i = 0; i < kinds.size(); i++) {
      if (kinds.get(i).id().equals(weather.conditions())) {
        return i;
      }
    }
    return -1;
  }

  private void change(double chance) {
    double severity = current() < 0 ? 0 : kinds.get(current()).severity();
    double total = 0;
    for (int i = 0; i < kinds.size(); i++) {
      total += weight(kinds.get(i), severity);
    }
    double left = chance * total;
    for (int i = 0; i < kinds.size(); i++) {
      left -= weight(kinds.get(i), severity);
      if (left < 0) {
        weather.blendTo(kinds.get(i), CHANGE_SECONDS);
        return;
      }
    }
  }

  private static double weight(Conditions next, double severity) {
    return Math.abs(next.severity() - severity) <= LARGEST_STEP ? next.likelihood() : 0;
  }
}
