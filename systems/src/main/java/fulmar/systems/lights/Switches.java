package fulmar.systems.lights;

import fulmar.assets.aircraft.Channels;
import fulmar.assets.weather.Element;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Presence;
import fulmar.ecs.Rows;
import fulmar.systems.control.Controls;
import fulmar.systems.daytime.Sun;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Visible;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.weather.Weather;

/** The system that works an aircraft's lights, while their switch is on. */
final class Switches implements Body {
  private static final double BEACON_SECONDS = 1.2;
  private static final double STROBE_SECONDS = 1.4;

  // The shares of that at which its two flashes start, and that each lasts.
  private static final double FIRST_FLASH = 0.8;
  private static final double SECOND_FLASH = 0.9;
  private static final double FLASH = 0.035;

  /** How brightly a beacon shines that must not flash. Strobes are then dark. */
  private static final float STEADY_BEACON = 0.4f;

  // The metres above the ground at which landing lights are off, and fully on.
  private static final double TOO_HIGH = 240;
  private static final double LOW = 200;

  // The same for the sine of the sun's elevation, and for the share of light that fog takes in a
  // metre.
  private static final double BRIGHT = 0.07;
  private static final double DARK = 0.04;
  private static final double THIN_FOG = 2e-4;
  private static final double THICK_FOG = 3.4e-4;

  private final Settings settings;
  private final Sun sun;
  private final Weather weather;
  private final Presence crashed;
  private final IntField.Reader lever;
  private final FloatField.Reader height;
  private final FloatArrayField.Writer channels;

  Switches(Access access) {
    access.with(Aircraft.AIRCRAFT);
    settings = access.resource(Settings.class);
    sun = access.resource(Sun.class);
    weather = access.resource(Weather.class);
    crashed = access.optional(Aircraft.CRASHED);
    lever = access.reads(Controls.LIGHTS);
    height = access.reads(Instruments.HEIGHT);
    channels = access.writes(Visible.CHANNELS);
  }

  @Override
  public void run(Rows rows) {
    boolean steady = settings.get(GameSettings.NO_FLASHING);
    double dark =
        Math.max(
            Ramp.between(sun.direction().y(), BRIGHT, DARK),
            Ramp.between(weather.get(Element.FOG), THIN_FOG, THICK_FOG));
    for (int i = 0; i < rows.count(); i++) {
      float running = crashed.has(i) || lever.get(i) == 0 ? 0 : 1;
      double cycle = cycle(rows, i, STROBE_SECONDS);
      double since = cycle - (cycle < SECOND_FLASH ? FIRST_FLASH : SECOND_FLASH);
      double turn = Math.max(0, 1 - Math.abs(4 * cycle(rows, i, BEACON_SECONDS) - 1));
      channels.set(i, Channels.NAVIGATION_LIGHTS, running);
      channels.set(i, Channels.BEACON, running * (steady ? STEADY_BEACON : (float) turn));
      channels.set(i, Channels.STROBES, !steady && since >= 0 && since < FLASH ? running : 0);
      channels.set(
          i,
          Channels.LANDING_LIGHT,
          running * (float) (dark * Ramp.between(height.get(i), TOO_HIGH, LOW)));
    }
  }

  /** How far a row's entity is through a cycle, from 0 to 1. Each has a start of its own. */
  private static double cycle(Rows rows, int row, double period) {
    double turns = rows.shownSeconds() / period + 0.618 * (rows.entity(row) & 0xffff);
    return turns - Math.floor(turns);
  }
}
