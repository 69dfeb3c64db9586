package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The bays into which legs fold, and their doors. Once shut they go, and leave the skin clean. */
final class Wells {
  private static final float DOORS_CLOSE = 0.74f;
  private static final float SHUT = 0.97f;

  /** The share of the height under the skin that an open door may take. */
  private static final float HANG = 0.5f;

  private static final Material DARK = Material.matte(Color.grey(0.018f));

  private final Leg leg;
  private final Assembly assembly;
  private final Vector3fc top;
  private final float length;
  private final float ceiling;

  Wells(Leg leg, Vector3fc top) {
    this.leg = leg;
    this.top = top;
    assembly = leg.assembly;
    length = top.distance(leg.axle);
    ceiling = top.y() + 0.5f * leg.radius;
  }

  /** For a main leg that folds inwards, whose wheels reach so many metres along the fuselage. */
  void inboard(float halfLength) {
    float radius = leg.radius;
    float inner = Math.max(top.x() - length - 1.05f * radius, 0.15f * radius);
    float outer = Math.min(inner + 2.1f * radius, Math.max(top.x(), inner + radius));
    Hatch bay = hatch(inner, outer, top.z() - halfLength, top.z() + halfLength);
    bay(bay);
    if (top.x() > outer) {
      bay(
          hatch(
              outer, top.x() + 0.3f * radius, top.z() - 0.45f * radius, top.z() + 0.45f * radius));
    }
    float width = Math.min(outer - inner, HANG * clearance(bay));
    door(leg.side, hatch(inner, inner + width, top.z() - halfLength, top.z() + halfLength), true);
  }

  /** For a leg that folds along the middle of the belly: aft if the way is 1, forward if -1. */
  void lengthwise(float way, float halfWidth) {
    float near = top.z() - way * 0.4f * leg.radius;
    float far = top.z() + way * (length + leg.radius);
    Hatch half = hatch(0, halfWidth, Math.min(near, far), Math.max(near, far));
    float inner = Math.max(halfWidth - HANG * clearance(half), 0);
    Hatch door = hatch(inner, halfWidth, Math.min(near, far), Math.max(near, far));
    for (Side side : Side.values()) {
      bay(side, half);
      door(side, door, false);
    }
  }

  private float clearance(Hatch hatch) {
    float floor = leg.axle.y() - leg.radius + Airframe.SAG * leg.travel;
    return Math.max(Math.min(hatch.middle().y(), hatch.hinge(true).y()) - floor, 0.5f * leg.radius);
  }

  private Hatch hatch(float inner, float outer, float fore, float aft) {
    return new Hatch(assembly, new Vector2f(inner, fore), new Vector2f(outer, aft), ceiling);
  }

  private void bay(Hatch hatch) {
    bay(leg.side, hatch);
  }

  private void bay(Side side, Hatch hatch) {
    Mesh mesh = Assembly.on(side, hatch.addTo(new MeshBuilder()).build());
    assembly.add(new Part(side.name("well"), mesh, DARK, Part.NO_PARENT, going(side, hatch, 0.9f)));
  }

  private void door(Side side, Hatch hatch, boolean inboard) {
    Vector3fc hinge = hatch.hinge(inboard);
    Vector3f axis = hatch.hingeAxis(inboard);
    float open = hatch.opening(inboard);
    Matrix4f hung =
        new Matrix4f()
            .translation(hinge)
            .rotate(open, axis)
            .translate(hinge.negate(new Vector3f()));
    Mesh mesh = Assembly.on(side, hatch.addTo(new MeshBuilder().transform(hung)).build());
    int stowage = assembly.pivot(Part.NO_PARENT, side.name("well's end"), going(side, hatch, SHUT));
    Joint shut =
        new Joint.Swing(
            Channels.GEAR_UP,
            DOORS_CLOSE,
            SHUT,
            side.point(hinge),
            side.point(axis),
            -side.sign * open);
    Vector3fc middle = hatch.middle();
    Material paint =
        Sketch.paintAt(
            assembly.paintwork(), new Vector2f(middle.z(), middle.y()), assembly.paints.base);
    assembly.add(new Part(side.name("gear door"), mesh, paint, stowage, shut));
  }

  private static Joint going(Side side, Hatch hatch, float from) {
    return new Joint.Shrink(Channels.GEAR_UP, from, 1, side.point(hatch.middle()));
  }
}
