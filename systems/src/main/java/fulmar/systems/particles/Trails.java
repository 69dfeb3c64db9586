package fulmar.systems.particles;

import fulmar.assets.Content;
import fulmar.assets.aircraft.loft.Fixtures;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Particles;
import fulmar.systems.weather.Weather;
import java.util.List;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The system that draws what aircraft leave in the air: contrails, vapour and exhaust. */
final class Trails implements Body {
  // Metres over which contrails set in. Far lower than nature's, so that light aircraft reach them.
  private static final double CONTRAILS_FROM = 2800;
  private static final double CONTRAILS_FULL = 3400;
  private static final double CONTRAIL_POWER = 0.4;

  // The load factor at which vapour shows in dry air and in rain, and how much more makes it full.
  private static final double DRY_VAPOUR_LOAD = 1.65;
  private static final double WET_VAPOUR_LOAD = 1.25;
  private static final double VAPOUR_LOAD_RANGE = 0.6;

  /** The power above which an engine smokes a little. */
  private static final double SMOKY_POWER = 0.85;

  private static final double STEADY_EXHAUST = 0.3;

  // How far the throttle must lead the engine for a puff to begin, and to be full.
  private static final double PUFF_FROM = 0.1;
  private static final double PUFF_FULL = 0.35;

  /** Vapour and exhaust are left out beyond so many spans from the camera. */
  private static final double SPANS_SEEN = 100;

  private final Particles particles;
  private final Weather weather;
  private final Craft craft;
  private final Fixtures[] fixtures;
  private final IntField.Reader type;
  private final IntField.Reader failed;
  private final FloatField.Reader power;
  private final FloatField.Reader throttle;
  private final FloatField.Reader altitude;
  private final FloatField.Reader airspeed;
  private final FloatField.Reader angleOfAttack;
  private final IntField.Reader onGround;
  private final int contrail;
  private final int vapour;
  private final int exhaust;
  private final Vector3f aft = new Vector3f();

  Trails(Access access) {
    particles = access.writesResource(Particles.class);
    weather = access.resource(Weather.class);
    craft = new Craft(access);
    fixtures =
        access.resource(Content.class).aircraft().values().stream()
            .map(Fixtures::of)
            .toArray(Fixtures[]::new);
    type = access.reads(Aircraft.TYPE);
    failed = access.reads(Aircraft.FAILED_ENGINES);
    power = access.reads(Aircraft.POWER);
    throttle = access.reads(Controls.THROTTLE);
    altitude = access.reads(Instruments.ALTITUDE);
    airspeed = access.reads(Instruments.AIRSPEED);
    angleOfAttack = access.reads(Instruments.ANGLE_OF_ATTACK);
    onGround = access.reads(Instruments.ON_GROUND);
    contrail = particles.kind("contrail");
    vapour = particles.kind("wingtip-vapour");
    exhaust = particles.kind("exhaust");
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      boolean near = craft.isWithin(i, SPANS_SEEN);
      if (near || altitude.get(i) > CONTRAILS_FROM) {
        FlightModel model = craft.load(i);
        engines(rows.entity(i), i, model, near);
        if (near && onGround.get(i) == 0) {
          tips(rows.entity(i), i, model);
        }
      }
    }
  }

  private void engines(long aircraft, int row, FlightModel model, boolean near) {
    double frozen =
        Ramp.between(altitude.get(row), CONTRAILS_FROM, CONTRAILS_FULL)
            * Ramp.between(power.get(row), 0, CONTRAIL_POWER);
    double lag = Math.min(throttle.get(row), 1) - power.get(row);
    double smoke =
        STEADY_EXHAUST * Ramp.between(power.get(row), SMOKY_POWER, 1)
            + Ramp.between(lag, PUFF_FROM, PUFF_FULL);
    List<Vector3fc> exhausts = fixtures[type.get(row)].exhausts();
    craft.attitude.transform(aft.set(0, -0.2f, 1));
    for (int number = 0; number < exhausts.size(); number++) {
      Vector3fc at = exhausts.get(number);
      Vector3dc pipe = craft.point(at.x(), at.y(), at.z());
      boolean burns = (failed.get(row) & 1 << number) == 0;
      particles
          .at(pipe)
          .moving(craft.velocity)
          .scaled(Craft.scale(model))
          .strength(burns ? (float) frozen : 0)
          .emit(contrail, aircraft, number);
      particles
          .at(pipe)
          .moving(craft.velocity)
          .aimed(aft.x, aft.y, aft.z)
          .scaled(Craft.scale(model))
          .strength(near && burns ? (float) smoke : 0)
          .emit(exhaust, aircraft, number);
    }
  }

  private void tips(long aircraft, int row, FlightModel model) {
    double idle = model.wing().angleFor(0, 0);
    double most = model.wing().angleFor(model.wing().maxLift(), 0);
    double lift = (angleOfAttack.get(row) - idle) / (most - idle);
    double overStall = airspeed.get(row) / model.cleanStallSpeed();
    double load = Math.min(Math.abs(lift), 1) * overStall * overStall;
    double from = DRY_VAPOUR_LOAD + (WET_VAPOUR_LOAD - DRY_VAPOUR_LOAD) * weather.wetness();
    if (load <= from) {
      return;
    }
    Vector3fc tip = fixtures[type.get(row)].wake();
    for (int side = 0; side < 2; side++) {
      particles
          .at(craft.point((2 * side - 1) * tip.x(), tip.y(), tip.z()))
          .scaled(Craft.scale(model))
          .strength((float) ((load - from) / VAPOUR_LOAD_RANGE))
          .emit(vapour, aircraft, side);
    }
  }
}
