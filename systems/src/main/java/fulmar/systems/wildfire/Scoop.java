package fulmar.systems.wildfire;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Terrain;
import fulmar.systems.airdrop.internal.Props;
import fulmar.systems.airdrop.internal.RunIn;
import fulmar.systems.body.Motion;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.pilot.Guide;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * The step of skimming any open water to fill the tanks. In the sequence it is done when they are
 * full. Beside it, it leads back to its lane whenever they are empty.
 */
final class Scoop implements Step {
  /** Metres below the hull that the probes reach, and the metres a second that they need. */
  private static final double PROBES = 1;

  private static final double SLOWEST = 15;

  /** The share of the tanks with which it may as well leave the water. */
  private static final double ENOUGH = 0.6;

  /** The share of the water's momentum that the aircraft pays for. The probes' ducts save some. */
  private static final double RAM_DRAG = 0.5;

  // The buoyed lane, in metres.
  private static final double LENGTH = 600;
  private static final double WIDTH = 110;
  private static final double BUOYS_APART = 100;

  /** Metres of height from which the player is talked down. */
  private static final double LOW = 45;

  // A pilot comes down in so many seconds, within these gradients, and skims at this throttle.
  private static final double SETTLING = 3.2;
  private static final double GENTLEST = 0.018;
  private static final double STEEPEST = 0.12;
  private static final double SKIMMING = 0.85;

  /**
   * Metres of water that it wants under and ahead of it, and the cosine that counts as straight.
   */
  private static final double ROOM = 120;

  private static final double STRAIGHT = 0.94;

  private final Spot lane;
  private final Terrain terrain;
  final Tanks tanks;
  private final double capacity;
  private final double seconds;
  private final boolean once;
  private final int buoy;
  private final RunIn runIn;
  private final Measure scoops;
  private final Signal onFull;
  private final Vector3f force = new Vector3f();

  Scoop(Table table, Script script, FlightModels fleet, int buoy) {
    this.buoy = buoy;
    terrain = script.landscape().terrain();
    lane = script.place(table, "at");
    for (double ahead = 0; ahead <= LENGTH; ahead += BUOYS_APART) {
      if (!isWater(lane.x() + ahead * lane.east(), lane.z() + ahead * lane.south())) {
        throw table.problem(
            "at", "a lane needs " + (int) LENGTH + " m of water ahead of its place");
      }
    }
    capacity = table.quantity("capacity", Dimension.MASS, 1, 100_000, 4000);
    seconds = table.quantity("fills_in", Dimension.TIME, 1, 120, 7);
    once = script.inSequence();
    runIn = new RunIn(table, script, fleet, 0);
    tanks = Tanks.of(script);
    scoops = script.measure("scoops", Measure.Unit.COUNT);
    onFull = script.signal("scooped");
  }

  static Model buoy() {
    var mesh = new MeshBuilder().color(Color.srgb(0xFF6A14)).sphere(new Vector3f(), 1.7f, 14);
    mesh.cylinder(new Vector3f(), 1.4f, new Vector3f(0, 5.5f, 0), 0.4f, 14);
    mesh.color(Color.grey(0.8f)).sphere(new Vector3f(0, 5.8f, 0), 0.9f, 10);
    return Model.of("lane-buoy", mesh.build(), Material.glow(Color.WHITE, 0.5f));
  }

  private boolean isWater(double x, double z) {
    return terrain.height(x, z) < -PROBES;
  }

  @Override
  public void prepare(Run run) {
    tanks.capacity.set(capacity);
    for (double ahead = 0; ahead <= LENGTH; ahead += BUOYS_APART) {
      Props.stand(run, lane.moved(ahead, -WIDTH / 2, 0), buoy);
      Props.stand(run, lane.moved(ahead, WIDTH / 2, 0), buoy);
    }
  }

  @Override
  public void stop(Run run) {
    tanks.flow.set(0);
  }

  @Override
  public boolean tick(Run run) {
    Vector3dc at = run.position();
    double height = run.get(Instruments.HEIGHT);
    boolean overWater = isWater(at.x(), at.z());
    boolean fast = run.velocity().length() > SLOWEST;
    boolean skimming = overWater && fast && height < PROBES;
    tanks.flow.set(0);
    if (skimming && tanks.level.get() < 1) {
      double taken = tanks.change(run, run.dt() / seconds);
      run.world().get(run.aircraft(), Motion.FORCE, force);
      force.fma((float) (-RAM_DRAG * taken / run.dt()), run.velocity());
      run.world().set(run.aircraft(), Motion.FORCE, force);
    }
    boolean full = tanks.level.get() >= (height > LOW / 4 ? ENOUGH : 1);
    if (tanks.charged.get() == 0 && full) {
      tanks.charged.set(1);
      scoops.add(1);
      onFull.raise();
      run.tell("notice.scooped", Radio.Tone.GOOD, 100 * tanks.level.get());
    }
    Objective objective = run.objective().gauge("gauge.water", tanks.level.get(), false);
    if (tanks.charged.get() == 0) {
      objective.task("step.scoop");
      if (height > LOW / 4 || !overWater) {
        objective.goal(lane, 0);
      }
      if (overWater && height < LOW) {
        objective.prompt(advice(run, skimming, fast));
      }
    } else if (run.get(Instruments.ON_WATER) != 0) {
      objective.prompt("prompt.scoop-leave");
    }
    return once && tanks.charged.get() != 0;
  }

  private static String advice(Run run, boolean skimming, boolean fast) {
    if (run.get(Aircraft.GEAR_POSITION) > 0.5 && !run.onGround()) {
      return "prompt.scoop-gear";
    }
    return skimming ? "prompt.scoop-hold" : fast ? "prompt.scoop-down" : "prompt.scoop-faster";
  }

  @Override
  public void guide(Run run, Guide guide) {
    if (tanks.charged.get() != 0) {
      return;
    }
    if (run.get(Instruments.ON_WATER) != 0) {
      guide.stop().throttle(SKIMMING).hold(FlyingActions.BRAKES, 0);
      return;
    }
    Vector3dc at = run.position();
    boolean inbound = runIn.lead(run, guide, lane, 0, LOW / 2, 2 * LENGTH);
    boolean clear = inbound && RunIn.facing(run, lane) > STRAIGHT;
    for (double ahead = 0; ahead <= LENGTH + ROOM && clear; ahead += ROOM) {
      clear = isWater(at.x() + ahead * lane.east(), at.z() + ahead * lane.south());
    }
    double height = run.get(Instruments.HEIGHT);
    double toGo = -RunIn.along(lane, at);
    if (clear && toGo < LENGTH / 2 + height / STEEPEST) {
      double gradient = height / (SETTLING * (1 + guide.lag()) * run.velocity().length());
      // Near the water it flies straight on, for a wing tip that dips would dig in.
      double aside = height < LOW / 2 ? 0 : RunIn.across(lane, at);
      guide.follow(
          at.x() + aside * lane.south(),
          at.y(),
          at.z() - aside * lane.east(),
          lane.heading(),
          -Ramp.clamp(gradient, GENTLEST, STEEPEST));
    }
  }
}
