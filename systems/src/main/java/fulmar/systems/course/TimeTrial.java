package fulmar.systems.course;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.systems.body.Pose;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.joml.Quaternionf;

/** The step of flying rings against the clock. It notes the lap, and knows nothing of any ghost. */
final class TimeTrial implements Step {
  /** The multiple of par for which a lap is noted. A slower one leaves no ghost. */
  private static final int LONGEST = 3;

  private final double par;
  private final Rings rings;
  private final double penalty;
  private final float[] poses;
  private final float[] splits;
  private final Variable startedAt;
  private final Variable ticks;
  private final Variable noted;
  private final Variable behind;
  private final Variable missed;
  private final Variable splitAge;
  private final Measure lap;
  private final Measure allMissed;
  private final Quaternionf attitude = new Quaternionf();

  TimeTrial(Table table, Script script, RingModels models) {
    if (!equals(script.shared(TimeTrial.class, () -> this))) {
      throw table.problem("do", "a mission has one ghost, and so only one time trial");
    }
    rings = new Rings(table, script, models);
    par = table.quantity("par", Dimension.TIME, 2, 600);
    penalty = table.quantity("penalty", Dimension.TIME, 0, 600, 5);
    poses = script.floats(Lap.FLOATS * (2 + (int) (LONGEST * par / Lap.STEP_SECONDS)));
    splits = script.floats(rings.centres().size());
    startedAt = script.variable();
    ticks = script.variable();
    noted = script.variable();
    behind = script.variable();
    missed = script.variable();
    splitAge = script.variable();
    lap = script.measure("lap", Measure.Unit.TIME);
    allMissed = script.measure("rings-missed", Measure.Unit.COUNT);
  }

  @Override
  public void start(Run run) {
    rings.start(run);
    startedAt.set(run.world().ticks() * run.dt());
    ticks.set(0);
    noted.set(0);
    behind.set(0);
    missed.set(allMissed.get());
    note(run);
  }

  @Override
  public boolean tick(Run run) {
    ticks.add(1);
    splitAge.add(run.dt());
    if (ticks.count() % Math.round(Lap.STEP_SECONDS / run.dt()) == 0) {
      note(run);
    }
    boolean done = rings.tick(run);
    lap.set(ticks.get() * run.dt() + penalty * (allMissed.get() - missed.get()));
    if (rings.behind() > behind.count()) {
      splits[behind.count()] = (float) lap.get();
      behind.add(1);
      splitAge.set(0);
    }
    return done;
  }

  private void note(Run run) {
    int at = noted.count() * Lap.FLOATS;
    if (at < poses.length) {
      Lap.put(
          poses, at, run.position(), run.world().get(run.aircraft(), Pose.ORIENTATION, attitude));
      noted.add(1);
    }
  }

  @Override
  public void guide(Run run, Guide guide) {
    rings.guide(run, guide);
  }

  boolean begun() {
    return noted.count() > 0;
  }

  /** The world's simulated time at its start. */
  double startedAt() {
    return startedAt.get();
  }

  int rings() {
    return splits.length;
  }

  /** The rings that are behind. */
  int behind() {
    return behind.count();
  }

  boolean finished() {
    return behind() == splits.length;
  }

  /** The lap's seconds so far, with penalties. */
  double seconds() {
    return lap.get();
  }

  /** Those seconds at a ring that is behind. */
  double split(int ring) {
    return splits[ring];
  }

  /** The seconds since the last ring. */
  double splitAge() {
    return splitAge.get();
  }

  /** Tells this course from any other, as a change of the file or of the land would make it. */
  int course() {
    int hash = Long.hashCode(Math.round(penalty));
    for (Spot ring : rings.centres()) {
      hash = Objects.hash(hash, Math.round(ring.x()), Math.round(ring.y()), Math.round(ring.z()));
    }
    return hash;
  }

  /** Returns a lap that takes par, from where this one began. */
  Lap parLap() {
    double heading = Lap.heading(poses);
    return ParLap.fly(new Spot(poses[0], poses[1], poses[2], heading), rings.centres(), par);
  }

  /** Returns the lap that has been flown, if all of it was noted. */
  Optional<Lap> flown() {
    int floats = noted.count() * Lap.FLOATS;
    return finished() && floats < poses.length && noted.count() > 1
        ? Optional.of(new Lap(Arrays.copyOf(poses, floats), splits.clone()))
        : Optional.empty();
  }
}
