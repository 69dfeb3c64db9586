package fulmar.systems.aerobatics;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.systems.body.Pose;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Breed;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import java.util.Locale;
import org.joml.Quaternionf;

/** The step of flying one figure, begun within a box. It may be tried until it is flown. */
final class Manoeuvre implements Step {
  /** The figures, each with the multiple of the stall speed and the metres of height it needs. */
  enum Kind {
    LOOP(2.15, 130),
    ROLL(1.7, 110),
    LOW_PASS(0, 0);

    private final double speed;
    private final double floor;
    private final String task = "figure." + name().toLowerCase(Locale.ROOT).replace('_', '-');
    private final String now = task + "-now";
    private final String on = task + "-on";
    private final String done = task + "-done";

    Kind(double speed, double floor) {
      this.speed = speed;
      this.floor = floor;
    }
  }

  /** The shares of the box's radius within which the figure is called for, and made ready for. */
  private static final double CALL = 0.6;

  private static final double READY = 1.8;

  /** Radians of bank within which the wings are level enough to begin. */
  private static final double LEVEL = 0.25;

  /** Seconds after the last figure in which the next is not called for. */
  private static final double BREATH = 2.5;

  /** The progress from which giving up is told. */
  private static final double TRIED = 0.2;

  /** The share of a figure for which smoke must be on. */
  private static final double SMOKED = 0.6;

  private final Kind kind;
  private final Figure figure;
  private final Spot centre;
  private final double radius;
  private final double below;
  private final SkySigns signs;
  private final RunIn runIn;
  private final Smoke.Valve valve;
  private final Variable began;
  private final Variable called;
  private final Variable inBox;
  private final Variable seconds;
  private final Variable smoking;
  private final Measure figures;
  private final Measure smoked;
  private final Signal flown;
  private final Signal fluffed;
  private final RigidBody body = new RigidBody();
  private final Quaternionf attitude = new Quaternionf();

  Manoeuvre(Table table, Script script, SkySigns signs) {
    this.signs = signs;
    kind = table.choice("figure", Kind.class);
    centre = script.place(table, "at");
    double ground = Math.max(0, script.landscape().terrain().height(centre.x(), centre.z()));
    boolean pass = kind == Kind.LOW_PASS;
    radius = pass ? 2 * Figure.LowPass.HALF_LENGTH : length(table, "radius", 100, 800);
    below = pass ? length(table, "below", 5, 35) : Double.POSITIVE_INFINITY;
    if (centre.y() - ground <= kind.floor || centre.y() - ground >= below) {
      throw table.problem(
          "at",
          pass
              ? "give the height to pass at: above the ground, and under \"below\""
              : "this figure needs room: give a height of over " + (int) kind.floor + " m");
    }
    if (!pass && !Breed.of(script.content().aircraft().get(script.spec().aircraft())).aerobatic()) {
      throw table.problem("figure", "the " + script.spec().aircraft() + " is not aerobatic");
    }
    figure =
        switch (kind) {
          case LOOP -> new Figure.Loop(script.variable(), script.variable());
          case ROLL -> new Figure.Roll(script.variable());
          case LOW_PASS ->
              new Figure.LowPass(centre, centre.east(), centre.south(), below, script.variable());
        };
    runIn = new RunIn(centre, pass, script.variable());
    valve = Smoke.Valve.of(script);
    began = script.variable();
    called = script.variable();
    inBox = script.variable();
    seconds = script.variable();
    smoking = script.variable();
    figures = script.measure("figures", Measure.Unit.COUNT);
    smoked = script.measure("smoked", Measure.Unit.COUNT);
    flown = script.signal("figure");
    fluffed = script.signal("figure-fluffed");
  }

  private static double length(Table table, String key, double least, double fallback) {
    return table.quantity(key, Dimension.LENGTH, least, 10_000, fallback);
  }

