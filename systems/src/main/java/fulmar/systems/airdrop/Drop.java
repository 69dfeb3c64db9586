package fulmar.systems.airdrop;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.ecs.Entity;
import fulmar.ecs.World;
import fulmar.systems.airdrop.internal.Aim;
import fulmar.systems.airdrop.internal.Fall;
import fulmar.systems.airdrop.internal.RunIn;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Input;
import fulmar.systems.present.Models;
import fulmar.systems.present.Visible;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** The step of landing a parcel, or a stick of pallets, on a target. */
final class Drop implements Step, Aim.Source {
  /** The share of a target's radius that is its bullseye. */
  static final double BULLSEYE = 0.4;

  private static final int LONGEST_STICK = 8;

  /** Seconds between the loads of a stick. */
  private static final double INTERVAL = 0.4;

  /** Metres from the target within which the sight is shown, and a load can be let go. */
  private static final double RANGE = 1800;

  /** Seconds that the bots fly straight before a drop. */
  private static final double RUN_IN = 12;

  final Target target;
  final Cargo cargo;
  private final LoadModels models;
  private final Manifest manifest;
  private final int needed;
  private final int spares;
  private final double mass;
  private final double height;
  private final Fall fall;
  private final Aim aim;
  private final RunIn runIn;
  private final List<Handle> stick;

  /** How many of the stick have left, and the seconds since the first did. */
  private final Variable away;

  private final Variable clock;
  private final Variable landedHere;
  private final Vector3d point = new Vector3d();
  private final Vector3d middle = new Vector3d();
  private final Quaternionf attitude = new Quaternionf();

  Drop(Table table, Script script, LoadModels models, Models registry, FlightModels fleet) {
    this.models = models;
    manifest = script.shared(Manifest.class, () -> new Manifest(script));
    cargo = table.choice("load", Cargo.PARCEL);
    target = new Target(table, script, cargo.radius, registry);
    int count = within(table, "stick", 1, LONGEST_STICK, 1);
    stick = Stream.generate(script::handle).limit(count).toList();
    needed = within(table, "needed", 1, count, Math.ceilDiv(count, 2));
    spares = within(table, "spares", 0, 20, 1);
    mass = table.quantity("mass", Dimension.MASS, 0, 20_000, cargo.mass);
    height = table.quantity("height", Dimension.LENGTH, 5, 1000, cargo.height);
    runIn = new RunIn(table, script, fleet, RUN_IN);
    fall = new Fall(script.landscape().terrain());
    aim = new Aim(script);
    away = script.variable();
    clock = script.variable();
    landedHere = script.variable();
  }

  private static int within(Table table, String key, int least, int most, int usual) {
    int value = table.integer(key, usual);
    if (value < least || value > most) {
      throw table.problem(key, "give from " + least + " to " + most + ", not " + value);
    }
    return value;
  }

  @Override
  public Aim aim() {
    return aim;
  }

  /** Whether its loads have all been delivered. */
  boolean served() {
    return landedHere.count() >= needed;
  }

  /** The middle load of those that are on their way down, or {@link Entity#NONE}. */
  long falling() {
    return away.count() == 0 ? Entity.NONE : stick.get((away.count() - 1) / 2).get();
  }

  @Override
  public void prepare(Run run) {
    manifest.loaded.add(1 + spares);
    manifest.spares.add(spares);
    run.weigh((1 + spares) * stick.size() * mass);
    target.layOut(run, models.buoys);
  }

  @Override
  public void start(Run run) {
    away.set(0);
    landedHere.set(0);
  }

  @Override
  public boolean tick(Run run) {
    aim.stow();
    if (away.count() == 0) {
      approach(run);
    } else {
      clock.add(run.dt());
      if (away.count() < stick.size() && clock.get() >= away.count() * INTERVAL) {
        letGo(run);
      } else if (away.count() == stick.size() && allDown(run.world())) {
        judge(run);
      }
    }
    String task = cargo == Cargo.PARCEL ? "step.drop-parcel" : "step.drop-pallets";
    double left = 1 - manifest.released.get() / manifest.loaded.get();
    run.objective()
        .task(away.count() > 0 && cargo == Cargo.PALLET ? "step.drop-watch" : task)
        .goal(target.spot, target.radius)
        .gauge("gauge.loads", left, manifest.spares.count() == 0);
    return served();
  }

