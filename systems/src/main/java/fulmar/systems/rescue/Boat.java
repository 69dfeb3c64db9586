package fulmar.systems.rescue;

import fulmar.assets.mesh.Color;
import fulmar.assets.mission.Spot;
import fulmar.assets.vessels.VesselKind;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Variable;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Emitter;
import fulmar.systems.present.Lights;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Visible;
import fulmar.systems.sea.Sea;
import fulmar.systems.settings.Settings;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.joml.Vector4d;

/** A launch with a dead engine and one sailor. It lies beam on to the wind, and drifts down it. */
final class Boat {
  static final Component BOAT = Component.named("fulmar:boat-adrift");

  /** Where the sailor stands, and the step at the stern, in the boat's axes. */
  static final Vector3dc COCKPIT = new Vector3d(0.5, 1.05, 3.4);

  static final Vector3dc STERN = new Vector3d(0, 0.42, 5.8);

  /** 1 from when it is sighted until it is made fast. */
  private static final IntField HAILING = BOAT.intField("hailing", 0);

  private static final Prefab PREFAB =
      Emitter.emitting(Visible.showing(Prefab.named("fulmar:boat-adrift"), -1), -1)
          .with(BOAT, Pose.MOVING);
  private static final VesselKind KIND = VesselKind.LAUNCH;
  private static final Color HULL = Color.srgb(0xc8352a);
  private static final Color STROBE = new Color(1, 0.95f, 0.85f);

  /** The share of the wind's speed at which it drifts. */
  private static final double LEEWAY = 0.04;

  /** Radians by which it sheers about. */
  private static final double SHEER = 0.2;

  /** A hull with no way on rolls further than the water's slope. */
  private static final double ROLLING = 1.7;

  /** Metres from its keel within which an aircraft's middle touches it. */
  private static final double TOUCH = 3.2;

  /** Metres a second above which that is a collision. Slower, the boat is shoved aside. */
  private static final double RAMMING = 7;

  /** Metres from the camera beyond which it is outlined, once it has been sighted. */
  private static final double OUTLINED = 70;

  final Variable x;
  final Variable z;
  final Variable heading;

  /** 1 while it is held to the aircraft, and neither drifts nor bumps. */
  final Variable fast;

  /** How far the sailor has come: 0 in the cockpit, 1 at the stern, 2 at the aircraft's door. */
  final Variable crossed;

  /** That door, in the world. Whoever sets {@link #crossed} above 1 sets it, in every tick. */
  final Vector3d door = new Vector3d();

  private final Spot start;
  private final Kit kit;
  private final Handle hull;
  private final Handle sailor;
  private final Variable touching;
  private final Measure bumps;
  private final Signal bumped;
  private final Placer placer = new Placer();
  private final Vector4d water = new Vector4d();
  private final Vector3d feet = new Vector3d();

  Boat(Spot start, Script script, Kit kit) {
    this.start = start;
    this.kit = kit;
    x = script.variable();
    z = script.variable();
    heading = script.variable();
    fast = script.variable();
    crossed = script.variable();
    touching = script.variable();
    hull = script.handle();
    sailor = script.handle();
    bumps = script.measure("bumps", Measure.Unit.COUNT);
    bumped = script.signal("bumped");
  }

  void launch(Run run) {
    x.set(start.x());
    z.set(start.z());
    Vector3dc wind = run.world().resource(Wind.class).velocity();
    heading.set(Trig.atan2(wind.x(), -wind.z()) + Math.PI / 2);
    hull.set(run.spawn(PREFAB));
    run.world().set(hull.get(), Visible.MODEL, kit.boat());
    run.world().set(hull.get(), Emitter.OFFSET, 0, 1.9f, -3);
    run.world().set(hull.get(), Emitter.SCALE, 0.6f);
    sailor.set(People.spawn(run, kit.sailor(), People.WAVING));
    ride(run);
  }

  /** Lights a smoke signal on the foredeck, or puts it out. */
  void hail(Run run, boolean lit) {
    run.world().set(hull.get(), HAILING, lit ? 1 : 0);
    run.world().set(hull.get(), Emitter.KIND, lit ? kit.flareSmoke() : -1);
  }

  /** The sailor has gone aboard the aircraft. */
  void abandon(Run run) {
    run.world().set(sailor.get(), Visible.MODEL, -1);
    crossed.set(0);
  }

