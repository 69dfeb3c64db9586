package fulmar.systems.flight;

import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.internal.AirMass;
import fulmar.systems.flight.internal.AirProbe;
import fulmar.systems.flight.internal.Airstream;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * The system that finds each aircraft's height, the air that it is in, and the ice that it gathers.
 * The air is probed every few ticks, and the wind glides from one look to the next.
 */
final class Surroundings implements Body {
  private static final int TICKS_A_LOOK = 8;

  /** Metres of height above which the ground too is sounded only at a look. */
  private static final float HIGH = 100;

  /** The share of the span at which each wing feels the air. */
  private static final double WING_STATION = 0.33;

  /** The multiple of the stall speed from which ice gathers at its full rate. */
  private static final double ICING_OVER_STALL = 1.2;

  private final FlightModels models;
  private final Floors floors;
  private final Wind runwayWind;
  private final AirProbe air;
  private final Vec3dField.Reader position;
  private final QuatField.Reader orientation;
  private final IntField.Reader type;
  private final IntField.Reader onGround;
  private final FloatField.Reader airspeed;
  private final FloatField.Writer floor;
  private final FloatField.Writer height;
  private final Vec3Field.Writer wind;
  private final Vec3Field.Writer coming;
  private final FloatField.Writer swirl;
  private final FloatField.Writer rain;
  private final FloatField.Writer ice;
  private final Vector3d at = new Vector3d();
  private final Vector3d wing = new Vector3d();
  private final Quaterniond attitude = new Quaterniond();

  Surroundings(Access access) {
    access.without(Aircraft.CRASHED);
    access.without(Aircraft.CHOCKED);
    models = access.resource(FlightModels.class);
    floors = access.resource(Floors.class);
    runwayWind = access.resource(Wind.class);
    air = new AirProbe(access.resource(Landscape.class).terrain(), access.resource(AirMass.class));
    position = access.reads(Pose.POSITION);
    orientation = access.reads(Pose.ORIENTATION);
    type = access.reads(Aircraft.TYPE);
    onGround = access.reads(Instruments.ON_GROUND);
    airspeed = access.reads(Instruments.AIRSPEED);
    floor = access.writes(Airstream.FLOOR);
    height = access.writes(Instruments.HEIGHT);
    wind = access.writes(Instruments.WIND);
    coming = access.writes(Airstream.COMING_WIND);
    swirl = access.writes(Airstream.SWIRL);
    rain = access.writes(Airstream.RAIN);
    ice = access.writes(Aircraft.ICE);
  }

  @Override
  public void run(Rows rows) {
    int sinceLook = (int) (rows.tick() % TICKS_A_LOOK);
    // Each look at the terrain may miss the cache; in a short loop of their own, the misses
    // overlap.
    for (int i = 0; i < rows.count(); i++) {
      if (sinceLook == 0 || height.get(i) < HIGH) {
        double below = floors.height(position.x(i), position.y(i), position.z(i));
        floor.set(i, (float) Math.max(0, below));
      }
      double clear = position.y(i) - models.get(type.get(i)).parkedHeight() - floor.get(i);
      height.set(i, onGround.get(i) == 0 && clear > 0 ? (float) clear : 0);
    }
    if (sinceLook == 0) {
      for (int i = 0; i < rows.count(); i++) {
        look(i, (double) rows.tick() * rows.dt(), TICKS_A_LOOK * rows.dt());
      }
    }
    float left = 1 - 1f / (TICKS_A_LOOK - sinceLook);
    for (int i = 0; i < rows.count(); i++) {
      wind.set(
          i,
          coming.x(i) + left * (wind.x(i) - coming.x(i)),
          coming.y(i) + left * (wind.y(i) - coming.y(i)),
          coming.z(i) + left * (wind.z(i) - coming.z(i)));
    }
  }

  private void look(int i, double seconds, double interval) {
    FlightModel model = models.get(type.get(i));
    attitude.set(orientation.x(i), orientation.y(i), orientation.z(i), orientation.w(i));
    attitude.transformUnitPositiveX(wing).mul(WING_STATION * model.spec().span());
    air.probe(runwayWind.velocity(), position.get(i, at), wing, height.get(i), seconds);
    coming.set(i, (float) air.wind.x, (float) air.wind.y, (float) air.wind.z);
    swirl.set(i, (float) air.swirl);
    rain.set(i, (float) air.rain);
    double swept = Ramp.between(airspeed.get(i), 0, ICING_OVER_STALL * model.flapStallSpeed());
    double gained = interval * air.icing * (air.icing > 0 ? swept : 1);
    ice.set(i, (float) Ramp.clamp(ice.get(i) + gained, 0, 1));
  }
}