  private void approach(Run run) {
    boolean pressed = run.world().resource(Input.class).pressed(MissionActions.RELEASE);
    Spot spot = target.spot;
    if (run.onGround() || spot.distance(run.position().x(), run.position().z()) > RANGE) {
      if (pressed) {
        run.tell("notice.drop-early", Radio.Tone.PLAIN);
      }
      return;
    }
    // The sight is for the middle of the stick.
    double delay = INTERVAL * (stick.size() - 1) / 2;
    fall.leave(run).position.fma(delay, fall.velocity);
    Vector3dc impact =
        fall.forecast(cargo.drag, run.world().resource(Wind.class).velocity(), spot.y());
    aim.take(run, impact, spot.x(), spot.z(), target.radius * (stick.size() > 1 ? 0.5 : 1));
    if (aim.onTarget()) {
      run.objective().prompt("prompt.drop");
    }
    if (pressed) {
      clock.set(0);
      manifest.released.add(1);
      manifest.height.set(Math.max(manifest.height.get(), run.position().y() - spot.y()));
      manifest.onRelease.raise();
      letGo(run);
    }
  }

  private void letGo(Run run) {
    World world = run.world();
    long load = run.spawn(Loads.PREFAB);
    world.set(load, Visible.MODEL, cargo == Cargo.PARCEL ? models.parcel : models.pallet);
    world.set(load, Loads.CARGO, cargo.code);
    world.set(load, Loads.VELOCITY, run.velocity());
    world.set(load, Pose.POSITION, point.set(run.position()).sub(0, 1, 0));
    world.set(load, Pose.ORIENTATION, world.get(run.aircraft(), Pose.ORIENTATION, attitude));
    stick.get(away.count()).set(load);
    away.add(1);
    run.weigh(-mass);
  }

  private boolean allDown(World world) {
    for (int i = 0; i < stick.size(); i++) {
      if (world.get(stick.get(i).get(), Loads.DOWN) < 0) {
        return false;
      }
    }
    return true;
  }

  private void judge(Run run) {
    int within = 0;
    middle.zero();
    for (int i = 0; i < stick.size(); i++) {
      middle.add(run.world().get(stick.get(i).get(), Loads.IMPACT, point));
      within += target.spot.distance(point.x, point.z) <= target.radius ? 1 : 0;
    }
    middle.div(stick.size());
    double error = target.spot.distance(middle.x, middle.z);
    away.set(0);
    landedHere.add(within);
    manifest.delivered.add(within);
    manifest.lost.add(stick.size() - within);
    manifest.error.add((error - manifest.error.get()) / manifest.released.get());
    if (!served()) {
      miss(run, error);
    } else if (error <= BULLSEYE * target.radius && within == stick.size()) {
      manifest.bullseyes.add(1);
      manifest.onBullseye.raise();
      run.tellLength("notice.bullseye", Radio.Tone.GOOD, error);
    } else {
      manifest.onDelivery.raise();
      if (stick.size() > 1) {
        run.tell("notice.loads-in", Radio.Tone.GOOD, within);
      } else {
        run.tellLength("notice.delivered", Radio.Tone.GOOD, error);
      }
    }
  }

  /** Says which way it went, as seen by a pilot who has flown straight on. */
  private void miss(Run run, double error) {
    Vector3fc way = run.velocity();
    middle.sub(target.spot.x(), 0, target.spot.z());
    double along = middle.x * way.x() + middle.z * way.z();
    double right = middle.z * way.x() - middle.x * way.z();
    String lengthwise = along > 0 ? "notice.drop-long" : "notice.drop-short";
    String sideways = right > 0 ? "notice.drop-right" : "notice.drop-left";
    run.tellLength(
        Math.abs(along) > Math.abs(right) ? lengthwise : sideways, Radio.Tone.BAD, error);
    manifest.onMiss.raise();
    if (manifest.spares.count() == 0) {
      run.fail("failure.loads");
    } else {
      manifest.spares.add(-1);
    }
  }

  @Override
  public void guide(Run run, Guide guide) {
    double beyond = away.count() > 0 ? Double.POSITIVE_INFINITY : 0;
    runIn.lead(
        run, guide, target.spot, -fall.drift(run, cargo.drag, target.spot, height), height, beyond);
    if (aim.onTarget() && aim.seconds() < guide.lag()) {
      guide.press(MissionActions.RELEASE);
    }
  }
}
