package fulmar.systems.formation;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.ecs.Entity;
import fulmar.ecs.World;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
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
import fulmar.systems.present.Emitter;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The step of holding a slot on another aircraft, until that has flown its route. */
final class Follow implements Step {
  /** Metres of height from which the leader joins. */
  private static final double JOINING = 50;

  /** Metres by which the slot is lower, so that the leader is seen against the sky. */
  private static final double STEP_DOWN = 4;

  /** Seconds at the start that are not judged. */
  private static final double SETTLING = 6;

  /** Seconds along the route to the point that the leader flies at. */
  private static final double LOOK_AHEAD = 9;

  // The leader makes room: metres a second for each metre that the wingman is ahead, and at most.
  private static final double COURTESY = 0.09;
  private static final double MOST_COURTESY = 12;

  // Metres from the slot at which the leader is being lost, and the seconds that it takes.
  private static final double LOST = 600;
  private static final double LOST_SECONDS = 12;

  /** Seconds out of the slot after which that is an event. */
  private static final double ADRIFT_SECONDS = 6;

  /** Seconds in which a player's present drift is taken to go on, when giving advice. */
  private static final double FORESIGHT = 2;

  /** The multiple of the stall speed at which it is flown, unless the file says. */
  private static final double USUAL_SPEED = 2.1;

  private final int slotModel;
  private final Id type;
  private final List<Spot> route;
  private final List<Spot> leaves;
  private final double right;
  private final double behind;
  private final double within;
  private final double speed;
  private final int smoke;
  private final Handle leader;
  private final Handle slot;
  private final Variable leg;
  private final Variable flown;
  private final Variable held;
  private final Variable out;
  private final Variable lost;
  private final Measure share;
  private final Signal adrift;
  private final Signal steady;

  // The slot as last measured: where it is and how it moves, and the leader's track.
  private final Vector3d at = new Vector3d();
  private final Vector3f pace = new Vector3f();
  private final Quaternionf attitude = new Quaternionf();
  private double track;

  // The player's place and motion against it: x is to the right, y up and z ahead.
  private final Vector3d off = new Vector3d();
  private final Vector3d drift = new Vector3d();

  Follow(Table table, Script script, int slotModel, Particles particles) {
    this.slotModel = slotModel;
    String mod = script.spec().id().mod();
    type =
        table.has("aircraft")
            ? table.reference("aircraft", script.content().aircraft(), mod)
            : script.spec().aircraft();
    route = script.places(table, "route");
    if (route.size() < 2) {
      throw table.problem("route", "give a list of at least two places for the leader to fly by");
    }
    leaves = table.has("leaves") ? List.of(script.place(table, "leaves")) : List.of();
    right = table.quantity("right", Dimension.LENGTH, -500, 500, 24);
    behind = table.quantity("behind", Dimension.LENGTH, 0, 1000, 38);
    within = table.quantity("within", Dimension.LENGTH, 2, 200, 14);
    if (Math.abs(right) < within && behind < Slot.LENGTH * within) {
      throw table.problem("within", "the leader would be inside the slot: give less");
    }
    speed = table.quantity("speed", Dimension.SPEED, 10, 400, Double.NaN);
    smoke =
        table.has("smoke")
            ? particles.kinds().indexOf(table.reference("smoke", particles.kinds(), mod))
            : -1;
    leader = script.handle();
    slot = script.handle();
    leg = script.variable();
    flown = script.variable();
    held = script.variable();
    out = script.variable();
    lost = script.variable();
    share = script.measure("formation", Measure.Unit.SHARE);
    adrift = script.signal("adrift");
    steady = script.signal("in-slot");
  }

  @Override
  public void start(Run run) {
    leader.set(Entity.NONE);
    leg.set(1);
    flown.set(0);
    held.set(0);
    out.set(1);
    lost.set(0);
    join(run);
  }

  /** The leader appears a little further ahead than the slot would have it. */
  private void join(Run run) {
    if (run.get(Instruments.HEIGHT) < JOINING) {
      return;
    }
    World world = run.world();
    Vector3dc own = run.position();
    Spot there =
        new Spot(own.x(), own.y(), own.z(), run.get(Instruments.HEADING))
            .moved(behind + 2.5 * within, -right, STEP_DOWN);
    Start start = Start.aloft(there.x(), there.y(), there.z(), there.heading());
    long aircraft = world.resource(Fleet.class).spawn(world, type, start);
    run.adopt(aircraft);
    leader.set(aircraft);
    world.add(aircraft, Leader.LEADER);
    if (smoke >= 0) {
      world.add(aircraft, Emitter.EMITTER);
      world.set(aircraft, Emitter.KIND, smoke);
    }
    slot.set(run.spawnForStep(Slot.PREFAB));
    world.set(slot.get(), Visible.MODEL, slotModel);
    world.set(slot.get(), Visible.SCALE, (float) within);
    measure(run);
    mark(world, false);
    lead(world);
  }

  @Override
  public boolean tick(Run run) {
    World world = run.world();
    if (leader.get() == Entity.NONE) {
      run.objective().task("formation.join");
      join(run);
      return false;
    }
    if (!world.isAlive(leader.get()) || world.has(leader.get(), Aircraft.CRASHED)) {
      run.fail("failure.leader-down");
      return false;
    }
    measure(run);
    boolean in =
        Math.abs(off.x) < within
            && Math.abs(off.y) < Slot.HEIGHT * within
            && Math.abs(off.z) < Slot.LENGTH * within;
    mark(world, in);
    judge(run, in);
    Objective objective = run.objective().task("formation.task");
    objective.gauge("formation.held", share.get(), !in && flown.get() > SETTLING);
    if (!in) {
      objective.prompt(advice());
    }
    if (off.length() > 4 * within) {
      objective.goal(at.x, at.y, at.z, within);
    }
    return lead(world);
  }

