package fulmar.systems.flight;

import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.FloatField;
import fulmar.ecs.World;
import fulmar.systems.assist.AssistPlugin;
import fulmar.systems.autopilot.AutopilotPlugin;
import fulmar.systems.body.BodyPlugin;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.cabin.CabinPlugin;
import fulmar.systems.control.ControlPlugin;
import fulmar.systems.ground.CollisionPlugin;
import fulmar.systems.ground.FlightLog;
import fulmar.systems.ground.GroundPlugin;
import fulmar.systems.present.Input;
import fulmar.systems.present.PresentPlugin;
import fulmar.systems.traffic.TrafficPlugin;
import fulmar.systems.walker.WalkerPlugin;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A world with the flying plugins and one aircraft, for tests. */
public final class Rig implements AutoCloseable {
  public static final Content CONTENT = Content.load(Mods.base());
  public static final Id WREN = Id.base("wren");
  public static final Id ALOE = Id.base("aloe");
  public static final double KNOT = 1852.0 / 3600;

  /** Runs east from the origin, 10 m above the sea. */
  public static final Runway RUNWAY = new Runway(0, 0, Math.PI / 2, 3000, 45, 10, Surface.ASPHALT);

  public static final Airport FIELD = airport("field", RUNWAY);
  public static final Landscape PLAIN = Landscape.of(Terrain.flat(10), FIELD);

  public final World world;
  public final Input input;
  public long aircraft;

  private static final class Island {
    static final Landscape LANDSCAPE =
        Landscape.load(
            CONTENT.world(),
            Path.of(System.getenv().getOrDefault("FULMAR_CACHE", "target/test-cache")),
            2);
  }

  public Rig(Landscape landscape) {
    this(CONTENT, landscape, 1);
  }

  public Rig(Content content, Landscape landscape, int threads) {
    this(content, landscape, new App().threads(threads));
  }

  /** Adds the plugins to an app that may have others. */
  public Rig(Content content, Landscape landscape, App app) {
    world =
        app.add(new BodyPlugin())
            .add(new PresentPlugin())
            .add(new ControlPlugin())
            .add(new FlightPlugin(content, landscape))
            .add(new GroundPlugin())
            .add(new CollisionPlugin(content.seaRoutes()))
            .add(new AssistPlugin())
            .add(new AutopilotPlugin())
            .add(new TrafficPlugin())
            .add(new CabinPlugin())
            .add(new WalkerPlugin())
            .start();
    input = world.resource(Input.class);
  }

  public static Landscape island() {
    return Island.LANDSCAPE;
  }

  public static Airport airport(String name, Runway runway) {
    return new Airport(
        Id.base(name), Airport.Kind.AIRPORT, ALOE, List.of(runway), Airport.Side.LEFT, List.of());
  }

  /** Returns the base content and a mod of aircraft far from the trainer in size and kind. */
  public static Content withTestFleet() {
    return Content.load(
        Mods.base()
            .with(
                Mod.open(
                    Path.of(
                        System.getProperty("fulmar.root"),
                        "systems/src/test/resources/test-fleet"))));
  }

  public void spawn(Id type, Start start) {
    aircraft = world.resource(Fleet.class).spawn(world, type, start);
  }

  public void spawnPlayer(Start start) {
    aircraft = world.resource(Fleet.class).spawnPlayer(world, WREN, start);
  }

  public void tick() {
    input.beginTick();
    world.tick();
  }

  public void run(double seconds) {
    for (long i = Math.round(seconds * 120); i > 0; i--) {
      tick();
    }
  }

  /** Ticks until a condition holds, and fails if it has not within a time. */
  public void runUntil(double seconds, BooleanSupplier done) {
    for (long i = Math.round(seconds * 120); !done.getAsBoolean(); i--) {
      assertTrue(
          i > 0, () -> "still going after " + seconds + " s, at " + position() + ": " + log());
      tick();
    }
  }

  public FlightLog finish(double seconds) {
    runUntil(seconds, () -> log().finished());
    return log();
  }

  public FlightLog log() {
    return FlightLog.of(world, aircraft);
  }

  public float get(FloatField field) {
    return world.get(aircraft, field);
  }

  public void set(FloatField field, double value) {
    world.set(aircraft, field, (float) value);
  }

  public boolean onGround() {
    return world.get(aircraft, Instruments.ON_GROUND) != 0;
  }

  public Vector3d position() {
    return world.get(aircraft, Pose.POSITION, new Vector3d());
  }

  public Vector3f velocity() {
    return world.get(aircraft, Motion.VELOCITY, new Vector3f());
  }

  public double bank() {
    var attitude = world.get(aircraft, Pose.ORIENTATION, new Quaternionf());
    return Math.atan2(
        -attitude.transform(new Vector3f(1, 0, 0)).y, attitude.transform(new Vector3f(0, 1, 0)).y);
  }

  @Override
  public void close() {
    world.close();
  }
}
