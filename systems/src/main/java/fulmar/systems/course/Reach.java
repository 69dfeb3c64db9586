package fulmar.systems.course;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.systems.flight.Instruments;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.pilot.Guide;
import org.joml.Vector3dc;

/** The step of entering a trigger volume: an upright cylinder about a place. */
final class Reach implements Step {
  private final Spot spot;
  private final double radius;
  private final double floor;
  private final double ceiling;
  private final double speed;
  private final boolean marked;
  private final boolean leads;

  Reach(Table table, Script script) {
    spot = script.place(table, "at");
    radius = table.quantity("radius", Dimension.LENGTH, 1, 50_000, 250);
    ceiling = table.quantity("below", Dimension.LENGTH, 0, 15_000, Double.POSITIVE_INFINITY);
    floor = table.quantity("above", Dimension.LENGTH, 0, ceiling, Double.NEGATIVE_INFINITY);
    speed = script.speed(table);
    marked = table.flag("marked", true);
    leads = script.inSequence();
  }

  @Override
  public boolean tick(Run run) {
    if (leads) {
      run.objective().task("step.reach");
    }
    if (leads && marked) {
      run.objective().goal(spot, 0);
    }
    return nearest(run.previous(), run.position()) <= radius
        && run.get(Instruments.HEIGHT) >= floor
        && run.get(Instruments.HEIGHT) <= ceiling;
  }

  /** The least distance over the ground on the way from one point to the other. */
  private double nearest(Vector3dc from, Vector3dc to) {
    double east = to.x() - from.x();
    double south = to.z() - from.z();
    double towards = (spot.x() - from.x()) * east + (spot.z() - from.z()) * south;
    double share = Math.clamp(towards / (east * east + south * south + Double.MIN_NORMAL), 0, 1);
    return spot.distance(from.x() + share * east, from.z() + share * south);
  }

  @Override
  public void guide(Run run, Guide guide) {
    if (leads) {
      guide.flyTo(spot.x(), spot.y(), spot.z()).speed(speed);
    }
  }
}
