package fulmar.systems.passengers;

import fulmar.assets.content.Table;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The step of carrying a full cup, which is moved by all that its seat feels. */
final class Drink implements Step {
  /** Metres from the centre of mass to the cup. Away from it, a sudden roll is a shove. */
  private static final Vector3fc SEAT = new Vector3f(0.4f, 0.5f, -1.5f);

  /** Seconds of calm after which a spill is a new one. */
  private static final double APART = 4;

  final String label;
  final Slosh slosh;
  final Measure spilt;
  private final float[] lastVelocity;
  private final Variable dryAt;
  private final Signal onSpill;
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3f velocity = new Vector3f();
  private final Vector3f felt = new Vector3f();

  Drink(Table table, Script script) {
    script.requireBeside(table);
    label = script.text(table, "label", "drink.title");
    slosh = new Slosh(script.floats(Slosh.SIZE));
    lastVelocity = script.floats(3);
    dryAt = script.variable();
    spilt = script.measure("spilt", Measure.Unit.SHARE);
    onSpill = script.signal("spill");
  }

  @Override
  public void start(Run run) {
    follow(run);
  }

  @Override
  public boolean tick(Run run) {
    follow(run);
    double poured = slosh.step(felt.x, -felt.z, felt.y, run.dt());
    if (poured > 0) {
      spilt.set(Math.min(1, spilt.get() + poured));
      if (run.seconds() > dryAt.get()) {
        onSpill.raise();
        run.tell("notice.spill", Radio.Tone.BAD);
      }
      dryAt.set(run.seconds() + APART);
    }
    return false;
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.bank(Party.GENTLE_BANK);
  }

  /** Finds the g that is {@link #felt} at the seat, in the aircraft's axes. */
  private void follow(Run run) {
    run.world().get(run.aircraft(), Pose.ORIENTATION, attitude);
    attitude.transform(run.world().get(run.aircraft(), Motion.SPIN, velocity).cross(SEAT));
    velocity.add(run.velocity());
    felt.set(velocity).sub(lastVelocity[0], lastVelocity[1], lastVelocity[2]);
    attitude.transformInverse(felt.div((float) (run.dt() * Atmosphere.GRAVITY)).add(0, 1, 0));
    lastVelocity[0] = velocity.x;
    lastVelocity[1] = velocity.y;
    lastVelocity[2] = velocity.z;
  }

  /** From 1, as it spills, to 0, once the drips have run down. */
  double dripping(double now) {
    return Ramp.between(dryAt.get() - now, APART - 1.5, APART);
  }
}
