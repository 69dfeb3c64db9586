package fulmar.systems.ground;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.structures.Prop;
import fulmar.assets.structures.SolidGrid;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.RigidBody;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * Sweeps an aircraft's skin along the coming step, against buildings and props. Rows of spheres
 * stand for wings and fuselage, so that no wire slips between its probes. A work area.
 *
 * <p>The spheres are fatter than the skin, so they are kept above the wheels: the deck that these
 * roll on is met by the probes alone, and scrapes them as the ground does.
 */
final class Strikes {
  /** Metres by which a scraping probe may sink into a floor. */
  private static final double DEEPEST_SCRAPE = 0.4;

  /** Metres above a floor that wires, kerbs and markings may stand. */
  private static final double KERB = 0.15;

  /** Metres a second at which a seaplane drifts off from what it has bumped. */
  private static final double REBOUND = 0.3;

  /** The share of the step at which the crash happens. */
  double share;

  /** Where the part of the skin that crashes is, at the start of the step. */
  private final Vector3d where = new Vector3d();

  /** Whether the skin rests on a floor. */
  boolean scraping;

  private Crash crash = Crash.NONE;
  private double seconds;

  /** The height that no floor under the aircraft reaches. */
  private double clear;

  private SolidGrid solids = new SolidGrid(List.of(), List.of());
  private final Vector3d point = new Vector3d();
  private final Vector3d motion = new Vector3d();
  private final Vector3d step = new Vector3d();
  private final Vector3d force = new Vector3d();
  private final Vector3dc upwards = new Vector3d(0, 1, 0);
  private final Scrapes scrapes;

  Strikes(Scrapes scrapes) {
    this.scrapes = scrapes;
  }

  /**
   * Returns the first crash within the step, if any, and adds the forces of scrapes to the body.
   */
  Crash sweep(
      Underside underside, RigidBody body, double raised, SolidGrid grid, double now, double dt) {
    FlightModel model = underside.model;
    scraping = false;
    crash = Crash.NONE;
    share = SolidGrid.MISS;
    solids = grid;
    seconds = now;
    body.velocity.mul(dt, step);
    if (solids.sweep(body.position, step, underside.reach + 1, seconds) == SolidGrid.MISS) {
      return crash;
    }
    findClearHeight(underside, body, raised);
    for (Sphere sphere : underside.spheres) {
      sweepSphere(body, sphere.x(), sphere.y(), sphere.z(), sphere.radius(), dt);
    }
    for (Vector3fc probe : underside.skin) {
      sweepProbe(model, body, probe, dt);
    }
    return crash;
  }

  /** Stores the change of velocity that sends the body gently back from what it has just struck. */
  Vector3d rebound(RigidBody body, Vector3d dest) {
    dest.set(body.position).sub(where).mul(1, 0, 1);
    return dest.mul(REBOUND / (dest.length() + 1e-9)).sub(body.velocity.x, 0, body.velocity.z);
  }

  private void findClearHeight(Underside underside, RigidBody body, double raised) {
    Airframe airframe = underside.model.airframe();
    double lowest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < airframe.wheels().size(); i++) {
      Airframe.Wheel wheel = airframe.wheels().get(i);
      lowest = Math.min(lowest, rise(body, wheel.contact()) + wheel.travel() + raised);
    }
    for (Vector3fc probe : underside.skin) {
      lowest = Math.min(lowest, rise(body, probe) + DEEPEST_SCRAPE);
    }
    clear = body.position.y + lowest + KERB;
  }

  private double rise(RigidBody body, Vector3fc at) {
    return body.toWorld(at.x(), at.y(), at.z(), point).y;
  }

  private void sweepSphere(RigidBody body, double x, double y, double z, double radius, double dt) {
    body.toWorld(x, y, z, point).add(body.position);
    point.y = Math.max(point.y, clear + radius);
    body.velocityAt(x, y, z, motion).mul(dt, step);
    strike(radius);
  }

  private void sweepProbe(FlightModel model, RigidBody body, Vector3fc probe, double dt) {
    body.toWorld(probe.x(), probe.y(), probe.z(), point).add(body.position);
    body.velocityAt(probe.x(), probe.y(), probe.z(), motion).mul(dt, step);
    double below = clear - point.y;
    if (below > 0 && scrapes.survives(model, body, motion, upwards)) {
      point.y = clear;
      double floor = solids.sweep(point, force.set(0, -below, 0), 0, seconds);
      if (floor != SolidGrid.MISS) {
        scraping = true;
        Scrapes.resist(model, motion, upwards, below * (1 - floor), force);
        body.push(force, probe.x(), probe.y(), probe.z());
      }
    }
    strike(0);
  }

  private void strike(double radius) {
    double at = solids.sweep(point, step, radius, seconds);
    if (at < share) {
      share = at;
      where.set(point);
      crash = reason(Objects.requireNonNull(solids.struck(point, step, radius, seconds)));
    }
  }

  private static Crash reason(Prop.Kind kind) {
    return switch (kind) {
      case BUILDING -> Crash.BUILDING;
      case BRIDGE -> Crash.BRIDGE;
      case SHIP -> Crash.SHIP;
      case ROCK -> Crash.TERRAIN;
      case STRUCTURE -> Crash.STRUCTURE;
    };
  }
}
