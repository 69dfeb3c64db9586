package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.mesh.MeshBuilder;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The small things that give an aircraft its scale: aerials, pitot tubes, wicks and steps. */
final class Fittings {
  private final Assembly assembly;
  private final Hull hull;
  private final Panel wing;
  private final float unit;
  private final boolean jet;

  Fittings(Assembly assembly) {
    this.assembly = assembly;
    hull = assembly.airframe.hull();
    wing = Wings.mainPanel(assembly);
    unit = unit(assembly);
    jet = assembly.spec.engines().kind() == EngineKind.JET;
  }

  /** A lens's radius, which grows more slowly than the aircraft. */
  static float unit(Assembly assembly) {
    return 0.0125f * (float) Math.sqrt(assembly.airframe.hull().length());
  }

  void build() {
    new Lenses(assembly).build();
    aerials();
    if (jet && hull.family().transport()) {
      auxiliaryExhaust();
    }
    if (jet || hull.family().transport()) {
      noseProbes();
    } else if (hull.family() != Family.GLIDER) {
      wingPitot();
    }
    if (hull.canopy().isEmpty() && !hull.family().transport() && hull.family() != Family.GLIDER) {
      steps();
    }
  }

  /** The pipe of the small turbine in a jet's tail, which gives it power on the ground. */
  private void auxiliaryExhaust() {
    Hull.Section stern = hull.section(1);
    float radius = 0.9f * Math.min(stern.halfWidth(), (stern.top() - stern.bottom()) / 2);
    var mouth = new Vector3f(0, (stern.top() + stern.bottom()) / 2, hull.z(1) + 1.5f * radius);
    Matrix4f place = Lathe.between(mouth, new Vector3f(mouth).sub(0, 0, 3 * radius), radius);
    assembly.add("auxiliary exhaust", Lathe.pipe(16).at(place), Paints.STEEL);
  }

  private void aerials() {
    MeshBuilder blades = new MeshBuilder();
    switch (hull.family()) {
      case CABIN, BUSH, WORKHORSE, TOURER -> {
        Vector3f roof = hull.point(0.37f, Curves.radians(20)).sub(0, unit, 0);
        for (Side side : Side.values()) {
          Vector3f foot = side.point(roof);
          Vector3f head = new Vector3f(foot).add(0, 12 * unit, 8 * unit);
          Spars.tapered(blades, foot, 2.6f * unit, head, 0.6f * unit, 0.25f);
        }
        blade(blades, 0.62f, 0, 4);
      }
      case WARBIRD -> blade(blades, 0.66f, 0, 11);
      case GLIDER, AEROBATIC, DUSTER, FIGHTER -> blade(blades, 0.66f, 0, 4);
      default -> {
        blade(blades, 0.2f, 0, 5);
        blade(blades, 0.29f, 0, 3.5f);
        blade(blades, 0.63f, 0, 5);
      }
    }
    if (hull.family() != Family.BOAT && hull.family() != Family.WARBIRD) {
      blade(blades, hull.family().transport() ? 0.23f : 0.48f, Curves.PI, -3.5f);
    }
    assembly.add("aerials", blades.build(), assembly.paints.base);
  }

  private void blade(MeshBuilder mesh, float along, float angle, float height) {
    Vector3f foot = hull.point(along, angle).mul(0, 1, 1).sub(0, Math.copySign(unit, height), 0);
    Vector3f head = new Vector3f(foot).add(0, 1.25f * height * unit, 2.6f * unit);
    Spars.tapered(mesh, foot, 3.5f * unit, head, 1.5f * unit, 0.18f);
  }

  private void wingPitot() {
    Vector3f root = Side.LEFT.point(wing.point(0.64f * wing.plan.reach(), 0.12f, -0.8f));
    assembly.add(
        "pitot tube",
        probe(new MeshBuilder(), root, new Vector3f(0, -3.5f, -1)).build(),
        Paints.STEEL);
  }

  private void noseProbes() {
    MeshBuilder probes = new MeshBuilder();
    for (float degrees : new float[] {84, 104}) {
      Vector3f root = hull.point(0.9f * hull.firewall(), Curves.radians(degrees));
      probe(probes, root.sub(0.5f * unit, 0, 0), new Vector3f(1.7f, 0, -0.8f));
    }
    assembly.add("probes", Assembly.pair(probes.build()), Paints.STEEL);
  }

  private MeshBuilder probe(MeshBuilder mesh, Vector3fc root, Vector3fc mast) {
    Vector3f elbow = new Vector3f(root).fma(unit, mast);
    Spars.tapered(mesh, root, 1.4f * unit, elbow, 0.9f * unit, 0.3f);
    Vector3f mouth = new Vector3f(elbow).sub(0, 0, 1.6f * unit * mast.length());
    return mesh.cylinder(elbow, 0.26f * unit, mouth, 0.15f * unit, 8);
  }

  private void steps() {
    Hull.Doorway door = hull.doorway();
    Vector3f root = hull.point((door.from() + door.to()) / 2, Curves.radians(140));
    Vector3f tread = new Vector3f(root).add(4 * unit, -4 * unit, 0);
    MeshBuilder step = new MeshBuilder();
    step.cylinder(root.sub(unit, -unit, 0), 0.35f * unit, tread, 0.35f * unit, 6);
    step.transform(new Matrix4f().translation(tread).scale(unit))
        .box(-0.5f, -0.3f, -2, 2.4f, 0.1f, 2);
    assembly.add("steps", Assembly.pair(step.build()), Paints.DULL_BLACK);
  }
}
