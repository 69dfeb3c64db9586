package fulmar.systems.race;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Terrain;
import fulmar.ecs.World;
import fulmar.systems.body.Pose;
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
import java.util.Arrays;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** The step of racing through gates. The clock runs from the first to the last. */
final class Race implements Step {
  // Metres between the pylons of a plain gate, and of one with a bonus.
  private static final double USUAL_WIDTH = 56;
  private static final double BONUS_WIDTH = 30;

  /** What a missed gate costs, as a multiple of the penalty. No short cut is to be worth it. */
  private static final double MISS_PENALTIES = 3;

  /** The multiple of the stall speed that a pilot gives up for each second of being late. */
  private static final double CAUTION = 2.6;

  /** The multiple of the stall speed that a pilot who is never late would race at. */
  private static final double FLAT_OUT = 3.2;

  private final Pylons pylons;
  private final List<Gate> gates = new ArrayList<>();
  private final List<Spot> line = new ArrayList<>();
  private final List<Pylons.Pair> pairs = new ArrayList<>();
  private final Terrain terrain;
  private final double penalty;
  private final double limit;

  /** The time to beat at each gate; empty if there is none. */
  private final double[] pars;

  private final Variable next;
  private final Handle stopwatch;
  private final Measure time;
  private final Measure faults;
  private final Measure bonuses;
  private final Signal onGate;
  private final Signal onFault;
  private final Signal onPylon;
  private final Signal onBonus;
  private final Measure passed;
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3f wing = new Vector3f();

  Race(Table table, Script script, Pylons pylons) {
    this.pylons = pylons;
    terrain = script.landscape().terrain();
    readGates(table, script);
    penalty = table.quantity("penalty", Dimension.TIME, 0, 600, 2);
    limit = table.quantity("limit", Dimension.TIME, 1, 3600, Double.POSITIVE_INFINITY);
    pars = table.has("par") ? share(table.quantity("par", Dimension.TIME, 1, 3600)) : new double[0];
    next = script.variable();
    stopwatch = script.handle();
    time = script.measure("race-time", Measure.Unit.TIME);
    passed = script.measure("gates", Measure.Unit.COUNT);
    faults = script.measure("faults", Measure.Unit.COUNT);
    bonuses = script.measure("bonuses", Measure.Unit.COUNT);
    onGate = script.signal("gate");
    onFault = script.signal("fault");
    onPylon = script.signal("pylon");
    onBonus = script.signal("bonus");
  }

  private void readGates(Table table, Script script) {
    List<Table> tables = table.tables("gates");
    if (tables.size() < 2) {
      throw table.problem("gates", "give a list of at least two places: a start and a finish");
    }
    double width = width(table, USUAL_WIDTH);
    List<Spot> spots = script.places(table, "gates");
    for (int i = 0; i < spots.size(); i++) {
      Table gate = tables.get(i);
      Spot centre = spots.get(i);
      if (centre.y() < Math.max(0, terrain.height(centre.x(), centre.z())) + 1) {
        throw gate.problem("height", "a gate is given by where the aircraft passes: add a height");
      }
      if (!gate.has("heading")) {
        Spot before = spots.get(Math.max(0, i - 1));
        centre = centre.facing(before.bearing(spots.get(Math.min(i + 1, spots.size() - 1))));
      }
      double bonus = gate.quantity("bonus", Dimension.TIME, 0, 600, 0);
      line.add(centre);
      gates.add(Gate.at(centre, width(gate, bonus > 0 ? BONUS_WIDTH : width), bonus));
      pairs.add(new Pylons.Pair(script.handle(), script.handle(), script.handle()));
    }
  }

  private static double width(Table table, double fallback) {
    return table.quantity("width", Dimension.LENGTH, 10, 300, fallback);
  }

  /** Shares a time among the gates, by their distances. */
  private double[] share(double par) {
    var along = new double[gates.size()];
    for (int i = 1; i < along.length; i++) {
      along[i] = along[i - 1] + line.get(i - 1).distance(line.get(i).x(), line.get(i).z());
    }
    double length = Math.max(1, along[along.length - 1]);
    return Arrays.stream(along).map(metres -> par * metres / length).toArray();
  }

