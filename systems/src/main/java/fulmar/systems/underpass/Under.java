package fulmar.systems.underpass;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.systems.course.internal.Marks;
import fulmar.systems.course.internal.Way;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.pilot.Guide;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** The step of flying under something. Any part of its span will do, but only from one side. */
final class Under implements Step {
  /** Metres from the window within which going past is a miss, and not a detour. */
  private static final double NEAR = 450;

  /** Metres beyond it to which a pilot keeps straight. */
  private static final double FOLLOW_THROUGH = 80;

  private static final double MOST_SKEW = Math.toRadians(60);

  private final Marks marks;
  private final Opening opening;
  private final Opening.Window window;
  private final Way way;
  private final List<Spot> path;
  private final double slant;
  private final double speed;
  private final Measure offCentre;
  private final Measure missed;
  private final Signal onPass;
  private final Signal onMiss;
  private final Vector3d crossing = new Vector3d();

  Under(Table table, Script script, Marks marks) {
    this.marks = marks;
    Spot at = script.place(table, "at");
    double skew = table.quantity("skew", Dimension.ANGLE, -MOST_SKEW, MOST_SKEW, 0);
    opening = new Opening(script.landscape(), at);
    window =
        opening
            .window(at, skew)
            .orElseThrow(
                () ->
                    table.problem(
                        "at", "there is no clear way under anything here: put it under a span"));
    Spot centre = window.centre();
    way = new Way(at);
    slant = Trig.cos(skew);
    double runUp = table.quantity("run_up", Dimension.LENGTH, 10, 5000, 300);
    path = List.of(centre.moved(-runUp, 0, 0), centre, centre.moved(FOLLOW_THROUGH, 0, 0));
    speed = script.speed(table);
    offCentre = script.measure("off-centre", Measure.Unit.LENGTH);
    missed = script.measure("unders-missed", Measure.Unit.COUNT);
    onPass = script.signal("under");
    onMiss = script.signal("under-missed");
  }

  @Override
  public void start(Run run) {
    marks.window(run, window.centre(), window.width(), window.height());
  }

  @Override
  public boolean tick(Run run) {
    run.objective().task("step.under").goal(window.centre(), window.height() / 2);
    int direction = way.cross(run.previous(), run.position(), crossing);
    if (direction == 0 || Math.abs(way.across(crossing)) > NEAR) {
      return false;
    }
    boolean beneath = opening.covers(crossing);
    if (direction > 0 && beneath && !run.onGround()) {
      double off = Vector2d.length(slant * way.across(crossing), crossing.y - window.centre().y());
      offCentre.set(Math.max(offCentre.get(), off));
      run.tellLength("notice.under", Radio.Tone.GOOD, off);
      onPass.raise();
      return true;
    }
    if (direction > 0) {
      missed.add(1);
      onMiss.raise();
      run.tell(beneath ? "notice.under-taxied" : "notice.under-missed", Radio.Tone.BAD);
    } else if (beneath) {
      run.tell("notice.under-backwards", Radio.Tone.PLAIN);
    }
    return false;
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.follow(path).speed(speed);
  }
}
