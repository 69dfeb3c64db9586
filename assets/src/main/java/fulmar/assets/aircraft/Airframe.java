package fulmar.assets.aircraft;

import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * An aircraft's geometry, estimated from its file. The flight model and the 3D model both read it,
 * so the wheels that are drawn are the wheels that touch.
 *
 * @param wing the wing, or a biplane's lower one
 * @param fin the fin, or each of two
 * @param finOffset how far the root of each of two fins is from the centre line; zero for one
 * @param engines any on the centre line, then pairs from the inside out, the left one first
 * @param wheels always three: the steered nose or tail wheel, the left main, the right main
 * @param floats none for a landplane; a floatplane's left and right; or a flying boat's planing
 *     bottom, then the floats under its left and right wing
 * @param hook the tip of the arresting hook when it is down
 * @param probes points on the skin, wheels apart, that meet the ground first in any attitude
 * @param inertia in kg m² about x (pitch), y (yaw) and z (roll)
 */
public record Airframe(
    Hull hull,
    Layout layout,
    Planform wing,
    Optional<Planform> upperWing,
    Planform tailplane,
    Planform fin,
    float finOffset,
    List<Engine> engines,
    List<Wheel> wheels,
    List<Pontoon> floats,
    Optional<Vector3fc> hook,
    List<Vector3fc> probes,
    Vector3fc inertia) {

  /** The fraction of a wheel's travel that the parked aircraft's weight should take up. */
  public static final float SAG = 0.4f;

  /** The radians by which a fighter's two fins lean outwards. */
  private static final float FIN_CANT = 0.33f;

  /** Where an engine is carried. */
  public enum Mount {
    /** In the front of the fuselage, whose skin is its cowling. */
    NOSE,
    /** In a nacelle that is faired into the wing. */
    WING,
    /** On a pylon under the wing. */
    POD,
    /** On a stub beside the rear fuselage. */
    REAR,
    /** On a pylon above the fuselage. */
    TOP,
    /** Within the fuselage, from which only its nozzle shows. */
    BURIED
  }

  /**
   * An engine.
   *
   * @param position the propeller's hub, or the middle of a jet's intake
   * @param radius of the propeller, or of a jet's nacelle or nozzle
   * @param girth the greatest radius of its cowling
   * @param length from its position back to the end of its nacelle or nozzle, or to the firewall
   */
  public record Engine(
      Vector3fc position, float radius, Mount mount, Cowling cowling, float girth, float length) {}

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

  /** The pilot's eye: in the left seat, or on the centre line where the seats are in tandem. */
  public Vector3fc eye() {
    return Seating.of(hull).eye(hull);
  }

  /** Where one boards: the middle of the left door's sill, or of the cockpit's left edge. */
  public Vector3fc door() {
    Hull.Doorway door = hull.doorway();
    return hull.point((door.from() + door.to()) / 2, -door.sill());
  }

  /** The radians by which each of two fins leans outwards. */
  public float finCant() {
    return finOffset > 0 && hull.family() == Hull.Family.FIGHTER ? FIN_CANT : 0;
  }

  /** The quarter-chord point of the tip of the fin, or of the right one of two. */
  public Vector3fc finTip() {
    float reach = fin.reach();
    return new Vector3f(
        finOffset + reach * (float) StrictMath.sin(finCant()),
        fin.rootY() + reach * (float) StrictMath.cos(finCant()),
        fin.quarterChordAt(reach));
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
