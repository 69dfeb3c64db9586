package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.landmarks.internal.Points.around;
import static fulmar.assets.landmarks.internal.Points.cos;
import static fulmar.assets.landmarks.internal.Points.sin;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.structures.Prop;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A place in a model, and a finish to build with there. Methods that move it or change the finish
 * return another kit for the same model; those that build return this one. Angles are degrees.
 */
final class Kit {
  private final Rig rig;
  private final Matrix4fc place;
  private final Finish finish;
  private final float sky;

  /** Starts a model. */
  Kit() {
    this(new Rig(Joint.FIXED), new Matrix4f(), Finish.CONCRETE, 1);
  }

  private Kit(Rig rig, Matrix4fc place, Finish finish, float sky) {
    this.rig = rig;
    this.place = place;
    this.finish = finish;
    this.sky = sky;
  }

  Model model(String name) {
    return rig.model(name);
  }

  List<Luminaire> lamps() {
    return rig.lamps();
  }

  /** Puts a lamp here. Its aim is in this place's axes. */
  Kit light(Luminaire lamp) {
    Vector3f at = place.getTranslation(new Vector3f());
    Vector3f aim = place.transformDirection(lamp.aim(), new Vector3f());
    Luminaire aimed =
        aim.lengthSquared() > 0 ? lamp.aimed(aim.x, aim.y, aim.z, lamp.spread()) : lamp;
    rig.light(aimed.at(at.x, at.y, at.z));
    return this;
  }

  Kit in(Finish other) {
    return new Kit(rig, place, other, sky);
  }

  /** Makes the finish lighter or darker. */
  Kit toned(double factor) {
    return in(finish.times(factor));
  }

  /** Builds where only a share of the sky is seen. */
  Kit shaded(double share) {
    return new Kit(rig, place, finish, (float) share);
  }

  Kit at(double x, double y, double z) {
    return placed(new Matrix4f().translation(v(x, y, z)));
  }

  Kit at(Vector3fc point) {
    return at(point.x(), point.y(), point.z());
  }

  /** Turns +z towards +x. */
  Kit turned(double angle) {
    return axes(around(angle + 90, 1, 0), v(0, 1, 0));
  }

  /** Turns +y towards +z. */
  Kit pitched(double angle) {
    return axes(v(1, 0, 0), v(0, cos(angle), sin(angle)));
  }

  /** Turns +x towards +y. */
  Kit rolled(double angle) {
    return axes(v(cos(angle), sin(angle), 0), v(-sin(angle), cos(angle), 0));
  }

  /** Takes two unit vectors at right angles for its x and y. */
  Kit axes(Vector3fc right, Vector3fc up) {
    return placed(new Matrix4f(new Matrix3f(right, up, right.cross(up, new Vector3f()))));
  }

  /** Moves to one point, with +x level and towards another. */
  Kit from(Vector3fc start, Vector3fc end) {
    return at(start).axes(v(end.x() - start.x(), 0, end.z() - start.z()).normalize(), v(0, 1, 0));
  }

  Kit scaled(double x, double y, double z) {
    return placed(new Matrix4f().scaling(v(x, y, z)));
  }

  private Kit placed(Matrix4fc more) {
    return new Kit(rig, place.mul(more, new Matrix4f()), finish, sky);
  }

  /** Builds what turns about an axis through here, once in so many seconds. */
  Kit spinning(Vector3fc axis, double seconds) {
    Vector3f pivot = place.getTranslation(new Vector3f());
    Vector3f along = place.transformDirection(axis, new Vector3f());
    var hinge = new Joint.Hinge(Prop.CLOCK, pivot, along, (float) (Math.TAU / seconds));
    return new Kit(rig.carry(hinge), place, finish, sky);
  }

  /** Builds what travels this far in each cycle, and then starts again. */
  Kit sliding(Vector3fc way) {
    Vector3f along = place.transformDirection(way, new Vector3f());
    return new Kit(
        rig.carry(new Joint.Slide(Prop.CYCLE, along, along.length())), place, finish, sky);
  }

  /** Returns the mesh of this finish, set to build here. */
  MeshBuilder mesh() {
    return rig.mesh(finish.stuff()).transform(place).color(finish.color()).occlusion(sky);
  }

