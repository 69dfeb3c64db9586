package fulmar.systems.seaplane;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Stand;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.systems.ground.Mooring;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.pilot.Guide;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3dc;

/**
 * The step of drifting in to a dock, slowly enough for a line to be thrown, and being made fast.
 */
final class Moor implements Step {
  /** The radius of the circle of buoys, as a share of the stand's span. A line reaches further. */
  private static final double CIRCLE = 0.6;

  /** Metres from a stand within which the hauling is over. */
  private static final double FAST = 8;

  /** Metres a second at which a line can be thrown, and the gauge's whole length. */
  private static final double THROWING_SPEED = 2;

  private static final double GAUGE_SPEED = 10;

  /** Metres a second squared by which an idling seaplane slows, at the least. */
  private static final double SLOWING = 0.3;

  /** Metres from the circle within which the speed matters. */
  private static final double APPROACH = 110;

  private final Buoys buoys;
  private final List<Stand> stands;
  private final List<Spot> berth;
  private final double circle;
  private final Measure docking;
  private final Signal moored;

  Moor(Table table, Script script, Buoys buoys) {
    this.buoys = buoys;
    Airport dock = script.airport(table, "airport");
    Alight.requireFloats(table, script);
    double span = script.content().aircraft().get(script.spec().aircraft()).span();
    stands = dock.stands().stream().filter(stand -> stand.span() >= span).toList();
    if (dock.kind() != Airport.Kind.DOCK || stands.isEmpty()) {
      throw table.problem("airport", dock.id() + " has no mooring for this aircraft");
    }
    Stand widest = Collections.max(stands, Comparator.comparingDouble(Stand::span));
    berth = List.of(new Spot(widest.x(), 0, widest.z(), widest.heading()));
    circle = CIRCLE * widest.span();
    docking = script.measure("docking", Measure.Unit.SPEED);
    moored = script.signal("moored");
  }

  @Override
  public void start(Run run) {
    docking.set(0);
    buoys.layCircle(run, berth.getFirst(), circle, 28, 0.55f);
  }

  @Override
  public boolean tick(Run run) {
    double left = left(run);
    double pace = run.groundSpeed();
    Objective objective = run.objective().task("step.moor").goal(berth.getFirst(), 0);
    if (left < 0 && run.onGround()) {
      docking.set(Math.max(docking.get(), pace));
    }
    if (run.get(Mooring.STATE) == Mooring.DOCKED) {
      objective.advise("moor.hauling");
      return isFast(run);
    }
    double most = Math.sqrt(THROWING_SPEED * THROWING_SPEED + 2 * SLOWING * Math.max(0, left));
    boolean near = run.onGround() && left < APPROACH;
    if (near) {
      objective.gauge("moor.gauge", pace / GAUGE_SPEED, pace > most);
    }
    if (near && (left < 0 || pace > most)) {
      objective.prompt(pace > most ? "taxi.slow" : "moor.idle");
    } else if (run.onGround()) {
      objective.advise(near ? "moor.creep" : "taxi.to-marker");
    }
    return false;
  }

  private double left(Run run) {
    return berth.getFirst().distance(run.position().x(), run.position().z()) - circle;
  }

  private boolean isFast(Run run) {
    Vector3dc at = run.position();
    for (int i = 0; i < stands.size(); i++) {
      if (Vector2d.distance(at.x(), at.z(), stands.get(i).x(), stands.get(i).z()) < FAST) {
        run.tell("notice.moored", Radio.Tone.GOOD);
        moored.raise();
        return true;
      }
    }
    return false;
  }

  @Override
  public void guide(Run run, Guide guide) {
    double left = left(run);
    if (left < 0) {
      guide.stop();
    } else {
      double creep = 0.75 * THROWING_SPEED;
      guide.taxi(berth).speed(Math.min(GAUGE_SPEED, Math.sqrt(creep * creep + SLOWING * left)));
    }
  }
}
