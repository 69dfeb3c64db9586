package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.Gear;
import fulmar.assets.aircraft.AircraftSpec.WingPosition;
import fulmar.assets.aircraft.Airframe.Wheel;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Planform;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Legs, wheels and spats. A wheel rises straight up by its channel, as it does in the flight model,
 * and its leg follows.
 */
final class Undercarriage {
  private static final Vector3fc UP = new Vector3f(0, 1, 0);

  /** A tyre and its hub, of unit radius, as radius and distance along the axle. */
  private static final float[] TYRE = {
    0.46f, -0.26f, 0.58f, -0.34f, 0.76f, -0.36f, 0.91f, -0.28f, 0.98f, -0.15f, 1, 0, 0.98f, 0.15f,
    0.91f, 0.28f, 0.76f, 0.36f, 0.58f, 0.34f, 0.46f, 0.26f
  };

  private static final float[] HUB = {
    0, -0.3f, 0.16f, -0.28f, 0.22f, -0.18f, 0.42f, -0.2f, 0.49f, -0.29f, 0.49f, 0.29f, 0.42f, 0.2f,
    0.22f, 0.18f, 0.16f, 0.28f, 0, 0.3f
  };

  private final Assembly assembly;
  private final Hull hull;
  private final boolean retracts;

  Undercarriage(Assembly assembly) {
    this.assembly = assembly;
    hull = assembly.airframe.hull();
    retracts = assembly.spec.retractable();
  }

  void build() {
    List<Wheel> wheels = assembly.airframe.wheels();
    steered(wheels.get(0));
    main(Side.LEFT, 1, wheels.get(2));
    main(Side.RIGHT, 2, wheels.get(2));
    new Floats(assembly).build();
  }

  private void steered(Wheel wheel) {
    Vector3f axle = axle(wheel);
    float radius = wheel.radius();
    Hull.Section above = hull.section(hull.along(axle.z));
    Vector3f top = new Vector3f(0, Curves.mix(above.bottom(), above.waist(), 0.6f), axle.z);
    boolean nose = axle.z < 0;
    int mount = Part.NO_PARENT;
    if (retracts && nose) {
      mount =
          assembly.pivot(mount, "nose gear", fold(Side.RIGHT, top, axle, new Vector3f(0, 0.1f, 1)));
    }
    Joint steer = new Joint.Hinge(Channels.STEERING, axle, UP, nose ? -1 : 1);
    int carriage = oleo("steered ", assembly.pivot(mount, "steering", steer), 0, top, wheel, axle);
    wheel("steered ", carriage, axle, radius, nose);
  }

  /** Builds a main leg on a side, from the figures of the right wheel. */
  private void main(Side side, int index, Wheel right) {
    Vector3f axle = axle(right);
    Planform wing = assembly.airframe.wing();
    boolean underWing = retracts && assembly.spec.wing() != WingPosition.HIGH;
    Vector3f top =
        underWing
            ? new Vector3f(axle.x, wing.heightAt(axle.x), axle.z)
            : Fuselage.point(hull, hull.along(axle.z), Curves.radians(140)).mul(0.75f, 1, 1);
    top.z = axle.z - (underWing ? 0 : 0.5f * right.radius());
    int mount = Part.NO_PARENT;
    if (retracts) {
      Vector3f stowed = underWing ? new Vector3f(-1, 0, 0) : new Vector3f(-0.25f, 0.45f, 1);
      mount = assembly.pivot(mount, side.name("gear"), fold(side, top, axle, stowed));
    }
    int carriage =
        underWing
            ? oleo(side.name(""), mount, index, side.point(top), right, side.point(axle))
            : spring(side, mount, index, top, right);
    wheel(side.name(""), carriage, side.point(axle), right.radius(), true);
  }

  /** A telescopic leg with a fork. Returns the part that rises with the wheel. */
  private int oleo(String name, int mount, int index, Vector3fc top, Wheel wheel, Vector3fc axle) {
    float radius = wheel.radius();
    Vector3f crown = new Vector3f(axle).add(0, 1.15f * radius, 0);
    Vector3f gland = new Vector3f(crown).add(0, wheel.travel(), 0);
    if (top.y() > gland.y + 0.1f * radius) {
      Mesh barrel =
          new MeshBuilder().cylinder(gland, 0.22f * radius, top, 0.26f * radius, 14).build();
      assembly.attach(mount, name + "leg", barrel, assembly.paints.base);
    }
    Vector3f rodTop = new Vector3f(gland).add(0, 0.2f * radius, 0);
    MeshBuilder rod = new MeshBuilder().cylinder(crown, 0.14f * radius, rodTop, 0.14f * radius, 14);
    Vector3f across = new Vector3f(0.42f * radius, 0, 0);
    rod.cylinder(
        new Vector3f(crown).sub(across),
        0.08f * radius,
        new Vector3f(crown).add(across),
        0.08f * radius,
        8);
    for (Side arm : Side.values()) {
      Vector3f from = new Vector3f(crown).fma(arm.sign, across);
      rod.cylinder(
          from, 0.07f * radius, new Vector3f(axle).fma(arm.sign, across), 0.07f * radius, 8);
    }
    return assembly.add(new Part(name + "fork", rod.build(), Paints.CHROME, mount, rise(index)));
  }

