package fulmar.systems.banner;

import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.World;
import fulmar.systems.course.internal.Marks;
import fulmar.systems.course.internal.Way;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;

/** The step of towing the banner along a crowd, each knot of which reads it as it passes. */
final class Parade implements Step {
  // Metres between knots of people, and between the windows that mark the way.
  private static final double KNOT_SPACING = 11;
  private static final double WINDOW_SPACING = 160;

  /** Metres, at most, that people go on inland to find dry ground that is not built on. */
  private static final double INLAND = 200;

  private static final double DRY = 0.9;
  private static final double KNOT_RADIUS = 4.5;

  /** Metres before its start from which the player is told how to join it. */
  private static final double RUN_UP = 250;

  /** Radians by which the camera swings, to the side that puts the crowd beyond the banner. */
  private static final double WATCHED_FROM = 0.42;

  /** All of a mission's crowds: the knots that there are, and those that have read the banner. */
  private static final class Audience {
    int knots;
    final Variable read;

    Audience(Script script) {
      read = script.variable();
    }
  }

  private final Tow tow;
  private final Marks marks;
  private final Looks looks;
  private final Spot from;
  private final Spot to;
  private final Way way;
  private final double length;
  private final double width;
  private final double band;
  private final double aside;
  private final double needed;
  private final double speed;
  private final List<Spot> path;
  private final List<Handle> knots = new ArrayList<>();
  private final Variable read;
  private final Variable inside;
  private final Audience audience;
  private final Measure share;
  private final Signal onCheer;
  private final Signal onStray;

  Parade(Table table, Script script, Marks marks, Looks looks) {
    this.marks = marks;
    this.looks = looks;
    tow = Tow.snatched(table, script);
    Spot first = script.place(table, "from");
    Spot last = script.place(table, "to");
    length = first.distance(last.x(), last.z());
    if (length < 100 || length > 3000) {
      throw table.problem("to", "put it between 100 m and 3 km from \"from\"");
    }
    from = first.facing(first.bearing(last));
    to = last.facing(from.heading());
    way = new Way(from);
    width = table.quantity("width", LENGTH, 10, 1000, 60);
    band = table.quantity("band", LENGTH, 4, 1000, 26);
    aside = table.quantity("crowd", LENGTH, -1000, 1000, 45);
    needed = table.number("needed", 0, 1, 0.5);
    speed = script.speed(table);
    path = List.of(from.moved(-RUN_UP / 2, 0, 0), from, to);
    for (int i = 0; i < (int) (length / KNOT_SPACING); i++) {
      knots.add(script.handle());
    }
    read = script.variable();
    inside = script.variable();
    audience = script.shared(Audience.class, () -> new Audience(script));
    audience.knots += knots.size();
    share = script.measure("audience", Measure.Unit.SHARE);
    onCheer = script.signal("cheered");
    onStray = script.signal("strayed");
  }

  @Override
  public void prepare(Run run) {
    for (int i = 0; i < knots.size(); i++) {
      knots.get(i).set(run.spawn(Cheers.PREFAB));
      Spot stand = stand(run, from.moved((i + 0.5) * length / knots.size(), aside, 0), i);
      Marks.put(run.world(), knots.get(i).get(), looks.knot(i), stand, 1);
    }
  }

  private Spot stand(Run run, Spot wanted, int index) {
    Terrain terrain = run.world().resource(Landscape.class).terrain();
    SolidGrid solids = run.world().resource(SolidGrid.class);
    double side = Math.copySign(1, aside);
    double ragged = index * 5 % 7;
    Spot at = wanted.moved(0, side * ragged, 0);
    for (int inland = 0; inland <= INLAND; inland += 2) {
      Spot front = wanted.moved(0, side * (inland - KNOT_RADIUS), 0);
      Spot tried = wanted.moved(0, side * (inland + ragged), 0);
      if (terrain.height(front.x(), front.z()) > DRY
          && solids.top(tried.x(), tried.z(), KNOT_RADIUS) < terrain.height(tried.x(), tried.z())) {
        at = tried;
        break;
      }
    }
    double y = Math.max(0, terrain.height(at.x(), at.z()));
    return new Spot(at.x(), y, at.z(), from.heading() - side * Math.PI / 2 + (index % 3 - 1) * 0.4);
  }

  @Override
  public void start(Run run) {
    inside.set(0);
    int windows = (int) Math.ceil(length / WINDOW_SPACING);
    for (int i = 0; i <= windows; i++) {
      double along = length * i / windows;
      marks.window(run, from.moved(along, 0, altitude(along) - from.y()), width, band);
    }
  }

  private double altitude(double along) {
    return from.y() + (to.y() - from.y()) * Math.clamp(along / length, 0, 1);
  }

  @Override
  public boolean tick(Run run) {
    Vector3dc at = run.position();
    double along = way.along(at);
    double high = at.y() - altitude(along);
    double right = way.across(at);
    boolean abreast = along >= 0 && along < length;
    boolean placed = Math.abs(high) <= band / 2 && Math.abs(right) <= width / 2;
    if (abreast && placed && tow.stage() == Tow.Stage.TOWED) {
      show(run, knotAt(way.along(run.previous())), knotAt(along));
    } else if (abreast && inside.get() != 0) {
      onStray.raise();
    }
    inside.set(abreast && placed ? 1 : 0);
    tow.watchedFrom.set(abreast && placed ? -Math.copySign(WATCHED_FROM, aside) : 0);
    double seen = read.get() / knots.size();
    boolean near = along > -RUN_UP && along < length && Math.abs(right) < RUN_UP;
    boolean running = near && way.closing(run.velocity()) > 0;
    Objective objective =
        run.objective().task("step.parade").goal(abreast && running ? to : from, 0);
    objective.gauge("banner.read", seen, abreast && near && !placed);
    if (running && !placed) {
      objective.prompt(advice(high, right));
    }
    // The crowd may be passed either way.
    double before = way.along(run.previous());
    boolean left = before >= 0 && before < length && !abreast && Math.abs(right) < RUN_UP;
    if (left && seen < needed) {
      run.tell("notice.parade-again", Radio.Tone.BAD);
    } else if (left) {
      run.tell("notice.parade", Radio.Tone.GOOD, Math.floor(100 * seen));
    }
    return left && seen >= needed;
  }

  private String advice(double high, double right) {
    if (Math.abs(high) > band / 2) {
      return high > 0 ? "step.parade-lower" : "step.parade-higher";
    }
    return right > 0 ? "step.parade-left" : "step.parade-right";
  }

  private int knotAt(double along) {
    return Math.clamp((int) (along / length * knots.size()), 0, knots.size() - 1);
  }

  private void show(Run run, int one, int other) {
    World world = run.world();
    for (int i = Math.min(one, other); i <= Math.max(one, other); i++) {
      long knot = knots.get(i).get();
      if (world.get(knot, Cheers.SINCE) < 0) {
        world.set(knot, Cheers.SINCE, world.ticks() * run.dt());
        read.add(1);
        audience.read.add(1);
        share.set(audience.read.get() / audience.knots);
        if (read.count() == knots.size() / 4) {
          onCheer.raise();
        }
      }
    }
  }

  @Override
  public void stop(Run run) {
    tow.watchedFrom.set(0);
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.follow(path).speed(speed);
  }
}
