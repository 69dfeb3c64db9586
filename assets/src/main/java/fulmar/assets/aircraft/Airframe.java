package fulmar.assets.aircraft;

import java.util.List;
import java.util.Optional;
import org.joml.Vector3fc;

/**
 * An aircraft's geometry, estimated from its file. The flight model and the 3D model both read it,
 * so the wheels that are drawn are the wheels that touch.
 *
 * @param wing the wing, or a biplane's lower one
 * @param wheels always three: the steered nose or tail wheel, the left main, the right main
 * @param floats none for a landplane; a floatplane's left and right; or a flying boat's planing
 *     bottom, then the floats under its left and right wing
 * @param probes points on the skin, wheels apart, that meet the ground first in any attitude
 * @param inertia in kg m² about x (pitch), y (yaw) and z (roll)
 */
public record Airframe(
    Hull hull,
    Planform wing,
    Optional<Planform> upperWing,
    Planform tailplane,
    Planform fin,
    List<Engine> engines,
    List<Wheel> wheels,
    List<Pontoon> floats,
    List<Vector3fc> probes,
    Vector3fc inertia) {

  /** The fraction of a wheel's travel that the parked aircraft's weight should take up. */
  public static final float SAG = 0.4f;

  /**
   * An engine.
   *
   * @param position the propeller's hub, or the middle of a jet's intake
   * @param radius of the propeller or the intake
   */
  public record Engine(Vector3fc position, float radius) {}

  /**
   * A wheel on a spring that gives along the body's y axis.
   *
   * @param contact the bottom of the tyre, with no load on it
   * @param travel how far the wheel can rise
   * @param load the fraction of the parked aircraft's weight that it carries
   */
  public record Wheel(Vector3fc contact, float radius, float travel, float load) {}

  public Airframe {
    engines = List.copyOf(engines);
    wheels = List.copyOf(wheels);
    floats = List.copyOf(floats);
    probes = List.copyOf(probes);
  }

  /** Estimates the geometry of an aircraft. */
  public static Airframe of(AircraftSpec spec) {
    return new Sizing(spec).airframe();
  }

  /** The nose-up angle, in radians, of the aircraft parked on level ground. */
  public float parkedPitch() {
    Wheel steered = wheels.get(0);
    Wheel main = wheels.get(1);
    float run = steered.contact().z() - main.contact().z();
    return (float) StrictMath.atan((parkedY(steered) - parkedY(main)) / run);
  }

  /** The height of the parked aircraft's centre of mass above level ground. */
  public float parkedHeight() {
    Wheel main = wheels.get(1);
    double pitch = parkedPitch();
    return (float)
        (main.contact().z() * StrictMath.sin(pitch) - parkedY(main) * StrictMath.cos(pitch));
  }

  private static float parkedY(Wheel wheel) {
    return wheel.contact().y() + SAG * wheel.travel();
  }
}
