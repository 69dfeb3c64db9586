package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.Gear;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Pontoon;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What an aircraft stands on, and its hook. */
final class Undercarriage {
  /** Kilograms above which a transport's wheels are in pairs. */
  private static final double TWIN_WHEELS = 9000;

  private Undercarriage() {}

  static void build(Assembly assembly) {
    Gear gear = assembly.spec.gear();
    boolean wheeled = assembly.spec.retractable() || assembly.airframe.floats().isEmpty();
    if (wheeled && gear == Gear.FLOATS) {
      inTheFloats(assembly);
    } else if (wheeled) {
      boolean heavy = assembly.spec.mass() > TWIN_WHEELS;
      Hull hull = assembly.airframe.hull();
      new SteeredGear(assembly).build(heavy);
      for (Side side : Side.values()) {
        new MainGear(assembly, side).build(heavy && hull.family().transport() && gear != Gear.HULL);
      }
    }
    new Floats(assembly).build();
    assembly.airframe.hook().ifPresent(tip -> hook(assembly, tip));
  }

  /** An amphibian's wheels show below each float's step and bow. */
  private static void inTheFloats(Assembly assembly) {
    Pontoon pontoon = assembly.airframe.floats().getLast();
    for (Side side : Side.values()) {
      Leg main = Leg.main(assembly, side);
      main.withdraws(1.1f * main.radius);
      main.dwindles(main.axle);
      new Tyres(main, main.carriage()).single();

      Leg bow = Leg.bow(assembly, side, pontoon.step().x());
      bow.withdraws(1.4f * bow.radius);
      bow.dwindles(bow.axle);
      int carriage = bow.carriage();
      new Tyres(bow, carriage).single();
      float keel = pontoon.keelAt(bow.axle.z()) + 0.2f * pontoon.depth();
      float head = Math.max((keel - bow.axle.y()) / bow.radius, 0.2f);
      float gauge = 0.09f * bow.radius;
      MeshBuilder fork = new MeshBuilder();
      for (float x : new float[] {-0.42f, 0.42f}) {
        fork.cylinder(bow.at(x, 0, 0), gauge, bow.at(x, head, 0), gauge, 6);
      }
      bow.add(carriage, "fork", fork, Paints.STEEL, Joint.FIXED);
    }
  }

  private static void hook(Assembly assembly, Vector3fc tip) {
    Hull hull = assembly.airframe.hull();
    float gauge = 0.004f * hull.length();
    Vector3f pivot = new Vector3f(0, hull.section(0.87f).bottom(), hull.z(0.87f));
    float length = pivot.distance(tip);
    Vector3f stowed = new Vector3f(0, hull.section(1).bottom() - 3 * gauge, hull.z(1)).sub(pivot);
    stowed.normalize(length);
    Lathe shank = new Lathe(8).to(0, 0, 1, 0);
    for (int band = 1; band <= 8; band++) {
      shank.paint(Color.grey(band % 2 == 0 ? 0.02f : 0.75f)).to(1, 0.115f * band);
    }
    shank.paint(Color.grey(0.2f)).to(1.1f, 0.95f, 2, 0.975f, 1.6f, 0.995f, 0, 1);
    Mesh mesh = shank.at(Lathe.between(pivot, new Vector3f(pivot).add(stowed), gauge));
    double drop = StrictMath.atan2(pivot.y - tip.y(), tip.z() - pivot.z);
    float swing = (float) (drop + StrictMath.atan2(stowed.y, stowed.z));
    Joint lower = new Joint.Hinge(Channels.HOOK, pivot, new Vector3f(1, 0, 0), swing);
    assembly.add(new Part("hook", mesh, Paints.SATIN, Part.NO_PARENT, lower));
  }
}