  void tick(Run run) {
    if (fast.get() == 0) {
      drift(run);
      if (run.underWay()) {
        collide(run);
      }
    }
    ride(run);
  }

  private void drift(Run run) {
    Vector3dc wind = run.world().resource(Wind.class).velocity();
    double east = x.get() + LEEWAY * wind.x() * run.dt();
    double south = z.get() + LEEWAY * wind.z() * run.dt();
    if (run.world().resource(Landscape.class).terrain().height(east, south) < -KIND.draught()) {
      x.set(east);
      z.set(south);
    }
    heading.add(SHEER * 0.25 * Trig.cos(0.25 * run.seconds()) * run.dt());
  }

  private void collide(Run run) {
    Vector3dc at = run.position();
    double east = Trig.sin(heading.get());
    double south = -Trig.cos(heading.get());
    double along = (at.x() - x.get()) * east + (at.z() - z.get()) * south;
    along = Ramp.limit(along, (KIND.length() - KIND.beam()) / 2);
    double awayX = x.get() + along * east - at.x();
    double awayZ = z.get() + along * south - at.z();
    double gap = Vector2d.length(awayX, awayZ);
    if (gap > TOUCH || run.get(Instruments.ALTITUDE) > KIND.height()) {
      touching.set(gap > 2 * TOUCH ? 0 : touching.get());
    } else if (run.velocity().length() > RAMMING) {
      run.fail("failure.rammed");
    } else {
      x.add(awayX / (gap + 1e-6) * (TOUCH - gap));
      z.add(awayZ / (gap + 1e-6) * (TOUCH - gap));
      if (touching.get() == 0) {
        touching.set(1);
        bumps.add(1);
        bumped.raise();
        run.tell("notice.bumped", Radio.Tone.BAD);
      }
    }
  }

  private void ride(Run run) {
    World world = run.world();
    double now = world.ticks() * world.tickSeconds();
    world.resource(Sea.class).plane(x.get(), z.get(), now, KIND.beam(), water);
    double east = Trig.sin(heading.get());
    double south = -Trig.cos(heading.get());
    double pitch = 0.6 * (water.x * east + water.z * south);
    double roll = ROLLING * (water.x * south - water.z * east);
    placer.tilt(world, hull.get(), x.get(), water.y, z.get(), heading.get(), pitch, roll);

    feet.set(COCKPIT).lerp(STERN, Math.min(crossed.get(), 1));
    placer.attitude.transform(feet).add(x.get(), water.y, z.get());
    feet.lerp(door, Math.max(0, crossed.get() - 1));
    Vector3dc at = world.isAlive(run.aircraft()) ? run.position() : door;
    double facing = Trig.atan2(at.x() - feet.x, feet.z - at.z());
    placer.stand(world, sailor.get(), feet.x, feet.y, feet.z, facing);
    world.set(sailor.get(), People.ARMS, fast.get() == 0 ? People.WAVING : People.FREE);
    world.set(sailor.get(), People.PACE, crossed.get() > 0 ? 1.2f : 0);
  }

  /** Sets up the system that paints it, flashes its light, and outlines it once it is found. */
  static Body show(Access access) {
    Lights lights = access.writesResource(Lights.class);
    Camera camera = access.resource(Camera.class);
    Settings settings = access.resource(Settings.class);
    var hailing = access.reads(HAILING);
    var position = access.reads(Visible.POSITION);
    var orientation = access.reads(Visible.ORIENTATION);
    var channels = access.writes(Visible.CHANNELS);
    var highlight = access.writes(Visible.HIGHLIGHT);
    Vector3fc masthead = KIND.mastLight();
    var at = new Vector3d();
    var attitude = new Quaternionf();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        channels.set(i, VesselKind.COLOUR, HULL.red());
        channels.set(i, VesselKind.COLOUR + 1, HULL.green());
        channels.set(i, VesselKind.COLOUR + 2, HULL.blue());
        channels.set(i, VesselKind.ABANDONED, 1);
        orientation.get(i, attitude).transform(at.set(masthead));
        at.add(position.x(i), position.y(i), position.z(i));
        lights.glow(at, STROBE, rows.shownSeconds() % 1.2 < 0.2 ? 40 : 0, 0.25f);
        boolean far = at.distance(camera.position()) > OUTLINED;
        highlight.set(i, hailing.get(i) != 0 && far ? Palette.of(settings).goal() : 0);
      }
    };
  }
}
