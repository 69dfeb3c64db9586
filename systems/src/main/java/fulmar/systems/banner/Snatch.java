package fulmar.systems.banner;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.ecs.Prefab;
import fulmar.systems.course.internal.Marks;
import fulmar.systems.course.internal.Way;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Vector3d;

/** The step of catching the banner's loop, between two poles, with the hook that hangs below. */
final class Snatch implements Step {
  // Metres: between the poles, and from the ground to the loop.
  static final double WIDTH = 26;
  static final double LOOP = 9;

  /** Metres above the ground between which the aircraft brings its rope against the loop. */
  private static final double LOWEST = LOOP - 2;

  private static final double HIGHEST = LOOP + Tow.ROPE;

  /** Metres from the poles within which going past is a miss, and not a detour. */
  private static final double NEAR = 200;

  private static final double RUN_UP = 350;
  private static final Prefab POLES = Visible.showing(Prefab.named("fulmar:banner-poles"), -1);

  final Tow tow;
  private final Marks marks;
  private final Looks looks;
  private final int cloth;
  private final Spot poles;
  private final Spot window;
  private final Way way;
  private final List<Spot> path;
  private final double speed;
  private final Handle loop;
  private final Measure missed;
  private final Signal onSnatch;
  private final Signal onMiss;
  private final Vector3d crossing = new Vector3d();

  Snatch(Table table, Script script, Marks marks, Looks looks) {
    this.marks = marks;
    this.looks = looks;
    tow = new Tow(script, table.quantity("drag", Dimension.AREA, 0, 100, 1));
    if (!tow.equals(script.shared(Tow.class, () -> tow))) {
      throw table.problem("do", "a mission has one banner, and so only one snatch");
    }
    cloth = looks.cloth(script.spec().id());
    poles = script.place(table, "at");
    window = poles.moved(0, 0, (LOWEST + HIGHEST) / 2);
    way = new Way(poles);
    path = List.of(window.moved(-RUN_UP, 0, 0), window);
    speed = script.speed(table);
    loop = script.handle();
    missed = script.measure("snatches-missed", Measure.Unit.COUNT);
    onSnatch = script.signal("snatched");
    onMiss = script.signal("snatch-missed");
  }

  @Override
  public void prepare(Run run) {
    Marks.put(run.world(), run.spawn(POLES), looks.poles, poles, 1);
    loop.set(run.spawn(POLES));
    Marks.put(run.world(), loop.get(), looks.loop, poles, 1);
    tow.layOut(run, poles, looks.rope, cloth);
  }

  @Override
  public void start(Run run) {
    marks.window(run, window, WIDTH, HIGHEST - LOWEST);
  }

  @Override
  public boolean tick(Run run) {
    run.objective().task("step.snatch").goal(window, (HIGHEST - LOWEST) / 2);
    if (way.cross(run.previous(), run.position(), crossing) <= 0
        || Math.abs(way.across(crossing)) > NEAR) {
      return false;
    }
    double height = crossing.y - poles.y();
    boolean between = Math.abs(way.across(crossing)) <= WIDTH / 2;
    if (between && height >= LOWEST && height <= HIGHEST) {
      tow.snatch();
      run.world().set(loop.get(), Visible.MODEL, -1);
      run.tell("notice.snatched", Radio.Tone.GOOD);
      onSnatch.raise();
      return true;
    }
    String vertical = height > HIGHEST ? "notice.snatch-high" : "notice.snatch-low";
    run.tell(between ? vertical : "notice.snatch-wide", Radio.Tone.BAD);
    missed.add(1);
    onMiss.raise();
    return false;
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.follow(path).speed(speed);
  }
}
