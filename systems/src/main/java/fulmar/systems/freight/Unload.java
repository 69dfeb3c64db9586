package fulmar.systems.freight;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.ecs.Prefab;
import fulmar.systems.body.Pose;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Visible;
import java.util.List;

/** The step of stopping in a bay, where the load is winched down. */
final class Unload implements Step {
  // Metres a second.
  private static final double STOPPED = 0.4;
  private static final double ROLLING = 2.5;

  private final Cargo cargo;
  private final int bayModel;
  private final List<Spot> bay;
  private final double radius;
  private final Variable lowering;

  Unload(Table table, Script script, Looks looks) {
    cargo = Cargo.of(script);
    bayModel = looks.bay;
    bay = List.of(script.place(table, "at"));
    radius = table.quantity("radius", Dimension.LENGTH, 5, 500, 12);
    lowering = script.variable();
  }

  /** The bay is seen from the approach. */
  @Override
  public void prepare(Run run) {
    Spot at = bay.getFirst();
    long ring = run.spawn(Visible.showing(Prefab.named("fulmar:bay"), bayModel));
    run.world().set(ring, Pose.POSITION, at.x(), at.y(), at.z());
    run.world().set(ring, Visible.SCALE, (float) radius);
  }

  @Override
  public void start(Run run) {
    lowering.set(0);
  }

  @Override
  public boolean tick(Run run) {
    boolean there = run.onGround() && distance(run) < radius;
    boolean still = there && run.velocity().length() < STOPPED;
    lowering.set(still ? lowering.get() + run.dt() : 0);
    cargo.set(run, Slings.WANTED, still ? 1 : 0);
    Objective objective = run.objective().task("step.unload").goal(bay.getFirst(), 0);
    if (there && !still) {
      objective.prompt("taxi.stop");
    } else if (run.onGround()) {
      boolean rolling = run.velocity().length() > ROLLING;
      objective.advise(still ? "load.lowering" : rolling ? "taxi.steer" : "taxi.to-marker");
    }
    if (lowering.get() <= Slings.WINCHING) {
      return false;
    }
    cargo.weigh(run, 0);
    run.tell("notice.unloaded", Radio.Tone.GOOD);
    return true;
  }

  private double distance(Run run) {
    return bay.getFirst().distance(run.position().x(), run.position().z());
  }

  @Override
  public void guide(Run run, Guide guide) {
    if (distance(run) < 0.7 * radius) {
      guide.stop();
    } else {
      guide.taxi(bay);
    }
  }
}
