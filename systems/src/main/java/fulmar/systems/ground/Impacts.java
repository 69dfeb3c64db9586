package fulmar.systems.ground;

import fulmar.assets.plants.TreeGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.sea.Sea;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/**
 * Sweeps an aircraft's skin along the coming step, against terrain, sea, trees and structures. A
 * slow, upright touch of a tail or a wing tip only scrapes; anything else is a crash. A work area.
 */
final class Impacts {

  /** The share of the step at which the crash happens. */
  double share;

  private Crash crash = Crash.NONE;
  private final Strikes strikes = new Strikes();
  private final Vector3d point = new Vector3d();
  private final Vector3d motion = new Vector3d();
  private final Vector3d step = new Vector3d();
  private final Vector3d normal = new Vector3d();
  private final Vector3d force = new Vector3d();

  /**
   * Returns the first crash within the step, if any, and adds the forces of scrapes to the body.
   */
  Crash sweep(FlightModel model, RigidBody body, Obstacles obstacles, double seconds, double dt) {
    crash = strikes.sweep(model, body, obstacles.solids(), seconds, dt);
    share = strikes.share;
    body.velocity.mul(dt, step);
    if (sweepTrees(obstacles, body.position, model.reach()) != TreeGrid.MISS) {
      sweepBodyThroughTrees(model, body, obstacles);
    }
    double sea = seaLevel(model, body, obstacles.sea(), seconds);
    List<Vector3fc> probes = model.airframe().probes();
    for (int i = 0; i < probes.size(); i++) {
      Vector3fc probe = probes.get(i);
      body.toWorld(probe.x(), probe.y(), probe.z(), point).add(body.position);
      body.velocityAt(probe.x(), probe.y(), probe.z(), motion).mul(dt, step);
      if (point.y + step.y < sea && obstacles.terrain().height(point.x, point.z) < 0) {
        record(Crash.SEA, point.y <= sea ? 0 : (sea - point.y) / step.y);
      }
      double contact = TerrainSweep.firstContact(obstacles.terrain(), point, step);
      if (contact != TreeGrid.MISS) {
        touch(model, body, obstacles.terrain(), probe, contact);
      }
    }
    return crash;
  }

  /** A row of spheres along the wing and one along the fuselage, so that no trunk slips between. */
  private void sweepBodyThroughTrees(FlightModel model, RigidBody body, Obstacles obstacles) {
    var wing = model.airframe().wing();
    var hull = model.airframe().hull();
    double radius = wing.rootChord() / 2;
    for (double x = radius - wing.reach(); x < wing.reach(); x += radius) {
      float out = (float) Math.abs(x);
      body.toWorld(x, wing.heightAt(out), wing.quarterChordAt(out), point).add(body.position);
      record(Crash.TREE, sweepTrees(obstacles, point, radius));
    }
    radius = hull.width() / 2;
    for (double z = hull.nose() + radius; z < hull.nose() + hull.length(); z += 2 * radius) {
      record(
          Crash.TREE,
          sweepTrees(obstacles, body.toWorld(0, 0, z, point).add(body.position), radius));
    }
  }

  private double sweepTrees(Obstacles obstacles, Vector3d from, double radius) {
    return obstacles
        .trees()
        .sweep(from.x, from.y, from.z, from.x + step.x, from.y + step.y, from.z + step.z, radius);
  }

  /** Waves are dear to evaluate, so one height under the aircraft serves all its probes. */
  private double seaLevel(FlightModel model, RigidBody body, Sea sea, double seconds) {
    Vector3d at = body.position;
    double lowest = at.y - model.reach() + Math.min(0, step.y);
    return lowest > sea.highest() || !sea.covers(at.x, at.z) ? 0 : sea.height(at.x, at.z, seconds);
  }

  private void touch(
      FlightModel model, RigidBody body, Terrain terrain, Vector3fc probe, double contact) {
    terrain.normal(point.x + contact * step.x, point.z + contact * step.z, normal);
    if (!Scrapes.survives(model, body, motion, normal)) {
      record(Crash.TERRAIN, contact);
      return;
    }
    double depth = (terrain.height(point.x, point.z) - point.y) * normal.y;
    if (depth > 0) {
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
