package fulmar.systems.circuit;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Terrain;
import fulmar.ecs.Prefab;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Instruments;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.pilot.Guide;
import fulmar.systems.seaplane.internal.Afloat;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** The step of following a line of arrows, over the ground or the water. */
final class Taxi implements Step {
  // On land, in metres: between arrows, round corners, and beside the line while still on it.
  private static final double SPACING = 5;
  private static final double CORNER = 22;
  private static final double ON_LINE = 14;

  /** How much larger all that is on the water. */
  private static final float AFLOAT = 2.2f;

  private static final int SHOWN = 48;

  /** The arrows between the next one and the one that the HUD leads to. */
  private static final int LEAD = 6;

  // Metres a second: at rest, too slow to be getting anywhere, and the usual pace.
  private static final double STOPPED = 1;
  private static final double DAWDLING = 2.5;
  private static final double USUAL_SPEED = 8;

  /** The multiple of the pace that is too fast. */
  private static final double HASTY = 1.5;

  /** The throttle that is enough to get going. */
  private static final double ROLLING_THROTTLE = 0.2;

  /** Metres of height from which it has left the line for good. */
  private static final double AIRBORNE = 8;

  /** Metres for which a pilot carries straight on past the end, to take off. */
  private static final double RUN_ON = 300;

  private static final Prefab FLOATING = Waymarks.PREFAB.with(Afloat.AFLOAT);

  private final List<Spot> spots;
  private final List<Spot> way;
  private final Trail trail;
  private final boolean afloat;
  private final double onLine;
  private final boolean departs;
  private final double speed;

  Taxi(Table table, Script script, int model) {
    List<Spot> corners = script.places(table, "line");
    if (corners.size() < 2) {
      throw table.problem("line", "give a list of at least two places");
    }
    for (int i = 1; i < corners.size(); i++) {
      if (corners.get(i - 1).distance(corners.get(i).x(), corners.get(i).z()) < SPACING) {
        throw table.problem("line", "put its places at least 5 m apart");
      }
    }
    Terrain terrain = script.landscape().terrain();
    afloat = terrain.height(corners.getFirst().x(), corners.getFirst().z()) < 0;
    double scale = afloat ? AFLOAT : 1;
    onLine = scale * ON_LINE;
    spots =
        Track.through(corners, scale * CORNER, scale * SPACING).stream()
            .map(
                it ->
                    new Spot(
                        it.x(), Math.max(0, terrain.height(it.x(), it.z())), it.z(), it.heading()))
            .toList();
    trail = new Trail(script, spots, 2 * onLine, model, SHOWN);
    departs = table.flag("departs", false);
    speed = table.quantity("speed", Dimension.SPEED, 2, 30, USUAL_SPEED);
    way =
        departs
            ? Stream.concat(spots.stream(), Stream.of(spots.getLast().moved(RUN_ON, 0, 0))).toList()
            : spots;
  }

  @Override
  public void start(Run run) {
    trail.start(run, afloat ? FLOATING : Waymarks.PREFAB, afloat ? AFLOAT : 1);
  }

  @Override
  public boolean tick(Run run) {
    trail.advance(run);
    Vector3dc at = run.position();
    double pace = run.groundSpeed();
    boolean there = !departs && spots.getLast().distance(at.x(), at.z()) < onLine;
    Objective objective = run.objective().task("step.taxi").goal(spots.get(trail.ahead(LEAD)), 0);
    if (there || (run.onGround() && pace > HASTY * speed)) {
      objective.prompt(there ? "taxi.stop" : "taxi.slow");
    } else if (run.onGround() && run.get(Controls.ENGINES) != 0) {
      coach(run, pace);
    }
    return departs
        ? trail.finished() || run.get(Instruments.HEIGHT) > AIRBORNE
        : there && run.onGround() && pace < STOPPED;
  }

  private void coach(Run run, double pace) {
    if (pace < DAWDLING && run.get(Controls.THROTTLE) < ROLLING_THROTTLE) {
      run.objective().prompt("taxi.roll");
    } else {
      boolean astray = Math.abs(trail.beside(trail.ahead(0), run.position())) > onLine;
      run.objective().advise(astray ? "taxi.astray" : "taxi.steer");
    }
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.taxi(way).speed(speed);
  }
}
