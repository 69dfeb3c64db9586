package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Airframe.Wheel;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One leg of the undercarriage as it is built. All that it is given is as on the right, and it
 * mirrors that to its own side.
 */
final class Leg {
  // The stages of retraction. Gear folds, and dwindles out of sight while its doors close: a wing
  // that is sized by its lift alone is often too thin to hold its wheels.
  private static final float FOLDED = 0.84f;
  private static final float DWINDLES = 0.68f;
  private static final float GONE = 0.92f;

  private static final Vector3fc UP = new Vector3f(0, 1, 0);

  final Assembly assembly;
  final Side side;
  final float radius;
  final float travel;
  final Vector3fc axle;

  /** The channel of its compression. */
  final int channel;

  private final String prefix;

  /** The part from which whatever is added next hangs. */
  private int mount = Part.NO_PARENT;

  private Leg(Assembly assembly, Side side, String prefix, int index, Wheel wheel) {
    this.assembly = assembly;
    this.side = side;
    this.prefix = prefix;
    radius = wheel.radius();
    travel = wheel.travel();
    axle = new Vector3f(wheel.contact()).add(0, radius, 0);
    channel = Channels.COMPRESSION + index;
  }

  static Leg steered(Assembly assembly) {
    return new Leg(assembly, Side.RIGHT, "steered ", 0, assembly.airframe.wheels().getFirst());
  }

  /** One of the two that share the steered wheel's work, this far out under a pair of floats. */
  static Leg bow(Assembly assembly, Side side, float out) {
    Wheel one = assembly.airframe.wheels().getFirst();
    var contact = new Vector3f(one.contact()).add(out, 0, 0);
    return new Leg(
        assembly,
        side,
        "steered ",
        0,
        new Wheel(contact, one.radius(), one.travel(), one.load() / 2));
  }

  static Leg main(Assembly assembly, Side side) {
    int index = side == Side.LEFT ? 1 : 2;
    return new Leg(assembly, side, side.name(""), index, assembly.airframe.wheels().get(2));
  }

  int mount() {
    return mount;
  }

  /** Makes all that follows swing about its top until it points the given way. */
  void folds(Vector3fc top, Vector3fc stowed) {
    Vector3f down = axle.sub(top, new Vector3f()).normalize();
    Vector3f way = stowed.normalize(new Vector3f());
    float angle = side.sign * (float) StrictMath.acos(down.dot(way));
    Vector3f axis = side.point(down.cross(way));
    hang("trunnion", new Joint.Swing(Channels.GEAR_UP, 0, FOLDED, side.point(top), axis, angle));
    dwindles(axle);
  }

  /** Makes all that follows rise straight into what is above it. */
  void withdraws(float metres) {
    hang("jack", new Joint.Slide(Channels.GEAR_UP, UP, metres));
  }

  void dwindles(Vector3fc point) {
    hang("stowage", new Joint.Shrink(Channels.GEAR_UP, DWINDLES, GONE, side.point(point)));
  }

  void hang(String name, Joint joint) {
    mount = assembly.pivot(mount, prefix + name, joint);
  }

  /** Returns a part that rises straight up by the channel, as the flight model's wheel does. */
  int carriage() {
    return assembly.pivot(mount, prefix + "axle", new Joint.Slide(channel, UP, 1));
  }

  /** A hinge that turns by an angle over the whole travel. */
  Joint flexing(Vector3fc pivot, Vector3fc axis, float radians) {
    return side.hinge(channel, pivot, axis, radians / travel);
  }

  int add(int parent, String name, MeshBuilder right, Material material, Joint joint) {
    return assembly.add(part(parent, name, right, material, joint));
  }

  Part part(int parent, String name, MeshBuilder right, Material material, Joint joint) {
    return new Part(prefix + name, Assembly.on(side, right.build()), material, parent, joint);
  }

  /** A point so many radii from the axle. */
  Vector3f at(float x, float y, float z) {
    return new Vector3f(x, y, z).mul(radius).add(axle);
  }
}
