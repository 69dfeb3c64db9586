package fulmar.systems.assignment;

import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.assets.plants.TreeGrid;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Input;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** The step of taking one usable picture of a place. */
final class Photograph implements Step {
  /** Seconds in which the film is wound on. */
  private static final double WINDING = 0.6;

  // The merits from which a picture is called good, and fine.
  private static final double GOOD = 0.7;
  private static final double FINE = 0.9;

  /** Metres of the line of sight that are tried at once. */
  private static final double STRIDE = 16;

  /** The multiple of the range within which the gauge shows. */
  private static final double NEAR = 3;

  final Spot subject;
  final double range;
  private final double size;
  private final double speed;
  private final Terrain terrain;
  private final Roll roll;
  private final Variable merit;
  private final Variable hidden;
  private final Measure worst;
  private final Measure wasted;
  private final Signal onPicture;
  private final Signal onWaste;
  private final Framing framing = new Framing();
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3d from = new Vector3d();
  private final Vector3d stride = new Vector3d();

  /** What all of a mission's photographs share: the shutter's count and time, and those kept. */
  record Roll(Variable exposures, Variable exposedAt, Variable kept) {}

  Photograph(Table table, Script script) {
    subject = script.place(table, "of");
    range = table.quantity("range", LENGTH, 30, 5000, 400);
    size = table.quantity("size", LENGTH, 1, range, Math.min(range, 100));
    speed = script.speed(table);
    terrain = script.landscape().terrain();
    roll =
        script.shared(
            Roll.class, () -> new Roll(script.variable(), script.variable(), script.variable()));
    merit = script.variable();
    hidden = script.variable();
    worst = script.measure("picture", Measure.Unit.SHARE);
    wasted = script.measure("film-wasted", Measure.Unit.COUNT);
    onPicture = script.signal("picture");
    onWaste = script.signal("film-wasted");
  }

  @Override
  public boolean tick(Run run) {
    run.world().get(run.aircraft(), Pose.ORIENTATION, attitude);
    framing.look(run.position(), attitude, subject, range);
    String fault = framing.fault();
    hidden.set(fault.isEmpty() && !inSight(run) ? 1 : 0);
    fault = hidden() ? "notice.photo-hidden" : fault;
    merit.set(fault.isEmpty() ? framing.merit() : 0);
    // With a radius, the goal's pin stands over the subject and not on it.
    Objective objective = run.objective().task("step.photograph");
    objective.goal(subject, Math.min(size / 2, Framing.HALF_HEIGHT * range / 2));
    if (subject.distance(run.position().x(), run.position().z()) < NEAR * range) {
      objective.gauge("photograph.merit", merit.get(), false);
    }
    if (merit.get() >= GOOD) {
      objective.prompt("step.photograph-now");
    }
    boolean wound = roll.exposures.get() == 0 || run.seconds() - roll.exposedAt.get() >= WINDING;
    return wound
        && run.world().resource(Input.class).pressed(MissionActions.RELEASE)
        && expose(run, fault);
  }

  private boolean expose(Run run, String fault) {
    roll.exposures.add(1);
    roll.exposedAt.set(run.seconds());
    if (!fault.isEmpty()) {
      wasted.add(1);
      onWaste.raise();
      run.tell(fault, Radio.Tone.BAD);
      return false;
    }
    double score = merit.get();
    worst.set(roll.kept.get() == 0 ? score : Math.min(worst.get(), score));
    roll.kept.add(1);
    onPicture.raise();
    String verdict =
        score >= FINE
            ? "notice.photo-fine"
            : score >= GOOD ? "notice.photo-good" : "notice.photo-poor";
    run.tell(verdict, score >= GOOD ? Radio.Tone.GOOD : Radio.Tone.PLAIN, Math.floor(100 * score));
    return true;
  }

  /** Whether no land, tree or building lies between the lens and the subject's near side. */
  private boolean inSight(Run run) {
    SolidGrid solids = run.world().resource(SolidGrid.class);
    TreeGrid trees = run.world().resource(TreeGrid.class);
    double seconds = run.world().ticks() * run.dt();
    stride.set(subject.x(), subject.y(), subject.z()).sub(from.set(run.position()));
    int strides = (int) ((stride.length() - size / 2) / STRIDE);
    stride.normalize(STRIDE);
    for (int i = 0; i < strides; i++) {
      double x = from.x + stride.x;
      double y = from.y + stride.y;
      double z = from.z + stride.z;
      if (terrain.height(x, z) > y
          || solids.sweep(from, stride, 0.01, seconds) != SolidGrid.MISS
          || trees.sweep(from.x, from.y, from.z, x, y, z, 0.01) != TreeGrid.MISS) {
        return false;
      }
      from.set(x, y, z);
    }
    return true;
  }

  boolean hidden() {
    return hidden.get() != 0;
  }

  Roll roll() {
    return roll;
  }

  /** Flies level along the subject's heading, at the height that puts it in the middle. */
  @Override
  public void guide(Run run, Guide guide) {
    double dip = Framing.DIP - Ramp.limit(run.get(Instruments.ANGLE_OF_ATTACK), Framing.DIP / 2);
    double y = subject.y() + range * Trig.sin(dip);
    guide.follow(subject.x(), y, subject.z(), subject.heading(), 0).speed(speed);
    double left = subject.distance(run.position().x(), run.position().z());
    if (merit.get() > 0 && left - guide.lag() * run.velocity().length() < range) {
      guide.press(MissionActions.RELEASE);
    }
  }
}
