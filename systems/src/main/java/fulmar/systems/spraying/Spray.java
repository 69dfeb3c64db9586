package fulmar.systems.spraying;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.assets.world.Landscape;
import fulmar.systems.airdrop.internal.Props;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Input;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The step of covering fields with spray, pass by pass. */
final class Spray implements Step {
  /** The multiple of the best height at which none of the spray arrives. */
  private static final double ALL_LOST = 2.2;

  /** Metres a second at which the wings' wash carries the spray down. */
  private static final double SETTLING = 4;

  /** Kilograms on each square metre: 30 litres a hectare. */
  private static final double RATE = 0.003;

  /** Seconds of waste after which the player is told. */
  private static final double PATIENCE = 1.2;

  /** Seconds before the edge at which the prompt comes, which is about a person's reaction. */
  private static final double WARNING = 0.35;

  /** Metres beyond the plot at which a pass is over. */
  private static final double TURNING = 25;

  final Plot plot;
  final double swath;

  /** 1 while the booms are open. */
  final Variable open;

  private final Lanes lanes;
  private final Hopper hopper;
  private final int flagModel;
  private final double needed;
  private final double tank;
  private final double best;
  private final List<Handle> flags;
  private final Variable inside;
  private final Variable coverageBefore;
  private final Variable wasting;
  private final Vector3d point = new Vector3d();
  private final Vector3d travel = new Vector3d();

  Spray(Table table, Script script, FarmModels models, FlightModels fleet, Hedges hedges) {
    plot = new Plot(table, script);
    swath = table.quantity("swath", Dimension.LENGTH, 8, 100, 34);
    needed = table.number("needed", 0.05, 0.95, 0.75);
    tank = table.number("tank", 1, 20, 4) * plot.length * plot.width;
    best = table.quantity("below", Dimension.LENGTH, 3, 100, 12);
    lanes = new Lanes(table, script, plot, swath, fleet, hedges);
    hopper = script.shared(Hopper.class, () -> new Hopper(script));
    flagModel = models.flag;
    flags = Stream.generate(script::handle).limit(4).toList();
    open = script.variable();
    inside = script.variable();
    coverageBefore = script.variable();
    wasting = script.variable();
  }

  /** The metres to the right of the plot's centre at which the next pass should run. */
  double line() {
    return lanes.line();
  }

  @Override
  public void prepare(Run run) {
    hopper.capacity.add(tank);
    hopper.sown.add(plot.sownCells * plot.cell * plot.cell);
    hopper.left.set(1);
    run.weigh(tank * RATE);
  }

  @Override
  public void start(Run run) {
    flags.forEach(flag -> flag.set(Props.stand(run, plot.centre, flagModel)));
    choose(run);
  }

  @Override
  public void stop(Run run) {
    open.set(0);
    flags.forEach(flag -> run.world().despawn(flag.get()));
  }

  private void choose(Run run) {
    lanes.choose();
    for (int i = 0; i < flags.size(); i++) {
      double ahead = (i < 2 ? -0.5 : 0.5) * plot.length;
      Spot at = plot.centre.moved(ahead, lanes.line() + (i % 2 - 0.5) * swath, 0);
      double ground = run.world().resource(Landscape.class).terrain().height(at.x(), at.z());
      run.world().set(flags.get(i).get(), Pose.POSITION, at.x(), ground, at.z());
    }
  }

  @Override
  public boolean tick(Run run) {
    boolean held = run.world().resource(Input.class).held(MissionActions.RELEASE);
    open.set(held && !run.onGround() && hopper.left.get() > 0 ? 1 : 0);
    if (open.get() != 0) {
      spray(run);
    } else {
      wasting.set(0);
    }
    boolean over = plot.holds(run.position(), TURNING);
    if (inside.get() != 0 && !over) {
      endPass(run);
    }
    inside.set(over ? 1 : 0);
    lanes.watch(run);
    boolean enough = plot.coverage() >= needed;
    if (!enough && hopper.left.get() == 0) {
      run.fail("failure.spray");
    }
    show(run, over);
    return enough && !over;
  }

  private void spray(Run run) {
    double height = run.get(Instruments.HEIGHT);
    double share = Ramp.between(height, ALL_LOST * best, best);
    run.position().sub(run.previous(), travel).y = 0;
    int before = plot.treatedCells();
    double good = plot.settle(landing(run, 0), travel, swath, share);
    double sprayed = swath * travel.length();
    hopper.count(sprayed, good, (plot.treatedCells() - before) * plot.cell * plot.cell);
    run.weigh(-sprayed * RATE);
    boolean off = !plot.holds(point, swath / 2);
    boolean patient = wasting.get() < PATIENCE;
    wasting.set(off || share < Plot.ENOUGH ? wasting.get() + run.dt() : 0);
    if (patient && wasting.get() >= PATIENCE) {
      run.tell(off ? "notice.spray-off-field" : "notice.spray-high", Radio.Tone.BAD);
      (off ? hopper.onOffField : hopper.onTooHigh).raise();
    }
  }

  /** Where spray that left in so many seconds would come down. */
  private Vector3d landing(Run run, double seconds) {
    double falling = Math.min(run.get(Instruments.HEIGHT), ALL_LOST * best) / SETTLING;
    Vector3dc wind = run.world().resource(Wind.class).velocity();
    return point.set(run.position()).fma(seconds, run.velocity()).fma(falling, wind);
  }

  private void endPass(Run run) {
    if (plot.coverage() > coverageBefore.get()) {
      coverageBefore.set(plot.coverage());
      hopper.onPass.raise();
      run.tell("notice.sprayed", Radio.Tone.GOOD, 100 * plot.coverage());
      choose(run);
    }
  }

  private void show(Run run, boolean over) {
    Objective objective = run.objective().task("step.spray");
    objective.gauge("gauge.coverage", plot.coverage(), false);
    objective.gauge("gauge.spray", hopper.left.get(), hopper.left.get() < 0.2);
    objective.goal(lanes.end(over && lanes.facing(run)), 0);
    if (plot.holds(landing(run, WARNING), 0)) {
      boolean high = run.get(Instruments.HEIGHT) > best * (1 + ALL_LOST) / 2;
      if (high || open.get() == 0) {
        objective.prompt(high ? "prompt.spray-lower" : "prompt.spray");
      }
    }
  }

  @Override
  public void guide(Run run, Guide guide) {
    boolean lined = lanes.lead(run, guide, SETTLING);
    if (lined && plot.holds(landing(run, guide.lag()), plot.cell)) {
      guide.press(MissionActions.RELEASE);
    }
  }
}
