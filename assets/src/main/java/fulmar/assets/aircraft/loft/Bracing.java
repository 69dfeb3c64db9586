package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.mesh.MeshBuilder;
import org.joml.Vector3f;

/** The struts and wires that hold the wings. */
final class Bracing {
  private final Assembly assembly;
  private final Hull hull;
  private final Panel wing;
  private final float chord;
  private final MeshBuilder struts = new MeshBuilder();

  Bracing(Assembly assembly, Panel wing) {
    this.assembly = assembly;
    this.wing = wing;
    hull = assembly.airframe.hull();
    chord = wing.plan.rootChord();
  }

  void monoplane() {
    boolean parasol = wing.plan.rootY() > hull.y(1.05f);
    if (parasol) {
      cabane(wing);
    }
    if (assembly.airframe.layout().struts()) {
      liftStruts();
    }
    if (struts.vertexCount() > 0) {
      assembly.add("struts", Assembly.pair(struts.build()), assembly.paints.base);
    }
  }

  private void liftStruts() {
    float reach = wing.plan.reach();
    boolean trainer = hull.family() == Family.CABIN;
    float along = trainer ? 0.178f : hull.along(wing.point(0, 0.2f, 0).z);
    if (hull.family() == Family.BUSH || hull.family() == Family.WORKHORSE) {
      along = hull.doorway().to() < along + 0.06f ? hull.doorway().to() + 0.015f : along;
    }
    Vector3f foot = hull.point(along, Curves.radians(133)).mul(0.94f, 1, 1);
    if (hull.family() != Family.BUSH) {
      float out = (hull.family() == Family.UTILITY ? 0.4f : 0.47f) * reach;
      Spars.cuffed(struts, foot, wing.point(out, 0.28f, -0.3f), 0.072f * chord, 0.36f);
      return;
    }
    for (float spar : new float[] {0.16f, 0.62f}) {
      Vector3f head = wing.point(0.58f * reach, spar, -0.3f);
      Spars.tapered(struts, foot, 0.05f * chord, head, 0.05f * chord, 0.42f);
      Vector3f middle = new Vector3f(foot).lerp(head, 0.58f);
      float jury = 0.007f * chord;
      struts.cylinder(middle, jury, wing.point(middle.x, spar, 0), jury, 6);
    }
  }

  /** An N of struts between the wings, and wires crossed from it to the fuselage. */
  void biplane(Panel upper) {
    float out = 0.68f * wing.plan.reach();
    float root = 0.5f * hull.width();
    MeshBuilder wires = new MeshBuilder();
    float gauge = 0.006f * chord;
    for (float spar : new float[] {0.18f, 0.62f}) {
      Vector3f foot = wing.point(out, spar, 0);
      Vector3f head = upper.point(out, spar, 0);
      Spars.cuffed(struts, foot, head, 0.07f * chord, 0.35f);
      wires.cylinder(wing.point(root, spar, 0), gauge, head, gauge, 6);
      wires.cylinder(upper.point(root, spar, 0), gauge, foot, gauge, 6);
    }
    float diagonal = 0.06f * chord;
    Spars.tapered(
        struts, wing.point(out, 0.18f, 0), diagonal, upper.point(out, 0.62f, 0), diagonal, 0.35f);
    if (upper.plan.rootY() > hull.y(1.05f)) {
      cabane(upper);
    }
    assembly.add("struts", Assembly.pair(struts.build()), assembly.paints.main);
    assembly.add("wires", Assembly.pair(wires.build()), Paints.STEEL);
  }

  private void cabane(Panel above) {
    float gauge = 0.06f * chord;
    Vector3f rear = above.point(0.5f * hull.width(), 0.62f, 0);
    Vector3f front = above.point(0.5f * hull.width(), 0.18f, 0);
    Vector3f frontFoot = deck(front.z);
    Spars.tapered(struts, frontFoot, gauge, front, gauge, 0.35f);
    Spars.tapered(struts, frontFoot, gauge, rear, gauge, 0.35f);
    Spars.tapered(struts, deck(rear.z), gauge, rear, gauge, 0.35f);
  }

  private Vector3f deck(float z) {
    return hull.point(hull.along(z), Curves.radians(45)).mul(0.85f, 1, 1);
  }
}