  /** A cantilever spring that swings up with the wheel. Returns the part that carries the wheel. */
  private int spring(Side side, int mount, int index, Vector3fc top, Wheel right) {
    float radius = right.radius();
    Vector3f foot = axle(right).add(-0.25f * radius, 0.4f * radius, 0);
    MeshBuilder leg = new MeshBuilder();
    Spars.tapered(leg, top, 1.25f * radius, foot, 0.6f * radius, 0.3f);
    // The swing that lifts the foot by the whole travel, spread evenly over it.
    float out = foot.x - top.x();
    float down = top.y() - foot.y;
    double lifted = StrictMath.asin((down - right.travel()) / StrictMath.hypot(out, down));
    float swing = (float) (StrictMath.atan2(down, out) - lifted) / right.travel();
    Joint flex = side.hinge(Channels.COMPRESSION + index, top, new Vector3f(0, 0, 1), swing);
    Mesh mesh = Assembly.on(side, leg.build());
    assembly.add(new Part(side.name("leg"), mesh, assembly.paints.base, mount, flex));
    return assembly.pivot(mount, side.name("axle"), rise(index));
  }

  private void wheel(String name, int carriage, Vector3fc axle, float radius, boolean faired) {
    Matrix4f place = new Matrix4f().translation(axle).rotateY(Curves.PI / 2).scale(radius);
    Mesh tyre = Skin.lathe(28, TYRE).addTo(new MeshBuilder().transform(place)).build();
    Joint roll = new Joint.Hinge(Channels.WHEEL_ANGLE, axle, new Vector3f(-1, 0, 0), 1);
    int wheel = assembly.add(new Part(name + "tyre", tyre, Material.rubber(), carriage, roll));
    MeshBuilder hub = Skin.lathe(16, HUB).addTo(new MeshBuilder().transform(place));
    hub.color(Color.grey(0.05f));
    for (int bolt = 0; bolt < 5; bolt++) {
      Vector3f at = new Vector3f(0, 0.32f, 0.21f).rotateZ(2 * Curves.PI * bolt / 5);
      hub.cylinder(at, 0.06f, new Vector3f(at).mul(1, 1, -1), 0.06f, 6);
    }
    assembly.attach(wheel, name + "hub", hub.build(), Paints.STEEL);
    if (faired
        && !retracts
        && assembly.spec.shape().spats()
        && assembly.spec.gear() != Gear.FLOATS) {
      spat(name, carriage, axle, radius);
    }
  }

  /** A teardrop, flat beneath, from which the bottom of the tyre shows. */
  private void spat(String name, int carriage, Vector3fc axle, float radius) {
    int rows = 18;
    int sides = 24;
    Skin shell =
        Skin.tube(
            rows,
            sides,
            (row, column) -> {
              float along = (1 - Curves.cos(Curves.PI * row / (rows - 1))) / 2;
              float girth = Curves.pow(Curves.sin(Curves.PI * Curves.pow(along, 0.7f)), 0.62f);
              girth = row == rows - 1 ? 0 : girth;
              float angle = 2 * Curves.PI * column / sides;
              float up = Curves.cos(angle);
              float y = 0.1f + 0.3f * along * along + girth * up * (up > 0 ? 1.12f : 0.6f);
              float x = girth * (0.68f - 0.3f * along) * Curves.sin(angle) * (1 + 0.2f * up * up);
              return new Vector3f(x, y, 4.7f * along - 1.75f).mul(radius).add(axle);
            });
    List<Vector2f> flash =
        List.of(
            new Vector2f(-1.2f, 0.2f).mul(radius).add(axle.z(), axle.y()),
            new Vector2f(3.1f, 0.34f).mul(radius).add(axle.z(), axle.y()),
            new Vector2f(3.1f, 0.58f).mul(radius).add(axle.z(), axle.y()));
    Mesh mesh = shell.addTo(new MeshBuilder()).build();
    assembly.add(
        new Part(name + "spat", mesh, assembly.paints.main, carriage, Joint.FIXED)
            .withDecals(List.of(Decal.area(Decal.View.SIDES, flash, 0, assembly.paints.base))));
  }

  private static Joint rise(int index) {
    return new Joint.Slide(Channels.COMPRESSION + index, UP, 1);
  }

  /** The hinge that swings a leg from its wheel to point the given way. */
  private static Joint fold(Side side, Vector3fc top, Vector3fc axle, Vector3f stowed) {
    Vector3f leg = axle.sub(top, new Vector3f()).normalize();
    float angle = (float) StrictMath.acos(leg.dot(stowed.normalize()));
    return side.hinge(Channels.GEAR_UP, top, leg.cross(stowed), angle);
  }

  private static Vector3f axle(Wheel wheel) {
    return new Vector3f(wheel.contact()).add(0, wheel.radius(), 0);
  }
}