  private void measure(Run run) {
    World world = run.world();
    world.get(leader.get(), Motion.VELOCITY, pace);
    track = Trig.atan2(pace.x, -pace.z);
    double east = Trig.sin(track);
    double south = -Trig.cos(track);
    world.get(leader.get(), Pose.POSITION, at);
    at.add(-behind * east - right * south, -STEP_DOWN, right * east - behind * south);
    run.position().sub(at, off);
    drift.set(run.velocity()).sub(pace);
    off.set(off.z * east - off.x * south, off.y, off.x * east + off.z * south);
    drift.set(drift.z * east - drift.x * south, drift.y, drift.x * east + drift.z * south);
  }

  private void mark(World world, boolean in) {
    attitude.set(0, (float) Trig.sin(-track / 2), 0, (float) Trig.cos(track / 2));
    world.set(slot.get(), Pose.POSITION, at);
    world.set(slot.get(), Pose.ORIENTATION, attitude);
    world.set(slot.get(), Slot.HELD, in ? 1 : 0);
  }

  private void judge(Run run, boolean in) {
    flown.add(run.dt());
    if (flown.get() > SETTLING) {
      held.add(in ? run.dt() : 0);
      share.set(Math.min(1, held.get() / (flown.get() - SETTLING)));
    }
    if (in && out.get() > 1) {
      steady.raise();
      run.tell("formation.in-slot", Radio.Tone.GOOD);
    }
    if (!in && out.get() < ADRIFT_SECONDS && out.get() + run.dt() >= ADRIFT_SECONDS) {
      adrift.raise();
    }
    out.set(in ? 0 : out.get() + run.dt());
    lost.set(off.length() > LOST ? lost.get() + run.dt() : 0);
    if (lost.get() > LOST_SECONDS) {
      run.fail("failure.leader-lost");
    } else if (lost.get() > 0) {
      run.objective().countdown(LOST_SECONDS - lost.get());
    }
  }

  /** Names the worst error that the player is not already making good. */
  private String advice() {
    double across = off.x + FORESIGHT * drift.x;
    double up = (off.y + FORESIGHT * drift.y) / Slot.HEIGHT;
    double ahead = (off.z + FORESIGHT * drift.z) / Slot.LENGTH;
    double worst = Math.max(Math.abs(ahead), Math.max(Math.abs(across), Math.abs(up)));
    if (worst < within) {
      return "";
    } else if (Math.abs(across) >= worst) {
      return across > 0 ? "formation.left" : "formation.right";
    } else if (Math.abs(up) >= worst) {
      return up > 0 ? "formation.down" : "formation.up";
    }
    return ahead > 0 ? "formation.slower" : "formation.faster";
  }

  /** Moves the leader's target on, and returns whether the route is behind it. */
  private boolean lead(World world) {
    world.get(leader.get(), Pose.POSITION, at);
    Spot from = route.get(leg.count() - 1);
    Spot to = route.get(leg.count());
    double length = from.distance(to.x(), to.z()) + 1;
    double along =
        ((at.x - from.x()) * (to.x() - from.x()) + (at.z - from.z()) * (to.z() - from.z()))
            / length;
    double ahead = (along + LOOK_AHEAD * pace.length()) / length;
    if (ahead > 1 && leg.count() < route.size() - 1) {
      leg.add(1);
      return lead(world);
    }
    world.set(
        leader.get(),
        Leader.TARGET,
        from.x() + ahead * (to.x() - from.x()),
        from.y() + Math.clamp(ahead, 0, 1) * (to.y() - from.y()),
        from.z() + ahead * (to.z() - from.z()));
    double room = Ramp.limit(COURTESY * off.z, MOST_COURTESY);
    world.set(leader.get(), Leader.SPEED, (float) (cruise(world) + room));
    return along > length;
  }

  private double cruise(World world) {
    int index = world.get(leader.get(), Aircraft.TYPE);
    double stall = world.resource(FlightModels.class).get(index).cleanStallSpeed();
    return Double.isNaN(speed) ? USUAL_SPEED * stall : speed;
  }

  @Override
  public void stop(Run run) {
    World world = run.world();
    if (leader.get() != Entity.NONE && world.isAlive(leader.get())) {
      Spot to = leaves.isEmpty() ? route.getLast() : leaves.getFirst();
      world.set(leader.get(), Leader.TARGET, to.x(), to.y(), to.z());
      world.set(leader.get(), Leader.SPEED, (float) cruise(world));
    }
  }

  @Override
  public void guide(Run run, Guide guide) {
    World world = run.world();
    if (leader.get() == Entity.NONE) {
      guide.flyTo(route.getFirst().x(), route.getFirst().y(), route.getFirst().z());
      return;
    }
    measure(run);
    // Seconds in which an error is made good: a pilot who is late must be gentle.
    double seconds = 2.5 + 5 * guide.lag();
    double closing = Ramp.limit(-off.x / seconds, within) - drift.x;
    world.get(leader.get(), Pose.ORIENTATION, attitude);
    double bank = Trig.asin(-2 * (attitude.x * attitude.y + attitude.w * attitude.z));
    double climb = pace.y + Ramp.limit(-off.y / seconds, within / 2);
    guide
        .steer(
            Ramp.limit(bank + 3 * closing / (seconds * Atmosphere.GRAVITY), 1),
            climb / pace.length())
        .speed(
            world.get(leader.get(), Instruments.AIRSPEED)
                + Ramp.limit(-off.z / (3 * seconds), MOST_COURTESY));
  }
}
