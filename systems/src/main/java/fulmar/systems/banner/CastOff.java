package fulmar.systems.banner;

import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.systems.course.internal.Marks;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Input;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** The step of letting the banner go over a target. The hook stays shut while it would be lost. */
final class CastOff implements Step {
  // The window that leads to it: metres before the target, and its size.
  private static final double BEFORE = 20;
  private static final double WINDOW_WIDTH = 40;
  private static final double WINDOW_HEIGHT = 20;
  private static final double RUN_UP = 300;

  /** Seconds that a player takes to answer the call. */
  private static final double REACTION = 0.3;

  private final Tow tow;
  private final Marks marks;
  private final Spot target;
  private final Spot window;
  private final List<Spot> path;
  private final double paint;
  private final double radius;
  private final double speed;

  /** Seconds of flight until the banner would fall abreast of the target. */
  private final Variable due;

  private final Measure distance;
  private final Vector3d point = new Vector3d();

  CastOff(Table table, Script script, Marks marks) {
    this.marks = marks;
    tow = Tow.snatched(table, script);
    target = script.place(table, "at");
    window = target.moved(-BEFORE, 0, table.quantity("height", LENGTH, 10, 1000, 24));
    path = List.of(window.moved(-RUN_UP, 0, 0), window);
    paint = table.quantity("paint", LENGTH, 2, 100, 20);
    radius = table.quantity("radius", LENGTH, paint, 2000, Math.max(paint, 150));
    speed = script.speed(table);
    due = script.variable();
    distance = script.measure("banner-drop", Measure.Unit.LENGTH);
  }

  @Override
  public void start(Run run) {
    due.set(Double.MAX_VALUE);
    marks.target(run, target, paint);
    marks.window(run, window, WINDOW_WIDTH, WINDOW_HEIGHT);
  }

  @Override
  public boolean tick(Run run) {
    run.objective().task("step.cast-off").goal(target, 0);
    if (tow.stage() == Tow.Stage.FALLEN) {
      tow.middle(point);
      distance.set(target.distance(point.x, point.z));
      Radio.Tone tone = distance.get() <= paint ? Radio.Tone.GOOD : Radio.Tone.PLAIN;
      run.tellLength("notice.cast-off", tone, distance.get());
      return true;
    }
    if (tow.stage() == Tow.Stage.TOWED) {
      aim(run);
    }
    return false;
  }

  private void aim(Run run) {
    tow.landing(run, point);
    boolean near = target.distance(point.x, point.z) <= radius;
    Vector3fc velocity = run.velocity();
    double towards = (target.x() - point.x) * velocity.x() + (target.z() - point.z) * velocity.z();
    due.set(near ? towards / (velocity.lengthSquared() + 1) : Double.MAX_VALUE);
    if (near && due.get() > -2 * REACTION) {
      run.objective().prompt(due.get() < REACTION ? "step.cast-off-now" : "step.cast-off-ready");
    }
    if (run.world().resource(Input.class).pressed(MissionActions.RELEASE)) {
      if (near) {
        tow.castOff(run);
      } else {
        run.tell("notice.cast-off-far", Radio.Tone.PLAIN);
      }
    }
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.follow(path).speed(speed);
    if (due.get() < guide.lag()) {
      guide.press(MissionActions.RELEASE);
    }
  }
}