  /** Builds a box between any two opposite corners. */
  Kit box(double x0, double y0, double z0, double x1, double y1, double z1) {
    return slab(z0, z1, x0, y0, x1, y0, x1, y1, x0, y1);
  }

  /** Builds a box about the y axis. */
  Kit block(double halfWidth, double halfLength, double bottom, double top) {
    return box(-halfWidth, bottom, -halfLength, halfWidth, top, halfLength);
  }

  /** Builds a block whose top has another size: a hipped roof, a spire or a battered wall. */
  Kit taper(double bottom, double wide, double deep, double top, double topWide, double topDeep) {
    return solid(rectangle(wide, deep, bottom), rectangle(topWide, topDeep, top));
  }

  private static Vector3fc[] rectangle(double x, double z, double y) {
    return new Vector3fc[] {v(-x, y, -z), v(x, y, -z), v(x, y, z), v(-x, y, z)};
  }

  /** Builds a convex outline, given as x and y in turn, from one z to another. */
  Kit slab(double z0, double z1, double... outline) {
    var near = new Vector3fc[outline.length / 2];
    var far = new Vector3fc[near.length];
    for (int i = 0; i < near.length; i++) {
      near[i] = v(outline[2 * i], outline[2 * i + 1], z0);
      far[i] = v(outline[2 * i], outline[2 * i + 1], z1);
    }
    return solid(near, far);
  }

  /** Builds the convex body between two outlines whose corners correspond. */
  Kit solid(Vector3fc[] one, Vector3fc[] other) {
    Facings.solid(mesh(), one, other);
    return this;
  }

  /** Builds a convex face that is seen only from the side away from a point. */
  Kit face(Vector3fc behind, Vector3fc... corners) {
    Facings.outwards(mesh(), behind, corners);
    return this;
  }

  /** Builds a convex face that is seen from both sides. */
  Kit leaf(Vector3fc... corners) {
    mesh().face(corners).face(Facings.reversed(corners));
    return this;
  }

  /** Builds a rectangle that faces +z: a window, a door or a sign. */
  Kit panel(double x0, double y0, double x1, double y1, double z) {
    return face(v(x0, y0, z - 1), v(x0, y0, z), v(x1, y0, z), v(x1, y1, z), v(x0, y1, z));
  }

  /** Builds an open-ended strut. The thinnest have the fewest sides. */
  Kit bar(Vector3fc from, Vector3fc to, double thickness) {
    int sides = thickness < 0.2 ? 3 : thickness < 0.7 ? 4 : 8;
    Rounds.tube(mesh(), from, to, (float) (thickness * (sides < 8 ? 0.65 : 0.5)), sides);
    return this;
  }

  /** Builds an upright strut. */
  Kit post(double x, double z, double bottom, double top, double thickness) {
    return bar(v(x, bottom, z), v(x, top, z), thickness);
  }

  /** Turns a profile about the y axis. It is radii and heights in turn, from the bottom up. */
  Kit lathe(int sides, double... profile) {
    Rounds.lathe(mesh(), sides, 0, 1, profile);
    return this;
  }

  /** Turns a profile in stripes of this finish and another. */
  Kit striped(Finish other, int stripes, double... profile) {
    for (int i = 0; i < stripes; i++) {
      MeshBuilder mesh = (i % 2 == 0 ? this : in(other)).mesh();
      Rounds.lathe(mesh, 2, (double) i / stripes, (i + 1.0) / stripes, profile);
    }
    return this;
  }

  /** Builds a closed upright cylinder. */
  Kit drum(double radius, double bottom, double top) {
    int sides = radius < 1 ? 8 : radius < 4 ? 14 : 24;
    return lathe(sides, 0, bottom, radius, bottom, radius, top, 0, top);
  }

  /** Builds a ball, from a latitude up. */
  Kit dome(double radius, double lowest) {
    int rings = radius < 1.5 ? 4 : 9;
    var profile = new double[2 * rings + 2];
    for (int i = 0; i <= rings; i++) {
      double latitude = mix(lowest, 90, (double) i / rings);
      profile[2 * i] = radius * cos(latitude);
      profile[2 * i + 1] = radius * sin(latitude);
    }
    return lathe(radius < 1.5 ? 8 : 28, profile);
  }
}
