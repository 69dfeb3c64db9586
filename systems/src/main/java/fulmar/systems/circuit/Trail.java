package fulmar.systems.circuit;

import fulmar.assets.mission.Spot;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Variable;
import fulmar.systems.present.Visible;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3dc;

/** A line of marks to follow, of which the next few are seen, and the player's place on it. */
final class Trail {
  private final List<Spot> spots;
  private final double[] east;
  private final double[] south;
  private final double near;
  private final int model;
  private final Handle[] marks;
  private final Variable next;
  private final Quaternionf facing = new Quaternionf();

  /**
   * @param near the metres beside a mark within which going by counts
   */
  Trail(Script script, List<Spot> spots, double near, int model, int shown) {
    this.spots = spots;
    this.near = near;
    this.model = model;
    east = spots.stream().mapToDouble(Spot::east).toArray();
    south = spots.stream().mapToDouble(Spot::south).toArray();
    marks = Stream.generate(script::handle).limit(shown).toArray(Handle[]::new);
    next = script.variable();
  }

  void start(Run run, Prefab prefab, float scale) {
    next.set(0);
    for (Handle mark : marks) {
      mark.set(run.spawnForStep(prefab));
      run.world().set(mark.get(), Visible.SCALE, scale);
    }
    show(run.world());
  }

  /**
   * Returns the mark that this tick has gone by, or -1. Any that is still ahead will do, so that
   * one who cuts a corner need not go back.
   */
  int advance(Run run) {
    Vector3dc from = run.previous();
    Vector3dc to = run.position();
    for (int i = spots.size() - 1; i >= next.count(); i--) {
      if (beyond(i, from) < 0 && beyond(i, to) >= 0 && Math.abs(beside(i, to)) < near) {
        next.set(i + 1);
        show(run.world());
        return i;
      }
    }
    return -1;
  }

  private double beyond(int i, Vector3dc at) {
    return (at.x() - spots.get(i).x()) * east[i] + (at.z() - spots.get(i).z()) * south[i];
  }

  /** The metres to the right of a mark. */
  double beside(int i, Vector3dc at) {
    return (at.z() - spots.get(i).z()) * east[i] - (at.x() - spots.get(i).x()) * south[i];
  }

  /** The index of the mark that is so many after the next, or of the last. */
  int ahead(int count) {
    return Math.min(next.count() + count, spots.size() - 1);
  }

  boolean finished() {
    return next.count() == spots.size();
  }

  private void show(World world) {
    for (int i = next.count(); i < next.count() + marks.length; i++) {
      long mark = marks[i % marks.length].get();
      world.set(mark, Visible.MODEL, i < spots.size() ? model : -1);
      if (i < spots.size()) {
        Spot spot = spots.get(i);
        double half = -spot.heading() / 2;
        world.set(mark, Waymarks.INDEX, i);
        world.set(mark, Pose.POSITION, spot.x(), spot.y(), spot.z());
        world.set(
            mark,
            Pose.ORIENTATION,
            facing.set(0, (float) Trig.sin(half), 0, (float) Trig.cos(half)));
      }
    }
  }
}
