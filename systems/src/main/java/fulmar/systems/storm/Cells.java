package fulmar.systems.storm;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.ecs.Prefab;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.present.Emitter;
import fulmar.systems.weather.Weather;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** The step of keeping out of thunder cells, in which an aircraft is soon struck by lightning. */
final class Cells implements Step {
  /** An upright cylinder. */
  record Cell(Spot centre, double radius) {}

  // Metres of radius: for which the particles are sized, and of a cell that names none.
  private static final double DRAWN_RADIUS = 250;
  private static final double USUAL_RADIUS = 1000;

  // Seconds between the cells' strokes, and inside a cell before each that hits.
  private static final double STROKE_SECONDS = 2.9;
  private static final double HIT_SECONDS = 5;

  /** The seconds ahead for which the way is checked. */
  private static final double WARNING_SECONDS = 22;

  final List<Cell> all = new ArrayList<>();
  private final Prefab tower;
  private final Variable inside;
  private final Variable charge;
  private final Variable sinceStroke;
  private final Variable ahead;
  private final Measure entered;
  final Measure hits;
  private final Signal onEnter;
  private final Signal onLeave;
  private final Signal onHit;

  Cells(Table table, Script script, Prefab tower) {
    script.requireBeside(table);
    this.tower = tower;
    double radius = radius(table, USUAL_RADIUS);
    for (Table cell : table.tables("cells")) {
      all.add(new Cell(script.place(cell), radius(cell, radius)));
    }
    if (all.isEmpty()) {
      throw table.problem("cells", "give a list of at least one place");
    }
    inside = script.variable();
    charge = script.variable();
    sinceStroke = script.variable();
    ahead = script.variable();
    entered = script.measure("cells", Measure.Unit.COUNT);
    hits = script.measure("strikes", Measure.Unit.COUNT);
    onEnter = script.signal("cell-entered");
    onLeave = script.signal("cell-left");
    onHit = script.signal("struck");
  }

  private static double radius(Table table, double fallback) {
    return table.quantity("radius", Dimension.LENGTH, 200, 4000, fallback);
  }

  @Override
  public void start(Run run) {
    inside.set(0);
    for (Cell cell : all) {
      long entity = run.spawnForStep(tower);
      run.world().set(entity, Pose.POSITION, cell.centre.x(), cell.centre.y(), cell.centre.z());
      run.world().set(entity, Emitter.SCALE, (float) (cell.radius / DRAWN_RADIUS));
    }
  }

  @Override
  public boolean tick(Run run) {
    boolean within = isMetWithin(run, 0);
    if (within && inside.get() == 0) {
      entered.add(1);
      onEnter.raise();
      run.tell("notice.cell", Radio.Tone.BAD);
    } else if (!within && inside.get() != 0) {
      onLeave.raise();
    }
    inside.set(within ? 1 : 0);
    ahead.set(isMetWithin(run, WARNING_SECONDS) ? 1 : 0);
    if (threatens()) {
      run.objective().prompt(within ? "step.cells-inside" : "step.cells-ahead");
    }
    discharge(run, within);
    return false;
  }

  private void discharge(Run run, boolean within) {
    charge.set(within ? charge.get() + run.dt() : 0);
    sinceStroke.set(within ? 0 : sinceStroke.get() + run.dt());
    if (charge.get() > HIT_SECONDS) {
      charge.set(0);
      hits.add(1);
      onHit.raise();
      run.tell("notice.struck", Radio.Tone.BAD);
      run.world().resource(Weather.class).strike();
    } else if (sinceStroke.get() > STROKE_SECONDS) {
      sinceStroke.set(0);
      run.world().resource(Weather.class).strike();
    }
  }

  /** Whether the aircraft is in a cell, or would be in so many seconds of flying straight on. */
  private boolean isMetWithin(Run run, double seconds) {
    Vector3dc at = run.position();
    Vector3fc way = run.velocity();
    double squared = way.x() * way.x() + way.z() * way.z() + Double.MIN_NORMAL;
    for (int i = 0; i < all.size() && !run.onGround(); i++) {
      Spot centre = all.get(i).centre;
      double towards = (centre.x() - at.x()) * way.x() + (centre.z() - at.z()) * way.z();
      double nearest = Ramp.clamp(towards / squared, 0, seconds);
      if (centre.distance(at.x() + nearest * way.x(), at.z() + nearest * way.z())
          < all.get(i).radius) {
        return true;
      }
    }
    return false;
  }

  /** Whether one lies in the way. */
  boolean threatens() {
    return ahead.get() != 0;
  }
}
