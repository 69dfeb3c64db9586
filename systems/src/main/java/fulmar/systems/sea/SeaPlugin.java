package fulmar.systems.sea;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Pontoon;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Visible;

/**
 * Provides the {@link Sea} and the {@link Wakes}, and lays the wakes of hulls and of aircraft that
 * skim or ditch. Add it after the flight plugin, and before others that lay wakes.
 */
public final class SeaPlugin implements Plugin {
  /** The PRESENT system that lays the wake of each {@link Wake#HULL}. */
  public static final String WAKES = "fulmar:wakes";

  // An aircraft's wash, by half its span: the height from which it marks the water, the mark's
  // width and the radius of its splash. And how strong the mark gets.
  private static final float WASH_HEIGHT = 1.7f;
  private static final float WASH_BEAM = 0.6f;
  private static final float SPLASH_RADIUS = 1.1f;
  private static final float WASH_STRENGTH = 0.5f;

  /** Creates the plugin. */
  public SeaPlugin() {}

  @Override
  public void build(App app) {
    Sea.of(app);
    Wakes.of(app);
    app.system("fulmar:fade-wakes", Phase.PRESENT, SeaPlugin::fade);
    app.system(WAKES, Phase.PRESENT, SeaPlugin::hulls);
    app.system("fulmar:aircraft-wash", Phase.PRESENT, SeaPlugin::wash);
  }

  private static Body fade(Access access) {
    Wakes wakes = access.writesResource(Wakes.class);
    return rows -> wakes.expire(rows.shownSeconds());
  }

  private static Body hulls(Access access) {
    Sea sea = access.resource(Sea.class);
    Wakes wakes = access.writesResource(Wakes.class);
    var position = access.reads(Visible.POSITION);
    var length = access.reads(Wake.LENGTH);
    var beam = access.reads(Wake.BEAM);
    var clearance = access.reads(Wake.CLEARANCE);
    var strength = access.reads(Wake.STRENGTH);
    return rows -> {
      double now = rows.shownSeconds();
      for (int i = 0; i < rows.count(); i++) {
        double x = position.x(i);
        double z = position.z(i);
        float press = strength.get(i) * press(sea, x, position.y(i), z, clearance.get(i), now);
        if (press > 0) {
          wakes.lay(rows.entity(i), now, x, z, length.get(i), beam.get(i), press);
        }
      }
    };
  }

  private static Body wash(Access access) {
    access.without(Aircraft.CHOCKED);
    access.without(Wake.HULL);
    Sea sea = access.resource(Sea.class);
    Wakes wakes = access.writesResource(Wakes.class);
    FlightModels models = access.resource(FlightModels.class);
    var type = access.reads(Aircraft.TYPE);
    var position = access.reads(Visible.POSITION);
    var onWater = access.reads(Instruments.ON_WATER);
    var crashed = access.optional(Aircraft.CRASHED);
    var reason = access.reads(Aircraft.CRASH);
    return rows -> {
      double now = rows.shownSeconds();
      for (int i = 0; i < rows.count(); i++) {
        Airframe airframe = models.get(type.get(i)).airframe();
        float wing = airframe.wing().reach();
        double x = position.x(i);
        double z = position.z(i);
        if (crashed.has(i)) {
          if (Crash.of(reason.get(i)).inWater()) {
            wakes.splash(rows.entity(i), now, x, z, SPLASH_RADIUS * wing);
          }
          continue;
        }
        float press = press(sea, x, position.y(i), z, WASH_HEIGHT * wing, now);
        if (press > 0) {
          float length = airframe.hull().length();
          float beam = WASH_BEAM * wing;
          if (!airframe.floats().isEmpty()) {
            Pontoon main = airframe.floats().getFirst();
            length = main.length();
            beam = 2 * Math.abs(main.step().x()) + main.beam();
          }
          float strength = onWater.get(i) != 0 ? 1 : WASH_STRENGTH * press;
          wakes.lay(rows.entity(i), now, x, z, length, beam, strength);
        }
      }
    };
  }

  /** Returns 1 up to half the clearance over the water, and 0 from all of it or over land. */
  private static float press(
      Sea sea, double x, double y, double z, float clearance, double seconds) {
    if (y > clearance + sea.highest() || !sea.covers(x, z)) {
      return 0;
    }
    return (float) Ramp.between(y - sea.height(x, z, seconds), clearance, clearance / 2.0);
  }
}
