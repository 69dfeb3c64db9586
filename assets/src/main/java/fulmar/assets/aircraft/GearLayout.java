package fulmar.assets.aircraft;

import fulmar.assets.aircraft.AircraftSpec.Gear;
import fulmar.assets.aircraft.AircraftSpec.WingPosition;
import fulmar.assets.aircraft.Airframe.Engine;
import fulmar.assets.aircraft.Airframe.Wheel;
import fulmar.assets.aircraft.Hull.Family;
import java.util.List;
import org.joml.Vector3f;

/** Places the wheels so that nothing else touches the ground, even with the springs bottomed. */
final class GearLayout {
  /** The nose-up angle that a tricycle can reach before its tail scrapes, as a tangent. */
  private static final float ROTATION = 0.2f;

  // The fraction of a tricycle's weight on its nose wheel.
  private static final float NOSE_LOAD = 0.2f;
  private static final float TRANSPORT_NOSE_LOAD = 0.12f;

  /** How far a taildragger's main wheels stand ahead of its centre of mass, over its height. */
  private static final float MAINS_AHEAD = 0.32f;

  // Tangents of a parked taildragger's angle: near the stall, so that it lands on three points.
  private static final float STANCE = 0.195f;
  private static final float GLIDER_STANCE = 0.125f;

  /** The most that legs grow to give that angle, as a share of the fuselage's height. */
  private static final float LONGER_LEGS = 0.25f;

  // A bush aircraft's tyres over the usual, and a flying boat's, which has one on each leg.
  private static final float TUNDRA = 1.8f;
  private static final float BEACHING = 1.3f;

  private final AircraftSpec spec;
  private final Hull hull;
  private final Planform wing;
  private final float radius;
  private final float travel;

  private GearLayout(AircraftSpec spec, Hull hull, Planform wing) {
    this.spec = spec;
    this.hull = hull;
    this.wing = wing;
    float usual = (float) (0.22 * StrictMath.pow(Sizing.heft(spec), 0.22));
    radius = Math.min(usual, 0.25f * hull.height());
    travel = 0.85f * radius;
  }

  static List<Wheel> wheels(AircraftSpec spec, Hull hull, Planform wing, List<Engine> engines) {
    return new GearLayout(spec, hull, wing).place(engines);
  }

  private List<Wheel> place(List<Engine> engines) {
    float lowest = Math.min(hull.belly(), wing.heightAt(wing.reach()) - 0.06f * wing.reach());
    float ground = lowest - (spec.gear() == Gear.FLOATS ? 0.8f * hull.height() : 2.1f * radius);
    for (Engine engine : engines) {
      ground = Math.min(ground, engine.position().y() - 1.16f * engine.radius() - travel);
    }
    return spec.gear() == Gear.TAILDRAGGER ? taildragger(ground) : tricycle(ground);
  }

  private List<Wheel> tricycle(float lowEnough) {
    boolean transport = hull.family().transport();
    float noseZ = hull.z(hull.family() == Family.FIGHTER ? 0.27f : transport ? 0.11f : 0.085f);
    boolean airline = transport && hull.family() != Family.BOAT && hull.family() != Family.UTILITY;
    float load = airline && spec.gear() == Gear.TRICYCLE ? TRANSPORT_NOSE_LOAD : NOSE_LOAD;
    float mainZ = -noseZ * load / (1 - load);
    float ground = lowEnough;
    for (float along : new float[] {0.65f, 0.8f, 1}) {
      float drop = ROTATION * (hull.z(along) - mainZ) + Airframe.SAG * travel;
      ground = Math.min(ground, hull.section(along).bottom() - drop);
    }
    float small = airline || hull.family() == Family.FIGHTER ? 0.7f : 0.86f;
    Wheel nose = new Wheel(new Vector3f(0, ground, noseZ), small * radius, travel, load);
    float tyre = hull.family() == Family.BOAT ? BEACHING * radius : radius;
    return withMains(nose, new Vector3f(halfTrack(ground), ground, mainZ), tyre);
  }

  private List<Wheel> taildragger(float lowEnough) {
    float tailZ = hull.z(0.95f);
    float tailY = hull.section(0.95f).bottom() - 0.85f * radius - travel;
    float stance = hull.family() == Family.GLIDER ? GLIDER_STANCE : STANCE;
    float wanted = (tailY - stance * tailZ) / (1 - stance * MAINS_AHEAD);
    float ground = Math.clamp(wanted, lowEnough - LONGER_LEGS * hull.height(), lowEnough);
    Vector3f main = new Vector3f(halfTrack(ground), ground, MAINS_AHEAD * ground);
    for (float along : new float[] {0.65f, 0.8f}) {
      float room = hull.section(along).bottom() - 0.3f * radius - travel - ground;
      tailY = Math.min(tailY, ground + room * (tailZ - main.z) / (hull.z(along) - main.z));
    }
    Vector3f tail = new Vector3f(0, Math.max(tailY, ground), tailZ);
    // The weight hangs square to the line through the parked wheels, and divides by the lever rule.
    Vector3f base = new Vector3f(0, tail.y - main.y, tail.z - main.z);
    float load = -base.dot(0, main.y + Airframe.SAG * travel, main.z) / base.lengthSquared();
    float tyre = hull.family() == Family.BUSH && !spec.retractable() ? TUNDRA * radius : radius;
    return withMains(new Wheel(tail, 0.45f * radius, travel, load), main, tyre);
  }

  /** Legs that fold into the fuselage stand only as wide as keeps the aircraft from toppling. */
  private float halfTrack(float ground) {
    float usual = Math.max(0.112f * wing.span(), 0.8f * hull.width());
    if (spec.gear() == Gear.FLOATS) {
      return usual;
    }
    if (hull.family() == Family.GLIDER) {
      return Math.min(usual, -1.3f * ground);
    }
    boolean inTheHull = spec.retractable() && spec.wing() == WingPosition.HIGH;
    return inTheHull && hull.family().transport() ? Math.max(0.62f * hull.width(), -ground) : usual;
  }

  private List<Wheel> withMains(Wheel steered, Vector3f right, float tyre) {
    float load = (1 - steered.load()) / 2;
    return List.of(
        steered,
        new Wheel(new Vector3f(-right.x, right.y, right.z), tyre, travel, load),
        new Wheel(right, tyre, travel, load));
  }
}
