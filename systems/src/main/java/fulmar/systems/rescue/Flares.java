package fulmar.systems.rescue;

import fulmar.assets.mesh.Color;
import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Variable;
import fulmar.systems.present.Emitter;
import fulmar.systems.present.Lights;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Visible;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The parachute flares that go up, one after another, while an engine can be heard. */
final class Flares {
  static final Component FLARE = Component.named("fulmar:distress-flare");

  /** Seconds since it was fired; 0 while none burns. */
  private static final FloatField AGE = FLARE.floatField("age", 0);

  private static final Prefab PREFAB =
      Emitter.emitting(Prefab.named("fulmar:distress-flare"), -1).with(FLARE, Pose.MOVING);
  private static final Color RED = new Color(1, 0.07f, 0.04f);

  // Seconds after the shot: to the top of its climb, until it is out, and until the next.
  private static final double CLIMB = 3;
  private static final double BURN = 13;
  private static final double PERIOD = 16;

  /** Metres that it climbs. */
  private static final double APEX = 130;

  /** Metres a second at which it comes down. */
  private static final double SINK = 4;

  private final double earshot;
  private final Kit kit;
  private final Handle flare;
  private final Variable age;
  private final Signal fired;

  Flares(double earshot, Script script, Kit kit) {
    this.earshot = earshot;
    this.kit = kit;
    flare = script.handle();
    age = script.variable();
    fired = script.signal("flare");
  }

  void prepare(Run run) {
    flare.set(run.spawn(PREFAB));
  }

  /** Fires from a place, if the aircraft is near enough. */
  void tick(Run run, double x, double y, double z, double distance) {
    if (age.get() == 0 && distance >= earshot) {
      return;
    }
    World world = run.world();
    if (age.get() == 0) {
      fired.raise();
      world.set(flare.get(), Pose.CONTINUOUS, 0);
    }
    age.set(age.get() < PERIOD ? age.get() + run.dt() : 0);
    double t = age.get();
    double left = Math.max(0, 1 - t / CLIMB);
    double hanging = Math.max(0, t - CLIMB);
    Vector3dc wind = world.resource(Wind.class).velocity();
    world.set(
        flare.get(),
        Pose.POSITION,
        x + wind.x() * hanging,
        y + APEX * (1 - left * left) - SINK * hanging,
        z + wind.z() * hanging);
    boolean burning = t > 0 && t < BURN;
    world.set(flare.get(), AGE, burning ? (float) t : 0);
    world.set(flare.get(), Emitter.KIND, burning ? kit.flareSmoke() : -1);
  }

  void douse(Run run) {
    age.set(0);
    run.world().set(flare.get(), AGE, 0f);
    run.world().set(flare.get(), Emitter.KIND, -1);
  }

  /** Sets up the system by which a flare shines, and is heard going up. */
  static Body show(Access access) {
    Lights lights = access.writesResource(Lights.class);
    Sounds sounds = access.writesResource(Sounds.class);
    var age = access.reads(AGE);
    var position = access.reads(Visible.POSITION);
    var at = new Vector3d();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        float t = age.get(i);
        if (t == 0) {
          continue;
        }
        position.get(i, at);
        if (t <= rows.dt()) {
          sounds.cue(Sound.FLARE).at(at).play(rows.entity(i));
        }
        double bright = Ramp.between(t, BURN, BURN - 2) * (0.9 + 0.1 * Trig.sin(23 * t));
        lights.glow(at, RED, (float) (900 * bright), 2.5f);
        lights.point(at, RED, (float) (6 * bright), 420);
      }
    };
  }
}
