package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.MeshBuilder;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The nose wheel or the tail wheel. */
final class SteeredGear {
  private static final Vector3fc UP = new Vector3f(0, 1, 0);

  private final Assembly assembly;
  private final Hull hull;
  private final Leg leg;
  private final boolean retracts;

  SteeredGear(Assembly assembly) {
    this.assembly = assembly;
    hull = assembly.airframe.hull();
    leg = Leg.steered(assembly);
    retracts = assembly.spec.retractable();
  }

  void build(boolean twin) {
    if (leg.axle.z() < 0) {
      nose(twin);
    } else {
      tail();
    }
  }

  private void nose(boolean twin) {
    float radius = leg.radius;
    Vector3f foot = leg.at(0, twin ? 0 : 1.2f, 0);
    float belly = hull.section(hull.along(foot.z)).bottom();
    Vector3f top =
        new Vector3f(0, Math.max(belly + 0.7f * radius, foot.y + 1.5f * leg.travel), foot.z);
    boolean forward =
        twin
            && hull.family().transport()
            && top.distance(leg.axle) + radius < 0.7f * (top.z - hull.nose());
    float way = forward ? -1 : 1;
    if (retracts) {
      new Wells(leg, top).lengthwise(way, (twin ? 1.1f : 0.55f) * radius);
      leg.folds(top, new Vector3f(0, 0.25f, way));
    }
    leg.hang("steering", new Joint.Hinge(Channels.STEERING, leg.axle, UP, -1));
    Oleo oleo = new Oleo(leg, top, foot, (twin ? 0.22f : 0.18f) * radius);
    if (retracts) {
      oleo.brace(new Vector3f(top).add(0, 0, way * 0.5f * top.distance(foot)));
    }
    int carriage = leg.carriage();
    Tyres tyres = new Tyres(leg, carriage);
    if (twin) {
      tyres.pair(0.62f);
      return;
    }
    tyres.single();
    if (!retracts && assembly.spec.shape().spats()) {
      tyres.spat();
    } else {
      fork(carriage, foot);
    }
  }

  /** It trails on a spring, which bends up from the fuselage ahead of it. */
  private void tail() {
    float radius = leg.radius;
    Vector3f crown = leg.at(0, 1.3f, -0.6f);
    float reach = Math.max(hull.section(hull.along(crown.z)).bottom() - crown.y, leg.travel);
    float z = crown.z - 1.9f * reach;
    Vector3f root = new Vector3f(0, hull.section(hull.along(z)).bottom() + 0.25f * radius, z);
    if (retracts) {
      leg.withdraws(reach + 1.5f * radius);
      leg.dwindles(leg.axle);
    }
    MeshBuilder spring = new MeshBuilder().cylinder(root, 0.34f * radius, crown, 0.2f * radius, 8);
    float down = root.y - crown.y;
    double lifted = StrictMath.asin(Math.clamp((down - leg.travel) / root.distance(crown), -1, 1));
    float swing = (float) (StrictMath.atan2(down, crown.z - root.z) - lifted);
    Joint bend = leg.flexing(root, new Vector3f(-1, 0, 0), swing);
    leg.add(leg.mount(), "spring", spring, Paints.DULL_BLACK, bend);
    int swivel =
        assembly.pivot(
            leg.carriage(), "steering", new Joint.Hinge(Channels.STEERING, crown, UP, 1));
    new Tyres(leg, swivel).single();
    fork(swivel, crown);
  }

  private void fork(int carriage, Vector3fc crown) {
    float gauge = 0.11f * leg.radius;
    Vector3f shoulder = new Vector3f(crown).add(0.44f * leg.radius, -0.1f * leg.radius, 0);
    MeshBuilder arm = new MeshBuilder().cylinder(crown, 1.6f * gauge, shoulder, gauge, 6);
    arm.cylinder(shoulder, gauge, leg.at(0.44f, -0.1f, 0), 1.2f * gauge, 6);
    arm.cylinder(leg.axle, gauge, leg.at(0.5f, 0, 0), gauge, 6).sphere(crown, 2.6f * gauge, 6);
    assembly.attach(carriage, "fork", Assembly.pair(arm.build()), Paints.STEEL);
  }
}
