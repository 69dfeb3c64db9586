package fulmar.systems.course;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.ecs.World;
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
import fulmar.systems.present.Visible;
import java.util.ArrayList;
import java.util.List;

/** The step of flying through rings in order. One that is missed is left behind. */
final class Rings implements Step {
  private static final double USUAL_RADIUS = 30;

  private final RingModels models;
  private final List<Gate> gates = new ArrayList<>();
  private final List<Spot> centres = new ArrayList<>();
  private final List<Handle> seen = new ArrayList<>();
  private final int mostMissed;
  private final double speed;
  private final Variable next;
  private final Variable missedHere;
  private final Measure passed;
  private final Measure missed;
  private final Signal onPass;
  private final Signal onMiss;

  Rings(Table table, Script script, RingModels models) {
    this.models = models;
    List<Table> rings = table.tables("rings");
    if (rings.isEmpty()) {
      throw table.problem("rings", "give a list of at least one place");
    }
    double radius = radius(table, USUAL_RADIUS);
    List<Spot> spots = script.places(table, "rings");
    for (int i = 0; i < spots.size(); i++) {
      boolean turned = rings.get(i).has("heading") || spots.size() == 1;
      centres.add(turned ? spots.get(i) : spots.get(i).facing(wayThrough(spots, i)));
      gates.add(Gate.at(centres.get(i), radius(rings.get(i), radius)));
      seen.add(script.handle());
    }
    int needed = table.integer("needed", 0);
    if (needed < 0 || needed > gates.size()) {
      throw table.problem("needed", "give from 0 to " + gates.size() + ", the number of rings");
    }
    mostMissed = gates.size() - needed;
    speed = script.speed(table);
    next = script.variable();
    missedHere = script.variable();
    passed = script.measure("rings", Measure.Unit.COUNT);
    missed = script.measure("rings-missed", Measure.Unit.COUNT);
    onPass = script.signal("ring");
    onMiss = script.signal("ring-missed");
  }

  private static double radius(Table table, double fallback) {
    return table.quantity("radius", Dimension.LENGTH, 2, 500, fallback);
  }

  /** Halfway between the way in and the way out. */
  private static double wayThrough(List<Spot> spots, int i) {
    int from = Math.max(0, i - 1);
    int to = Math.min(i, spots.size() - 2);
    double in = spots.get(from).bearing(spots.get(from + 1));
    return in + Trig.wrap(spots.get(to).bearing(spots.get(to + 1)) - in) / 2;
  }

  @Override
  public void start(Run run) {
    next.set(0);
    missedHere.set(0);
    for (int i = 0; i < gates.size(); i++) {
      seen.get(i).set(run.spawnForStep(RingModels.PREFAB));
      RingModels.place(run.world(), seen.get(i).get(), gates.get(i));
    }
    show(run.world());
  }

  @Override
  public boolean tick(Run run) {
    Gate.Crossing crossing = gates.get(next.count()).cross(run.previous(), run.position());
    if (crossing != Gate.Crossing.NONE) {
      judge(run, crossing == Gate.Crossing.THROUGH);
      next.add(1);
      show(run.world());
    }
    if (next.count() == gates.size()) {
      return true;
    }
    Objective objective = run.objective().task("step.rings").progress(next.count(), gates.size());
    objective.goal(centres.get(next.count()), gates.get(next.count()).radius());
    for (int i = next.count() + 1; i < centres.size(); i++) {
      objective.pin(centres.get(i).x(), centres.get(i).y(), centres.get(i).z());
    }
    return false;
  }

  private void judge(Run run, boolean through) {
    if (through) {
      passed.add(1);
      onPass.raise();
      run.tell("notice.ring", Radio.Tone.GOOD);
      return;
    }
    missed.add(1);
    missedHere.add(1);
    onMiss.raise();
    run.tell("notice.ring-missed", Radio.Tone.BAD);
    if (missedHere.count() > mostMissed) {
      run.fail("failure.rings");
    }
  }

  List<Spot> centres() {
    return centres;
  }

  /** How many rings are behind, whether passed or missed. */
  int behind() {
    return next.count();
  }

  private void show(World world) {
    for (int i = 0; i < seen.size(); i++) {
      world.set(seen.get(i).get(), Visible.MODEL, models.modelFor(i - next.count()));
    }
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.follow(centres).speed(speed);
  }
}
