package fulmar.systems.ground;

import fulmar.assets.airports.Placement;
import fulmar.assets.plants.TreeGrid;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.RigidBody;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/**
 * Sweeps an aircraft's skin along the coming step, against terrain, trees, structures and carriers.
 * A slow, upright touch only scrapes; anything else is a crash. A work area.
 */
final class Impacts {
  /** Metres a second below which a seaplane only bumps what it drifts into. */
  static final double BUMP_SPEED = 2.5;

  /** The share of the step at which the crash happens. */
  double share;

  /** Whether the skin rests on the ground or a deck. */
  boolean scraping;

  private Crash crash = Crash.NONE;
  private final Obstacles obstacles;
  private final Floors floors;
  private final Scrapes scrapes = new Scrapes();
  private final Strikes strikes = new Strikes(scrapes);
  private final RigidBody aboard = new RigidBody();
  private final Vector3d point = new Vector3d();
  private final Vector3d motion = new Vector3d();
  private final Vector3d step = new Vector3d();
  private final Vector3d normal = new Vector3d();
  private final Vector3d force = new Vector3d();

  Impacts(Obstacles obstacles, Floors floors) {
    this.obstacles = obstacles;
    this.floors = floors;
  }

  /** Forgets the last aircraft. Call it before each {@link #sweep}. */
  void begin(boolean onWheels) {
    scrapes.onWheels = onWheels;
    crash = Crash.NONE;
    share = SolidGrid.MISS;
    scraping = false;
  }

  /**
   * Returns the first crash within the step, if any, and adds the forces of scrapes to the body.
   *
   * @param raised the metres by which the wheels are drawn up
   */
  Crash sweep(
      Underside underside,
      RigidBody body,
      double raised,
      boolean afloat,
      double seconds,
      double dt) {
    Crash struck = strikes.sweep(underside, body, raised, obstacles.solids(), seconds, dt);
    scraping = strikes.scraping;
    if (struck != Crash.NONE && afloat && body.velocity.length() < BUMP_SPEED) {
      fendOff(underside.model, body, dt);
    } else {
      record(struck, strikes.share);
    }
    for (int i = 0; i < floors.hulks().size(); i++) {
      Floors.Hulk ship = floors.hulks().get(i);
      Placement placement = ship.placement();
      placement.toChart(point.set(body.position));
      double reach = underside.reach + body.velocity.length() * dt + 1;
      if (point.y - reach < ship.solids().top(point.x, point.z, reach)) {
        Frames.board(body, placement, aboard);
        record(strikes.sweep(underside, aboard, raised, ship.solids(), seconds, dt), strikes.share);
        scraping |= strikes.scraping;
        Frames.land(aboard, placement, body);
      }
    }
    body.velocity.mul(dt, step);
    if (sweepTrees(body.position, underside.reach) != TreeGrid.MISS) {
      for (Sphere sphere : underside.spheres) {
        body.toWorld(sphere.x(), sphere.y(), sphere.z(), point).add(body.position);
        record(Crash.TREE, sweepTrees(point, sphere.radius()));
      }
    }
    sweepTerrain(underside, body, dt);
    return crash;
  }

  /** Stops it, and sends it gently back from what it has touched. */
  private void fendOff(FlightModel model, RigidBody body, double dt) {
    body.force.fma(model.mass() / (2 * dt), strikes.rebound(body, normal));
    body.torque.y -= model.inertia().y() * body.spin.y / (2 * dt);
  }

  private void sweepTerrain(Underside underside, RigidBody body, double dt) {
    Terrain terrain = obstacles.terrain();
    double turning = body.spin.length() * underside.reach * dt;
    double travel = body.velocity.length() * dt + turning;
    double top = terrain.highest(body.position.x, body.position.z, underside.reach + travel);
    double room = body.position.y + Math.min(0, body.velocity.y * dt) - turning - top;
    for (Vector3fc probe : underside.skin) {
      if (room + body.right.y * probe.x() + body.up.y * probe.y() + body.back.y * probe.z() > 0) {
        continue;
      }
      body.toWorld(probe.x(), probe.y(), probe.z(), point).add(body.position);
      body.velocityAt(probe.x(), probe.y(), probe.z(), motion).mul(dt, step);
      double contact = TerrainSweep.firstContact(terrain, point, step);
      if (contact != TreeGrid.MISS) {
        touch(underside.model, body, terrain, probe, contact);
      }
    }
  }

  private double sweepTrees(Vector3d from, double radius) {
    return obstacles
        .trees()
        .sweep(from.x, from.y, from.z, from.x + step.x, from.y + step.y, from.z + step.z, radius);
  }

  private void touch(
      FlightModel model, RigidBody body, Terrain terrain, Vector3fc probe, double contact) {
    terrain.normal(point.x + contact * step.x, point.z + contact * step.z, normal);
    if (!scrapes.survives(model, body, motion, normal)) {
      record(Crash.TERRAIN, contact);
      return;
    }
    double depth = (terrain.height(point.x, point.z) - point.y) * normal.y;
    if (depth > 0) {
      scraping = true;
      Scrapes.resist(model, motion, normal, depth, force);
      body.push(force, probe.x(), probe.y(), probe.z());
    }
  }

  private void record(Crash kind, double at) {
    if (at < share) {
      share = at;
      crash = kind;
    }
  }
}
