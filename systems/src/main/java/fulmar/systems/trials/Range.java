package fulmar.systems.trials;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec.Gear;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.Phase;
import fulmar.ecs.World;
import fulmar.systems.body.BodyPlugin;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.ControlPlugin;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.FlightPlugin;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.internal.Airflow;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.BodyReader;
import fulmar.systems.flight.internal.Configuration;
import fulmar.systems.flight.internal.ConfigurationReader;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.ground.GroundPlugin;
import fulmar.systems.present.PresentPlugin;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** An empty world in which one aircraft at a time is set up and flown north. */
final class Range implements AutoCloseable {
  // Metres.
  private static final double ELEVATION = 1;
  private static final double RUNWAY_LENGTH = 12_000;
  private static final double RUNWAY_WIDTH = 150;
  private static final double DEPTH = 50;

  final FlightModel model;
  final boolean water;
  final RigidBody body = new RigidBody();
  final Configuration state = new Configuration();
  final Airflow air = new Airflow();

  /** What the aircraft felt in the last tick: its acceleration, less gravity's. */
  final Vector3d felt = new Vector3d();

  private final World world;
  private final Id type;
  private long aircraft;
  private long started;

  Range(Content content, Id type, int threads) {
    this.type = type;
    Gear gear = content.aircraft().get(type).gear();
    water = gear == Gear.FLOATS || gear == Gear.HULL;
    App app =
        new App()
            .threads(threads)
            .headless()
            .add(new BodyPlugin())
            .add(new PresentPlugin())
            .add(new ControlPlugin())
            .add(new FlightPlugin(content, water ? Landscape.of(Terrain.flat(-DEPTH)) : airfield()))
            .add(new GroundPlugin());
    app.system("fulmar:test-instruments", Phase.REACT, this::instruments);
    world = app.start();
    model = world.resource(FlightModels.class).get(content.aircraft().indexOf(type));
    aircraft = world.resource(Fleet.class).spawn(world, type, Start.parked(0, 0, 0));
  }

  private static Landscape airfield() {
    var runway =
        new Runway(0, RUNWAY_WIDTH, 0, RUNWAY_LENGTH, RUNWAY_WIDTH, ELEVATION, Surface.ASPHALT);
    Id id = Id.base("test-range");
    return Landscape.of(
        Terrain.flat(ELEVATION),
        new Airport(id, Airport.Kind.AIRPORT, id, List.of(runway), Airport.Side.LEFT, List.of()));
  }

  private Body instruments(Access access) {
    var bodies = new BodyReader(access);
    var configurations =
        new ConfigurationReader(access, access.resource(FlightModels.class).fields());
    return rows -> {
      felt.set(body.velocity);
      bodies.load(0, body);
      configurations.load(0, state);
      air.measure(model, body, state);
      body.velocity.sub(felt, felt).div(rows.dt()).add(0, Atmosphere.GRAVITY, 0);
    };
  }

  /** Puts a new aircraft at rest at the origin. */
  void park() {
    start(Start.parked(0, 0, 0));
    tick();
  }

  /** Puts a new aircraft over the origin, clean and idling, for {@link #fly} to set going. */
  void hang(double altitude) {
    start(Start.aloft(0, altitude, 0, 0));
    set(Controls.TRIM, 0);
    setPower(0);
  }

  /** Sets it flying at a true airspeed, on a path at an angle to the horizon, with 1 g of lift. */
  void fly(double airspeed, double path) {
    world.set(aircraft, Motion.VELOCITY, 0, (float) (airspeed * path), (float) -airspeed);
    tick();
    double half = (path + air.angleFor(model, air.weight())) / 2;
    var attitude = new Quaternionf((float) Trig.sin(half), 0, 0, (float) Trig.cos(half));
    Pose.teleport(world, aircraft, body.position, attitude.normalize());
    world.set(aircraft, Motion.VELOCITY, 0, (float) (airspeed * path), (float) -airspeed);
    world.set(aircraft, Motion.SPIN, 0, 0, 0);
    tick();
  }

  private void start(Start start) {
    world.despawn(aircraft);
    aircraft = world.resource(Fleet.class).spawn(world, type, start);
    started = world.ticks();
  }

  /** Returns the altitude at which the wheels or the floats are so high. */
  double altitudeFor(double height) {
    return (water ? 0 : ELEVATION) + model.parkedHeight() + height;
  }

  /** Sets the throttle, with the engines already spooled to it. */
  void setPower(double power) {
    set(Controls.THROTTLE, power);
    set(Aircraft.POWER, power);
  }

  /** Sets the flap lever, with the flaps already there. */
  void setFlaps(double flaps) {
    set(Controls.FLAPS, flaps);
    set(Aircraft.FLAP_POSITION, flaps);
  }

  void lowerGear() {
    world.set(aircraft, Controls.GEAR, 1);
    set(Aircraft.GEAR_POSITION, 1);
  }

  void stopEngines() {
    world.set(aircraft, Controls.ENGINES, 0);
    set(Aircraft.RUNNING, 0);
  }

  void set(FloatField field, double value) {
    world.set(aircraft, field, (float) value);
  }

  void tick() {
    world.tick();
  }

  double dt() {
    return world.tickSeconds();
  }

  /** Returns the seconds since the aircraft was put there. */
  double seconds() {
    return (double) (world.ticks() - started) * world.tickSeconds();
  }

  /** Returns the metres north of the origin. */
  double distance() {
    return -body.position.z;
  }

  boolean touching() {
    return world.get(aircraft, Instruments.ON_GROUND) != 0;
  }

  boolean crashed() {
    return world.has(aircraft, Aircraft.CRASHED);
  }

  @Override
  public void close() {
    world.close();
  }
}