  @Override
  public void start(Run run) {
    next.set(0);
    time.set(0);
    for (int i = 0; i < gates.size(); i++) {
      boolean end = i == 0 || i == gates.size() - 1;
      pylons.pitch(run, pairs.get(i), gates.get(i), end, terrain);
    }
    stopwatch.set(run.spawnForStep(Stopwatch.PREFAB));
    show(run.world());
  }

  @Override
  public boolean tick(Run run) {
    if (next.get() > 0) {
      time.add(run.dt());
    }
    Gate gate = gates.get(next.count());
    Gate.Crossing crossing = gate.cross(run.previous(), run.position(), reach(run));
    if (crossing != Gate.Crossing.NONE) {
      judge(run, gate, crossing);
      split(run.world());
      next.add(1);
      show(run.world());
    }
    run.world().set(stopwatch.get(), Stopwatch.SECONDS, (float) time.get());
    if (time.get() > limit) {
      run.fail("failure.time");
    }
    if (next.count() == gates.size()) {
      return true;
    }
    lead(run.objective());
    return false;
  }

  private double reach(Run run) {
    run.world().get(run.aircraft(), Pose.ORIENTATION, attitude).transformUnitPositiveX(wing);
    return run.model().spec().span() / 2 * Vector2f.length(wing.x, wing.z);
  }

  private void judge(Run run, Gate gate, Gate.Crossing crossing) {
    if (crossing == Gate.Crossing.LEFT_PYLON || crossing == Gate.Crossing.RIGHT_PYLON) {
      Pylons.burst(run.world(), pairs.get(next.count()), crossing == Gate.Crossing.LEFT_PYLON);
      onPylon.raise();
      fault(run, "race.pylon", penalty);
    } else if (crossing == Gate.Crossing.CLEAN) {
      clear(run, gate);
    } else if (gate.bonus() > 0) {
      run.tell("race.bonus-left", Radio.Tone.PLAIN);
    } else if (crossing == Gate.Crossing.HIGH) {
      fault(run, "race.high", penalty);
    } else {
      fault(run, "race.missed", MISS_PENALTIES * penalty);
    }
    passed.add(1);
    onGate.raise();
  }

  private void clear(Run run, Gate gate) {
    if (gate.bonus() > 0) {
      time.set(Math.max(0, time.get() - gate.bonus()));
      bonuses.add(1);
      onBonus.raise();
      run.tell("race.bonus", Radio.Tone.GOOD, gate.bonus());
    } else {
      run.tell(next.get() == 0 ? "race.go" : "race.clean", Radio.Tone.GOOD);
    }
  }

  private void fault(Run run, String notice, double seconds) {
    time.add(seconds);
    faults.add(1);
    onFault.raise();
    run.tell(notice, Radio.Tone.BAD, seconds);
  }

  private void split(World world) {
    if (pars.length > 0 && next.get() > 0) {
      Stopwatch.split(world, stopwatch.get(), time.get() - pars[next.count()]);
    }
  }

  private void show(World world) {
    for (int i = 0; i < pairs.size(); i++) {
      Pylons.show(world, pairs.get(i), i - next.count());
    }
  }

  private void lead(Objective objective) {
    Gate gate = gates.get(next.count());
    objective
        .task(gate.bonus() > 0 ? "race.task-bonus" : "race.task")
        .progress(next.count(), gates.size())
        .goal(gate.centre(), Gate.HEADROOM);
    for (int i = next.count() + 1; i < Math.min(line.size(), next.count() + Pylons.AHEAD); i++) {
      objective.pin(line.get(i).x(), line.get(i).y(), line.get(i).z());
    }
    if (Double.isFinite(limit)) {
      objective.countdown(limit - time.get());
    }
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.follow(line).speed((FLAT_OUT - CAUTION * guide.lag()) * run.model().cleanStallSpeed());
  }
}
