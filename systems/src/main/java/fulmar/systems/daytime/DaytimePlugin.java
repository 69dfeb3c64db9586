package fulmar.systems.daytime;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.present.Input;
import fulmar.systems.present.Staging;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Runs the {@link Clock}, and places the {@link Sun}, the {@link Moon} and the {@link Stars} by it.
 *
 * <p>The islands lie at 52 degrees north, and the season never turns: on every day the sun and the
 * stars are those of 21 August. The moon keeps its true angle to the sun, from the full moon of
 * that date in 2032.
 */
public final class DaytimePlugin implements Plugin {
  /** The SIMULATE system that advances the clock. */
  public static final String CLOCK = "fulmar:clock";

  /** The PRESENT system that places the sun, the moon and the stars. */
  public static final String SUN = "fulmar:sun";

  private static final double LATITUDE = Math.toRadians(52);

  /** Noon on 21 August 2032, in days from J2000. */
  private static final double FIRST_NOON = 11_921;

  private static final double SUN_LONGITUDE = Ephemeris.sunLongitude(FIRST_NOON);

  /** The clock's seconds in each second that a player winds it. */
  private static final double WINDING_RATE = 40 * 60;

  /** Creates the plugin. */
  public DaytimePlugin() {}

  @Override
  public void build(App app) {
    Clock.of(app);
    Staging.of(app);
    app.resource(Input.class, Input::new).declare(DaytimeActions.TIME, DaytimeActions.HOLD_TIME);
    app.provide(Sun.class, new Sun());
    app.provide(Moon.class, new Moon());
    app.provide(Stars.class, new Stars());
    app.system(CLOCK, Phase.SIMULATE, DaytimePlugin::runClock);
    app.system(SUN, Phase.PRESENT, DaytimePlugin::turnSky);
  }

  private static Body runClock(Access access) {
    Clock clock = access.writesResource(Clock.class);
    Input input = access.resource(Input.class);
    return rows -> {
      if (input.pressed(DaytimeActions.HOLD_TIME)) {
        clock.setFrozen(!clock.frozen());
      }
      double running = clock.frozen() ? 0 : clock.rate();
      clock.tick((running + WINDING_RATE * input.value(DaytimeActions.TIME)) * rows.dt());
    };
  }

  private static Body turnSky(Access access) {
    Clock clock = access.resource(Clock.class);
    Vector3f sun = access.writesResource(Sun.class).direction;
    Staging staging = access.resource(Staging.class);
    Moon moon = access.writesResource(Moon.class);
    Quaternionf sky = access.writesResource(Stars.class).orientation;
    return rows -> {
      double sinceNoon = staging.timeOfDay(clock.shownTime(rows.blend())) / Clock.DAY - 0.5;
      Ephemeris.sky(Ephemeris.siderealAngle(FIRST_NOON) + Math.TAU * sinceNoon, LATITUDE, sky);
      Ephemeris.direction(SUN_LONGITUDE, 0, sky, sun);

      double date = FIRST_NOON + clock.day() + sinceNoon;
      double fromSun = Ephemeris.moonLongitude(date) - Ephemeris.sunLongitude(date);
      Ephemeris.direction(
          SUN_LONGITUDE + fromSun, Ephemeris.moonLatitude(date), sky, moon.direction);
      moon.litShare = 0.5f - 0.5f * Ephemeris.fromTheSurface(moon.direction).dot(sun);
    };
  }
}
