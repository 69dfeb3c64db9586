package fulmar.systems.spot;

import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.systems.control.Controls;
import fulmar.systems.course.internal.Marks;
import fulmar.systems.course.internal.Way;
import fulmar.systems.flight.Instruments;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import org.joml.Vector3dc;

/** The step of touching down on a target. The first touch counts, and a bounce is not another. */
final class SpotLanding implements Step {
  /** Metres above the ground from which the next touch is a new try. */
  private static final double ALOFT = 5;

  /** Metres a second at which it has stopped, near enough. */
  private static final double STOPPED = 3;

  /** The share of the paint's radius that is its yellow heart. */
  private static final double BULLSEYE = 0.2;

  // The windows that lead down to it: their gradient, and metres.
  private static final double GLIDE = 0.0524;
  private static final int WINDOWS = 3;
  private static final double WINDOW_SPACING = 170;
  private static final double WINDOW_WIDTH = 44;
  private static final double WINDOW_HEIGHT = 14;

  /** Metres before the target by which a pilot means to be lined up. */
  private static final double LINED_UP = 560;

  /** Metres of height under which the player is told to close the throttle. */
  private static final double LAST_HEIGHT = 6;

  private final Marks marks;
  private final Spot target;
  private final Spot aim;
  private final Way way;
  private final double paint;
  private final double radius;
  private final boolean stops;
  private final double speed;
  private final Variable aloft;
  private final Variable down;
  private final Variable distance;
  private final Variable sinking;
  private final Variable rolled;
  private final Measure worst;
  private final Measure sink;
  private final Measure roll;
  private final Signal onPaint;
  private final Signal onWide;
  private final Signal onMiss;

  SpotLanding(Table table, Script script, Marks marks) {
    this.marks = marks;
    target = script.place(table, "at");
    way = new Way(target);
    paint = table.quantity("paint", LENGTH, 2, 100, 20);
    radius = table.quantity("radius", LENGTH, paint, 2000, Math.max(paint, 120));
    aim = target.moved(-table.quantity("float", LENGTH, -500, 2000, 40), 0, 0);
    stops = table.flag("stop", true);
    speed = script.speed(table);
    aloft = script.variable();
    down = script.variable();
    distance = script.variable();
    sinking = script.variable();
    rolled = script.variable();
    worst = script.measure("spot", Measure.Unit.LENGTH);
    sink = script.measure("sink", Measure.Unit.CLIMB);
    roll = script.measure("roll", Measure.Unit.LENGTH);
    onPaint = script.signal("spot-hit");
    onWide = script.signal("spot-wide");
    onMiss = script.signal("spot-missed");
  }

  @Override
  public void start(Run run) {
    aloft.set(run.onGround() ? 0 : 1);
    down.set(0);
    marks.target(run, target, paint);
    for (int i = 1; i <= WINDOWS; i++) {
      double out = (i + 0.3) * WINDOW_SPACING;
      marks.window(run, aim.moved(-out, 0, 2 + GLIDE * out), WINDOW_WIDTH, WINDOW_HEIGHT);
    }
  }

  @Override
  public boolean tick(Run run) {
    double ground = run.groundSpeed();
    if (run.onGround() && aloft.get() != 0) {
      aloft.set(0);
      touch(run);
    } else if (!run.onGround() && run.get(Instruments.HEIGHT) > ALOFT) {
      aloft.set(1);
      down.set(0);
    }
    if (!run.onGround() && aloft.get() != 0) {
      sinking.set(Math.max(0, -run.velocity().y()));
    }
    if (down.get() == 0) {
      lead(run);
      return false;
    }
    rolled.add(ground * run.dt());
    run.objective().task("step.stop");
    if (stops && !(run.onGround() && ground < STOPPED)) {
      return false;
    }
    worst.set(Math.max(worst.get(), distance.get()));
    sink.set(Math.max(sink.get(), sinking.get()));
    roll.set(Math.max(roll.get(), rolled.get()));
    return true;
  }

  private void lead(Run run) {
    Objective objective = run.objective().task(stops ? "step.spot" : "step.spot-touch");
    objective.goal(target, 0);
    double along = way.along(run.position());
    boolean near = along < 0 && along > -WINDOW_SPACING * 2 && way.closing(run.velocity()) > 0;
    boolean low = run.get(Instruments.HEIGHT) < LAST_HEIGHT;
    if (aloft.get() == 0) {
      objective.prompt("step.spot-go");
    } else if (near && low && run.get(Controls.THROTTLE) > 0) {
      objective.prompt("step.spot-cut");
    }
  }

  private void touch(Run run) {
    Vector3dc at = run.position();
    double off = target.distance(at.x(), at.z());
    distance.set(off);
    rolled.set(0);
    down.set(off <= radius ? 1 : 0);
    if (off > radius) {
      run.tellLength("notice.spot-missed", Radio.Tone.BAD, off);
      onMiss.raise();
      return;
    }
    double along = way.along(at);
    String lie =
        Math.abs(way.across(at)) > Math.abs(along)
            ? "notice.spot-wide"
            : along < 0 ? "notice.spot-short" : "notice.spot-long";
    Radio.Tone tone = off <= paint ? Radio.Tone.GOOD : Radio.Tone.PLAIN;
    run.tellLength(off <= BULLSEYE * paint ? "notice.spot-bullseye" : lie, tone, off);
    (off <= paint ? onPaint : onWide).raise();
  }

  /** Whether it is low and a good way short, as it is after a touch on the target before. */
  private boolean isLiningUp(Run run) {
    Vector3dc at = run.position();
    return way.along(at) < -LINED_UP
        && way.closing(run.velocity()) > 0
        && at.y() - aim.y() < GLIDE * LINED_UP + 2 * ALOFT;
  }

  @Override
  public void guide(Run run, Guide guide) {
    if (down.get() != 0) {
      guide.stop();
    } else if (aloft.get() == 0 || isLiningUp(run)) {
      guide.follow(aim.x(), aim.y() + GLIDE * LINED_UP, aim.z(), aim.heading(), 0).speed(speed);
    } else {
      guide.alight(aim.x(), aim.y(), aim.z(), aim.heading()).speed(speed);
    }
  }
}
