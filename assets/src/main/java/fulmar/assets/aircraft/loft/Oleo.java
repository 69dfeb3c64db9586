package fulmar.assets.aircraft.loft;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A telescopic strut with torque links. It leans as it shortens, so that its foot rises straight.
 */
final class Oleo {
  private static final Material ENAMEL = Material.paint(Color.grey(0.55f));

  private final Leg leg;
  private final Vector3fc top;
  private final Vector3fc foot;
  private final float girth;
  private final Vector3f down;
  private final Vector3f gland;
  private final float stroke;
  private final int barrel;

  /** Builds it between two points, with a barrel of this radius. */
  Oleo(Leg leg, Vector3fc top, Vector3fc foot, float girth) {
    this.leg = leg;
    this.top = top;
    this.foot = foot;
    this.girth = girth;
    down = foot.sub(top, new Vector3f());
    Vector3f squashed = new Vector3f(down).add(0, leg.travel, 0);
    float length = down.length();
    stroke = length - squashed.length();
    down.normalize();
    gland = new Vector3f(foot).fma(-Math.min(stroke + 1.8f * girth, 0.85f * length), down);
    Vector3f axis = new Vector3f(down).cross(squashed.normalize());
    Joint lean =
        axis.length() < 1e-4f
            ? Joint.FIXED
            : leg.flexing(top, axis, (float) StrictMath.asin(axis.length()));
    MeshBuilder tube = new MeshBuilder().cylinder(gland, girth, top, 1.15f * girth, 12);
    tube.cylinder(
        gland, 1.25f * girth, new Vector3f(gland).fma(-0.8f * girth, down), 1.25f * girth, 12);
    barrel = leg.add(leg.mount(), "leg", tube, ENAMEL, lean);
    piston();
  }

  private void piston() {
    Vector3f inside = new Vector3f(gland).fma(-0.4f * girth, down);
    MeshBuilder rod = new MeshBuilder().cylinder(foot, 0.7f * girth, inside, 0.7f * girth, 12);
    rod.color(Color.grey(0.5f)).sphere(foot, 1.1f * girth, 8);
    Joint slide = new Joint.Slide(leg.channel, leg.side.point(down), -stroke / leg.travel);
    int piston = leg.add(barrel, "piston", rod, Paints.CHROME, slide);

    float open = gland.distance(foot);
    float link = 0.6f * open;
    double from = StrictMath.acos(open / 2 / link);
    float turn = (float) (StrictMath.acos(Math.max(open - stroke, 0) / 2 / link) - from);
    Vector3f aft = new Vector3f(0, 0, 1).fma(-down.z, down).normalize();
    Vector3f upper = new Vector3f(gland).fma(girth, aft);
    Vector3f lower = new Vector3f(foot).fma(girth, aft);
    Vector3f knee =
        new Vector3f(upper).lerp(lower, 0.5f).fma(link * (float) StrictMath.sin(from), aft);
    Vector3f axis = new Vector3f(down).cross(aft);
    leg.add(barrel, "upper link", link(upper, knee), ENAMEL, leg.flexing(upper, axis, turn));
    leg.add(piston, "lower link", link(lower, knee), ENAMEL, leg.flexing(lower, axis, -turn));
  }

  private MeshBuilder link(Vector3fc from, Vector3fc to) {
    return new MeshBuilder().cylinder(from, 0.5f * girth, to, 0.28f * girth, 6);
  }

  /** Adds stays from low on the barrel to points on the airframe. */
  void brace(Vector3fc... anchors) {
    MeshBuilder stays = new MeshBuilder();
    Vector3f collar = new Vector3f(gland).lerp(top, 0.15f);
    for (Vector3fc anchor : anchors) {
      stays.cylinder(collar, 0.42f * girth, anchor, 0.5f * girth, 8);
    }
    leg.add(barrel, "stays", stays, ENAMEL, Joint.FIXED);
  }

  /** Adds the door that is fixed outboard of it, and ends this far above its foot. */
  void door(float above) {
    float length = top.distance(foot);
    if (length > above + girth) {
      Vector3f head = new Vector3f(top).add(1.6f * girth, 0, 0);
      Vector3f end = new Vector3f(head).fma(length - above, down);
      MeshBuilder plate = new MeshBuilder();
      Spars.tapered(plate, head, 6 * girth, end, 5 * girth, 0.06f);
      leg.add(barrel, "leg door", plate, leg.assembly.paints.base, Joint.FIXED);
    }
  }
}
