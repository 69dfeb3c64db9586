package fulmar.systems.navy;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Terrain;
import fulmar.ecs.World;
import fulmar.systems.flight.Instruments;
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
import fulmar.systems.present.Visible;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;

/**
 * The step of overflying marks under a radar's ceiling. Above it the radar gathers a lock, which
 * fails the mission; below, the lock fades.
 */
final class LowLevel implements Step {
  /** Metres a second at which the ceiling comes down to a lower leg's. */
  private static final double LOWERING = 7;

  /** Metres above the first leg's ceiling, or the aircraft, from which it comes down. */
  private static final double GRACE = 110;

  /** How much longer a lock takes to fade than to gather. */
  private static final double FADING = 2;

  /** The radii from a mark within which going past it is told as a miss. */
  private static final double NEAR = 5;

  /** The share of the ceiling at which a pilot flies. */
  private static final double UNDER = 0.55;

  // Multiples of the stall speed: among the marks, and on a long straight.
  private static final double TURNING_SPEED = 2.5;
  private static final double DASHING_SPEED = 3.7;

  /** The multiple of the stall speed that a pilot gives up there, for each second of being late. */
  private static final double CAUTION = 1.2;

  /** Metres from the next mark beyond which the way is long. */
  private static final double LONG = 3200;

  private record Mark(Spot spot, double ceiling, Handle raft) {}

  private final int netModel;
  private final int raftModel;
  private final int flare;
  private final List<Mark> marks = new ArrayList<>();
  private final double radius;
  private final double lockSeconds;
  private final Handle net;
  private final Variable next;
  private final Variable ceiling;
  private final Variable lock;
  private final Variable closing;
  private final Measure exposure;
  private final Measure passed;
  private final Signal onMark;
  private final Signal onPainted;

  LowLevel(Table table, Script script, int netModel, int raftModel, int flare) {
    this.netModel = netModel;
    this.raftModel = raftModel;
    this.flare = flare;
    Terrain terrain = script.landscape().terrain();
    double usual = ceiling(table, 100);
    for (Table mark : table.tables("marks")) {
      Spot spot = script.place(mark);
      double ground = Math.max(0, terrain.height(spot.x(), spot.z()));
      double top = ceiling(mark, usual);
      if (top < ground + Beacons.MAST) {
        throw mark.problem("ceiling", "it is above the sea, and leaves no room over this mark");
      }
      marks.add(new Mark(spot.moved(0, 0, ground - spot.y()), top, script.handle()));
    }
    if (marks.isEmpty()) {
      throw table.problem("marks", "give a list of at least one place");
    }
    radius = table.quantity("radius", Dimension.LENGTH, 10, 2000, 150);
    lockSeconds = table.quantity("lock", Dimension.TIME, 0.1, 600, 8);
    net = script.handle();
    next = script.variable();
    ceiling = script.variable();
    lock = script.variable();
    closing = script.variable();
    exposure = script.measure("exposure", Measure.Unit.TIME);
    passed = script.measure("marks", Measure.Unit.COUNT);
    onMark = script.signal("mark-passed");
    onPainted = script.signal("painted");
  }

  private static double ceiling(Table table, double fallback) {
    return table.quantity("ceiling", Dimension.LENGTH, 10, 5000, fallback);
  }

  @Override
  public void start(Run run) {
    next.set(0);
    lock.set(0);
    closing.set(0);
    ceiling.set(Math.max(marks.getFirst().ceiling, run.position().y()) + GRACE);
    net.set(run.spawnForStep(RadarNet.PREFAB));
    run.world().set(net.get(), Visible.MODEL, netModel);
    for (Mark mark : marks) {
      mark.raft.set(Beacons.moor(run, mark.spot, raftModel, flare));
    }
    light(run.world());
  }

  /** The next mark and the one after it smoke. */
  private void light(World world) {
    for (int i = 0; i < marks.size(); i++) {
      int turn = i - next.count();
      world.set(marks.get(i).raft.get(), Emitter.STRENGTH, turn == 0 || turn == 1 ? 1f : 0f);
    }
  }

  @Override
  public boolean tick(Run run) {
    Mark mark = marks.get(next.count());
    ceiling.set(Math.max(mark.ceiling, ceiling.get() - LOWERING * run.dt()));
    boolean above = run.get(Instruments.ALTITUDE) > ceiling.get();
    watch(run, above);
    RadarNet.spread(run, net.get(), ceiling.get(), above ? lock.get() : 0);
    if (overflies(run, mark.spot)) {
      next.add(1);
      passed.add(1);
      onMark.raise();
      if (next.count() == marks.size()) {
        run.tell("navy.run-done", Radio.Tone.GOOD);
        return true;
      }
      light(run.world());
      double lower = marks.get(next.count()).ceiling;
      run.tellLength(lower < mark.ceiling ? "navy.lower" : "navy.mark", Radio.Tone.GOOD, lower);
    }
    lead(run, above);
    return false;
  }

  private void watch(Run run, boolean above) {
    if (above && lock.get() == 0) {
      onPainted.raise();
    }
    exposure.add(above ? run.dt() : 0);
    lock.set(Math.max(0, lock.get() + (above ? 1 : -1 / FADING) * run.dt() / lockSeconds));
    if (lock.get() >= 1) {
      run.fail("failure.radar");
    }
  }

  private boolean overflies(Run run, Spot spot) {
    double distance = spot.distance(run.position().x(), run.position().z());
    boolean nearing = distance < spot.distance(run.previous().x(), run.previous().z());
    if (closing.get() != 0 && !nearing && distance < NEAR * radius) {
      run.tell("navy.mark-missed", Radio.Tone.BAD);
    }
    // The radius is far more than any aircraft flies in a tick.
    closing.set(nearing && distance > radius ? 1 : 0);
    return distance <= radius;
  }

  private void lead(Run run, boolean above) {
    Spot to = marks.get(next.count()).spot;
    Objective objective = run.objective().task("navy.low-level");
    objective.progress(next.count(), marks.size()).goal(to.x(), to.y() + Beacons.MAST, to.z(), 0);
    for (int i = next.count() + 1; i < marks.size(); i++) {
      objective.pin(marks.get(i).spot.x(), marks.get(i).spot.y(), marks.get(i).spot.z());
    }
    double altitude = run.get(Instruments.ALTITUDE);
    boolean rising = altitude + 2 * run.get(Instruments.CLIMB) > marks.get(next.count()).ceiling;
    objective.gauge("navy.height", altitude / ceiling.get(), rising);
    objective.gauge("navy.lock", lock.get(), above);
    if (above || rising) {
      objective.prompt(above ? "navy.painted" : "navy.descend");
    }
  }

  @Override
  public void guide(Run run, Guide guide) {
    Mark mark = marks.get(next.count());
    Vector3dc at = run.position();
    double distance = mark.spot.distance(at.x(), at.z());
    double bearing = Trig.atan2(mark.spot.x() - at.x(), at.z() - mark.spot.z());
    double turn = Turning.turn(run, bearing);
    // A mark inside the tightest turn is reached only by flying on first.
    boolean inside = distance + radius < 2 * Turning.radius(run, guide) * Math.abs(Trig.sin(turn));
    double ground = mark.spot.y();
    double altitude = ground + UNDER * (mark.ceiling - ground);
    Turning.steer(run, guide, inside ? bearing - turn : bearing, altitude);
    boolean straight = distance > LONG && Math.abs(turn) < 0.5;
    double multiple = straight ? DASHING_SPEED : TURNING_SPEED - CAUTION * guide.lag();
    guide.speed(multiple * Turning.stall(run));
  }
}
