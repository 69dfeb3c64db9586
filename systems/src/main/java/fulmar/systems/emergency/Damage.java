package fulmar.systems.emergency;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.IntField;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.present.Nozzle;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Rumble;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The system that shows and sounds a bird strike, and an engine's bang, fire and smoke. */
final class Damage implements Body {
  /** The span, in metres, for which the particles are sized. */
  private static final double USUAL_SPAN = 11;

  // Seconds: for which any engine flames as it fails, and over which its smoke then thins.
  private static final double FLARE_SECONDS = 2.5;
  private static final double THINNING_SECONDS = 25;

  /** The share of the smoke that never stops. */
  private static final double SMOULDERING = 0.5;

  /** Seconds within which an event is still news, and not one that a replay has leapt over. */
  private static final double FRESH = 0.3;

  private final Run run;
  private final FlightModels models;
  private final Particles particles;
  private final Sounds sounds;
  private final Rumble rumble;
  private final IntField.Lookup type;
  private final IntField.Lookup afloat;
  private final Vec3dField.Lookup shown;
  private final QuatField.Lookup shownAttitude;
  private final Vec3Field.Lookup motion;
  private final int fire;
  private final int smoke;
  private final int foam;
  private final int feathers;
  private final Vector3d position = new Vector3d();
  private final Vector3d pipe = new Vector3d();
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3f velocity = new Vector3f();
  private double before;

  Damage(Access access) {
    run = access.resource(Run.class);
    models = access.resource(FlightModels.class);
    particles = access.writesResource(Particles.class);
    sounds = access.writesResource(Sounds.class);
    rumble = access.writesResource(Rumble.class);
    type = access.lookup(Aircraft.TYPE);
    afloat = access.lookup(Instruments.ON_WATER);
    shown = access.lookup(Visible.POSITION);
    shownAttitude = access.lookup(Visible.ORIENTATION);
    motion = access.lookup(Motion.VELOCITY);
    fire = particles.kind("engine-fire");
    smoke = particles.kind("engine-smoke");
    foam = particles.kind("splash");
    feathers = particles.kind("feathers");
  }

  @Override
  public void run(Rows rows) {
    if (!run.underWay() || !type.has(run.aircraft())) {
      return;
    }
    shown.get(run.aircraft(), position);
    shownAttitude.get(run.aircraft(), attitude);
    motion.get(run.aircraft(), velocity);
    List<Step> steps = run.plan().steps();
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i) instanceof Flock flock && isNews(flock.struckAt)) {
        particles.at(position).moving(velocity).burst(feathers, run.aircraft());
        sounds.play(Sound.TOUCHDOWN);
        sounds.play(Sound.GULL);
        rumble.jolt(0.5f, 1, 0.4f);
      } else if (steps.get(i) instanceof EngineFailure failure && failure.engines.get() != 0) {
        show(failure);
      }
    }
    before = run.seconds();
  }

  private boolean isNews(Variable at) {
    return at.get() > before && run.seconds() - at.get() < FRESH;
  }

  private void show(EngineFailure failure) {
    long aircraft = run.aircraft();
    FlightModel model = models.get(type.get(aircraft));
    float scale = (float) (model.spec().span() / USUAL_SPAN);
    boolean alight = run.isRunning(failure);
    double age = run.seconds() - Math.max(failure.failedAt.get(), failure.quenchedAt.get());
    double flames = failure.quenchedAt.get() > 0 ? 0 : Ramp.between(age, FLARE_SECONDS, 1);
    double fumes = SMOULDERING + (1 - SMOULDERING) * Ramp.between(age, THINNING_SECONDS, 0);
    List<Airframe.Engine> engines = model.airframe().engines();
    for (int i = 0; i < engines.size() && afloat.get(aircraft) == 0; i++) {
      if ((failure.engines.count() & 1 << i) != 0) {
        pipe.set(engines.get(i).position()).add(0, 0, engines.get(i).length());
        attitude.transform(pipe).add(position);
        at(scale).strength(alight ? 1 : (float) flames).emit(fire, aircraft, i);
        at(scale).strength(alight ? 1 : (float) fumes).emit(smoke, aircraft, i);
        if (isNews(failure.quenchedAt)) {
          at(scale / 4).burst(foam, aircraft);
        }
      }
    }
    if (isNews(failure.failedAt)) {
      sounds.cue(Sound.EXPLOSION).gain(0.6).pitch(1.3).play(aircraft);
      rumble.jolt(1, 0.6f, 0.7f);
    } else if (isNews(failure.quenchedAt)) {
      sounds.cue(Sound.CATAPULT).gain(0.4).pitch(1.6).subtitle("").play(aircraft);
    }
    if (alight) {
      sounds.cue(Sound.WARNING).loop(aircraft, 0);
    }
  }

  private Nozzle at(float scale) {
    return particles.at(pipe).moving(velocity).scaled(scale);
  }
}
