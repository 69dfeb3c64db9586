package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Planform;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The small things that give an aircraft its scale: lights, aerials and the pitot tube. */
final class Fittings {
  private static final Color RED = new Color(0.35f, 0.004f, 0.002f);
  private static final Color GREEN = new Color(0.002f, 0.16f, 0.04f);
  private static final Color CLEAR = Color.grey(0.35f);

  private static final float POSITION_EMISSION = 12;
  private static final float STROBE_EMISSION = 60;

  private final Assembly assembly;
  private final Hull hull;
  private final Planform plan;
  private final Panel wing;

  /** A lens's radius, which grows more slowly than the aircraft. */
  private final float unit;

  Fittings(Assembly assembly) {
    this.assembly = assembly;
    hull = assembly.airframe.hull();
    plan = assembly.airframe.wing();
    wing = Wings.mainPanel(assembly);
    unit = 0.0105f * (float) Math.sqrt(plan.span());
  }

  void build() {
    lights();
    aerials();
  }

  private void lights() {
    Vector3f tip = wing.point(plan.reach(), 0.1f, 0).sub(0.5f * unit, 0, 0);
    MeshBuilder position = new MeshBuilder();
    lens(position.color(RED), Side.LEFT.point(tip), 1, 1, 2.2f);
    lens(position.color(GREEN), tip, 1, 1, 2.2f);
    lens(
        position.color(CLEAR),
        new Vector3f(0, hull.section(1).waist(), hull.z(1)),
        0.8f,
        0.8f,
        1.4f);
    lamp("position lights", position.build(), POSITION_EMISSION, Channels.NAVIGATION_LIGHTS);

    MeshBuilder strobes = new MeshBuilder().color(CLEAR);
    Vector3f strobe = wing.point(plan.reach(), 0.7f, 0).sub(0.4f * unit, 0, 0);
    for (Side side : Side.values()) {
      lens(strobes, side.point(strobe), 0.8f, 0.8f, 1.6f);
    }
    Planform fin = assembly.airframe.fin();
    float beaconZ = fin.quarterChordAt(fin.reach()) + 0.35f * fin.tipChord();
    lens(strobes.color(RED), new Vector3f(0, fin.heightAt(fin.reach()), beaconZ), 0.8f, 1.7f, 1.3f);
    lamp("strobes", strobes.build(), STROBE_EMISSION, Channels.STROBES);

    MeshBuilder landing = new MeshBuilder().color(CLEAR);
    Vector3f edge = wing.point(0.56f * plan.reach(), 0, 0).add(0, 0, 0.55f * unit);
    for (Side side : Side.values()) {
      lens(landing, side.point(edge), 3.6f, 1.15f, 0.85f);
    }
    lamp("landing lights", landing.build(), STROBE_EMISSION, Channels.LANDING_LIGHT);
  }

  private void lens(MeshBuilder mesh, Vector3fc at, float x, float y, float z) {
    mesh.transform(new Matrix4f().translation(at).scale(x, y, z));
    mesh.sphere(new Vector3f(), unit, 10);
  }

  private void lamp(String name, Mesh mesh, float emission, int channel) {
    Material lens = new Material(Color.WHITE, 0.15f, 0, 1, emission, 1);
    assembly.add(new Part(name, mesh, lens).withDial(new Dial.Brightness(channel)));
  }

  private void aerials() {
    MeshBuilder blades = new MeshBuilder();
    Vector3f roof = Fuselage.point(hull, 0.37f, Curves.radians(20)).sub(0, unit, 0);
    for (Side side : Side.values()) {
      Vector3f foot = side.point(roof);
      Vector3f head = new Vector3f(foot).add(0, 12 * unit, 8 * unit);
      Spars.tapered(blades, foot, 2.6f * unit, head, 0.6f * unit, 0.25f);
    }
    Vector3f spine = Fuselage.point(hull, 0.62f, 0).sub(0, unit, 0);
    Spars.tapered(
        blades,
        spine,
        3.5f * unit,
        new Vector3f(spine).add(0, 5 * unit, 3 * unit),
        1.6f * unit,
        0.18f);
    Vector3f keel = Fuselage.point(hull, 0.48f, Curves.PI).add(0, unit, 0);
    Spars.tapered(
        blades,
        keel,
        3 * unit,
        new Vector3f(keel).add(0, -4.5f * unit, 2 * unit),
        1.4f * unit,
        0.18f);
    assembly.add("aerials", blades.build(), assembly.paints.base);

    MeshBuilder pitot = new MeshBuilder();
    Vector3f root = Side.LEFT.point(wing.point(0.64f * plan.reach(), 0.12f, -0.8f));
    Vector3f elbow = new Vector3f(root).add(0, -3.5f * unit, -unit);
    Spars.tapered(pitot, root, 1.6f * unit, elbow, unit, 0.3f);
    pitot.cylinder(elbow, 0.3f * unit, new Vector3f(elbow).sub(0, 0, 6 * unit), 0.18f * unit, 8);
    assembly.add("pitot tube", pitot.build(), Paints.STEEL);
  }
}
