package fulmar.systems.daytime;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;

/** Runs the {@link Clock}, and places the {@link Sun} by it. */
public final class DaytimePlugin implements Plugin {
  /** The SIMULATE system that advances the clock. */
  public static final String CLOCK = "fulmar:clock";

  /** The PRESENT system that places the sun. */
  public static final String SUN = "fulmar:sun";

  private static final double LATITUDE = Math.toRadians(32);

  /** Every day on the islands is 20 August 2030. This is its midnight, in days from J2000. */
  private static final double MIDNIGHT = 11_188.5;

  /** Creates the plugin. */
  public DaytimePlugin() {}

  @Override
  public void build(App app) {
    Clock.of(app);
    app.provide(Sun.class, new Sun());
    app.system(CLOCK, Phase.SIMULATE, DaytimePlugin::runClock);
    app.system(SUN, Phase.PRESENT, DaytimePlugin::placeSun);
  }

  private static Body runClock(Access access) {
    Clock clock = access.writesResource(Clock.class);
    return rows -> clock.setTimeOfDay(clock.timeOfDay() + clock.rate() * rows.dt());
  }

  private static Body placeSun(Access access) {
    Clock clock = access.resource(Clock.class);
    Sun sun = access.writesResource(Sun.class);
    return _ -> Ephemeris.sun(MIDNIGHT + clock.timeOfDay() / Clock.DAY, LATITUDE, 0, sun.direction);
  }
}
