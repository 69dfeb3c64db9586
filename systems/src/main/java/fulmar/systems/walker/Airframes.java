package fulmar.systems.walker;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Planform;
import fulmar.assets.aircraft.Pontoon;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Query;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Ramp;
import java.util.IdentityHashMap;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Keeps the pilot out of fuselages, floats and wings, unless there is room to walk under them. */
final class Airframes {
  private static final double HEAD = 1.8;

  /** Where a wing ends. Working that out takes tangents, which allocate. */
  private record Tip(float quarterChord, float height) {
    static Tip of(Planform wing) {
      return new Tip(wing.quarterChordAt(wing.reach()), wing.heightAt(wing.reach()));
    }
  }

  private final IdentityHashMap<Planform, Tip> tips = new IdentityHashMap<>();
  private final Query aircraft;
  private final Body visit;
  private final Vector3d feet = new Vector3d();
  private final Vector3d push = new Vector3d();
  private final Vector3d centre = new Vector3d();
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3d from = new Vector3d();
  private final Vector3d along = new Vector3d();
  private double girth;
  private boolean wingsAlone;

  Airframes(Access access) {
    var models = access.resource(FlightModels.class);
    aircraft = access.query();
    var type = aircraft.reads(Aircraft.TYPE);
    var position = aircraft.reads(Pose.POSITION);
    var orientation = aircraft.reads(Pose.ORIENTATION);
    visit =
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            if (position.get(i, centre).distance(feet) < models.get(type.get(i)).reach() + HEAD) {
              orientation.get(i, attitude);
              repel(models.get(type.get(i)).airframe());
            }
          }
        };
  }

  /**
   * Stores in {@code dest} the level step that takes a body of some radius clear, and returns it.
   */
  Vector3d repel(Vector3dc place, double radius, Vector3d dest) {
    search(place, radius, false);
    return dest.set(push);
  }

  /** Whether a wing passes within some radius of a place, up to a person's height above it. */
  boolean isUnderWing(Vector3dc place, double radius) {
    search(place, radius, true);
    return push.lengthSquared() > 0;
  }

  private void search(Vector3dc place, double radius, boolean forWings) {
    feet.set(place);
    girth = radius;
    wingsAlone = forWings;
    push.zero();
    aircraft.forEach(visit);
  }

  private void repel(Airframe airframe) {
    if (!wingsAlone) {
      repelFromBody(airframe);
    }
    repelFromWing(airframe.wing());
  }

  private void repelFromBody(Airframe airframe) {
    Hull hull = airframe.hull();
    from.set(0, hull.y(0.5f), hull.z(0.05f));
    along.set(0, 0, 0.5 * hull.length());
    repel(hull.width() / 2, hull.height() / 2);
    from.set(0, hull.y(0.5f), hull.z(0.5f));
    along.set(0, 0.1 * hull.height(), 0.47 * hull.length());
    repel(hull.width() / 4, hull.height() / 4);
    for (int i = 0; i < airframe.floats().size(); i++) {
      Pontoon pontoon = airframe.floats().get(i);
      from.set(pontoon.step()).add(0, pontoon.depth() / 2, pontoon.beam() / 2 - pontoon.fore());
      along.set(0, 0, pontoon.length() - pontoon.beam());
      repel(pontoon.beam() / 2, pontoon.depth() / 2);
    }
  }

  private void repelFromWing(Planform wing) {
    Tip tip = tips.computeIfAbsent(wing, Tip::of);
    for (int side = -1; side <= 1; side += 2) {
      from.set(0, wing.rootY(), wing.rootZ() + wing.rootChord() / 4);
      double rake = tip.quarterChord + wing.tipChord() / 4 - from.z;
      along.set(side * (wing.reach() - wing.tipChord() / 2), tip.height - from.y, rake);
      repel(0.4 * wing.meanChord(), 0);
    }
  }

  /** Pushes away from the bar that runs {@link #along} from {@link #from}, in the body's axes. */
  private void repel(double halfWidth, double halfHeight) {
    attitude.transform(from).add(centre).sub(feet);
    attitude.transform(along);
    double share =
        -(from.x * along.x + from.z * along.z) / (along.x * along.x + along.z * along.z + 1e-9);
    from.fma(Ramp.clamp(share, 0, 1), along);
    double away = Math.sqrt(from.x * from.x + from.z * from.z);
    if (from.y - halfHeight < HEAD
        && from.y + halfHeight > 0
        && away < halfWidth + girth
        && away > 0) {
      double depth = (halfWidth + girth - away) / away;
      push.sub(from.x * depth, 0, from.z * depth);
    }
  }
}