  @Override
  public void start(Run run) {
    figure.reset();
    called.set(0);
    began.set(run.seconds());
    look(run);
    runIn.start(body);
    signs.show(run, kind, centre, below);
  }

  private void look(Run run) {
    body.position.set(run.position());
    body.velocity.set(run.velocity());
    body.orientation.set(run.world().get(run.aircraft(), Pose.ORIENTATION, attitude));
    body.updateAxes();
  }

  private double distance() {
    return centre.distance(body.position.x, body.position.z);
  }

  @Override
  public boolean tick(Run run) {
    look(run);
    double before = figure.progress();
    figure.watch(body, run.get(Instruments.HEIGHT), run.dt());
    double progress = figure.progress();
    if (progress == 0) {
      inBox.set(distance() < radius ? 1 : 0);
      seconds.set(0);
      smoking.set(0);
      runIn.tick(body);
    }
    seconds.add(run.dt());
    smoking.add(valve.open().get() * run.dt());
    if (progress == 1 && inBox.get() != 0) {
      succeed(run);
      return true;
    }
    if (progress == 1 || (before > TRIED && progress == 0)) {
      run.tell(progress == 1 ? "figure.too-far" : "figure.fluffed", Radio.Tone.BAD);
      fluffed.raise();
      figure.reset();
      called.set(0);
    }
    valve.wanted().set(progress > 0 || distance() < READY * radius ? 1 : 0);
    Objective objective = run.objective().task(kind.task).gauge("figure.progress", progress, false);
    objective.area(centre.x(), centre.z(), radius).prompt(call(run));
    if (progress == 0) {
      objective.goal(centre, 0);
    }
    return false;
  }

  private void succeed(Run run) {
    boolean smoke = smoking.get() > SMOKED * seconds.get();
    figures.add(1);
    smoked.add(smoke ? 1 : 0);
    flown.raise();
    run.tell(smoke || valve.fitted().get() == 0 ? kind.done : "figure.no-smoke", Radio.Tone.GOOD);
  }

  /** Returns what to do at this moment, and notes whether that is to begin. */
  private String call(Run run) {
    if (figure.progress() > 0) {
      return kind.on;
    }
    double distance = distance();
    double towards =
        (centre.x() - body.position.x) * body.velocity.x
            + (centre.z() - body.position.z) * body.velocity.z;
    // Once called, it stays so while the aircraft answers, which soon spoils the conditions.
    if (called.get() != 0 && distance < radius && kind != Kind.LOW_PASS) {
      return kind.now;
    }
    called.set(0);
    boolean leaving = towards < 0 && distance > CALL * radius;
    if (distance > READY * radius || leaving || run.seconds() < began.get() + BREATH) {
      return "";
    }
    double stall = run.model().cleanStallSpeed();
    if (run.get(Instruments.HEIGHT) < kind.floor) {
      return "figure.higher";
    } else if (run.get(Instruments.HEIGHT) > below) {
      return kind.now;
    } else if (run.get(Instruments.AIRSPEED) < kind.speed * stall) {
      return "figure.faster";
    } else if (distance > CALL * radius || kind == Kind.LOW_PASS) {
      return valve.isForgotten() ? "figure.smoke" : "";
    } else if (Math.abs(body.bank()) > LEVEL || body.velocity.y < -LEVEL / 2 * stall) {
      return "figure.level";
    }
    called.set(1);
    return kind.now;
  }

  @Override
  public void stop(Run run) {
    valve.wanted().set(0);
  }

  @Override
  public void guide(Run run, Guide guide) {
    look(run);
    runIn.guide(body, guide);
    guide.throttle(kind == Kind.LOW_PASS ? Double.NaN : 1);
    if (called.get() != 0) {
      boolean loop = kind == Kind.LOOP;
      guide
          .hold(FlyingActions.PITCH, loop ? 1 : 0)
          .hold(FlyingActions.ROLL, loop ? 0 : 1)
          .hold(FlyingActions.YAW, loop ? 0 : 1);
    }
  }
}
