package fulmar.assets.aircraft;

import fulmar.assets.aircraft.AircraftSpec.Gear;
import fulmar.assets.aircraft.Airframe.Engine;
import fulmar.assets.aircraft.Airframe.Wheel;
import java.util.List;
import org.joml.Vector3f;

/** Places the wheels so that nothing else touches the ground, even with the springs bottomed. */
final class GearLayout {
  /** The nose-up angle that a tricycle can reach before its tail scrapes, as a tangent. */
  private static final float ROTATION = 0.2f;

  /** The fraction of a tricycle's weight on its nose wheel. */
  private static final float NOSE_LOAD = 0.2f;

  /** How far a taildragger's main wheels stand ahead of its centre of mass, over its height. */
  private static final float MAINS_AHEAD = 0.32f;

  private GearLayout() {}

  static List<Wheel> wheels(AircraftSpec spec, Hull hull, Planform wing, List<Engine> engines) {
    float usualRadius = (float) (0.22 * StrictMath.pow(Sizing.heft(spec), 0.22));
    float radius = Math.min(usualRadius, 0.25f * hull.height());
    float travel = 0.85f * radius;
    float lowest = Math.min(hull.belly(), wing.heightAt(wing.reach()) - 0.06f * wing.reach());
    float ground = lowest - (spec.gear() == Gear.FLOATS ? 0.8f * hull.height() : 2.1f * radius);
    for (Engine engine : engines) {
      ground = Math.min(ground, engine.position().y() - 1.16f * engine.radius() - travel);
    }
    float halfTrack = Math.max(0.112f * wing.span(), 0.8f * hull.width());
    return spec.gear() == Gear.TAILDRAGGER
        ? taildragger(hull, ground, halfTrack, radius, travel)
        : tricycle(hull, ground, halfTrack, radius, travel);
  }

  private static List<Wheel> tricycle(
      Hull hull, float lowEnough, float halfTrack, float radius, float travel) {
    float noseZ =
        hull.z(
            hull.family() == Hull.Family.FIGHTER
                ? 0.27f
                : hull.family().transport() ? 0.11f : 0.085f);
    float mainZ = -noseZ * NOSE_LOAD / (1 - NOSE_LOAD);
    float ground = lowEnough;
    for (float along : new float[] {0.65f, 0.8f, 1}) {
      float drop = ROTATION * (hull.z(along) - mainZ) + Airframe.SAG * travel;
      ground = Math.min(ground, hull.section(along).bottom() - drop);
    }
    Wheel nose = new Wheel(new Vector3f(0, ground, noseZ), 0.86f * radius, travel, NOSE_LOAD);
    return withMains(nose, new Vector3f(halfTrack, ground, mainZ), radius);
  }

  private static List<Wheel> taildragger(
      Hull hull, float ground, float halfTrack, float radius, float travel) {
    Vector3f main = new Vector3f(halfTrack, ground, MAINS_AHEAD * ground);
    float tailY = hull.section(0.95f).bottom() - 1.1f * radius - travel;
    for (float along : new float[] {0.65f, 0.8f}) {
      float room = hull.section(along).bottom() - 0.3f * radius - travel - ground;
      tailY = Math.min(tailY, ground + room * (hull.z(0.95f) - main.z) / (hull.z(along) - main.z));
    }
    Vector3f tail = new Vector3f(0, Math.max(tailY, ground), hull.z(0.95f));
    // The weight hangs square to the line through the parked wheels, and divides by the lever rule.
    Vector3f base = new Vector3f(0, tail.y - main.y, tail.z - main.z);
    float load = -base.dot(0, main.y + Airframe.SAG * travel, main.z) / base.lengthSquared();
    return withMains(new Wheel(tail, 0.45f * radius, travel, load), main, radius);
  }

  private static List<Wheel> withMains(Wheel steered, Vector3f right, float radius) {
    float load = (1 - steered.load()) / 2;
    return List.of(
        steered,
        new Wheel(new Vector3f(-right.x, right.y, right.z), radius, steered.travel(), load),
        new Wheel(right, radius, steered.travel(), load));
  }
}
