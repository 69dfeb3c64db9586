package fulmar.systems.emergency;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.ecs.Prefab;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * The step of meeting a flock of geese. It crosses ahead, and veers as the aircraft does, so that
 * the story's collision cannot be missed.
 */
final class Flock implements Step {
  private static final int BIRDS = 45;

  /** The flock is so many skeins, one above another. */
  private static final int SKEINS = 3;

  // Metres from a bird to the next in its skein, and between skeins.
  private static final double ASIDE = 9;
  private static final double ASTERN = 7;
  private static final double ABOVE = 9;

  /** Metres a second. */
  private static final double SPEED = 20;

  /** Radians from the aircraft's track to theirs. */
  private static final double CROSSING = 2.2;

  /** Seconds for which they fly on, so that the camera passes through them too. */
  private static final double AFTER = 0.6;

  private final Prefab goose;
  private final double seconds;
  private final List<Handle> birds;
  private final Variable left;
  private final Variable heading;
  private final Signal onStrike;

  /** The mission's time at which they were struck, or 0. */
  final Variable struckAt;

  Flock(Table table, Script script, Prefab goose) {
    this.goose = goose;
    seconds = table.quantity("for", Dimension.TIME, 1, 30, 6);
    birds = Stream.generate(script::handle).limit(BIRDS).toList();
    left = script.variable();
    heading = script.variable();
    struckAt = script.variable();
    onStrike = script.signal("bird-strike");
  }

  @Override
  public void start(Run run) {
    left.set(seconds);
    heading.set(run.get(Instruments.HEADING) + CROSSING);
    double half = -heading.get() / 2;
    var facing = new Quaternionf(0, StrictMath.sin(half), 0, StrictMath.cos(half));
    for (Handle bird : birds) {
      bird.set(run.spawnForStep(goose));
      run.world().set(bird.get(), Pose.ORIENTATION, facing);
    }
    place(run);
  }

  @Override
  public boolean tick(Run run) {
    if (left.get() > 0 && left.get() <= run.dt()) {
      struckAt.set(run.seconds());
      onStrike.raise();
    }
    left.add(-run.dt());
    place(run);
    run.objective().task("step.birds-ahead").prompt("step.birds");
    return left.get() < -AFTER;
  }

  private void place(Run run) {
    double east = Trig.sin(heading.get());
    double south = -Trig.cos(heading.get());
    Vector3fc velocity = run.velocity();
    Vector3dc at = run.position();
    double x = at.x() + left.get() * velocity.x();
    double y = at.y() + left.get() * velocity.y();
    double z = at.z() + left.get() * velocity.z();
    for (int i = 0; i < BIRDS; i++) {
      int skein = i % SKEINS;
      int rank = i / SKEINS - BIRDS / SKEINS / 2;
      double right = ASIDE * rank + ASTERN * skein;
      double ahead = ASTERN * (SKEINS * skein - Math.abs(rank)) - SPEED * left.get();
      run.world()
          .set(
              birds.get(i).get(),
              Pose.POSITION,
              x + ahead * east - right * south,
              y + ABOVE * skein + 2 * Trig.sin(i),
              z + ahead * south + right * east);
    }
  }
}
