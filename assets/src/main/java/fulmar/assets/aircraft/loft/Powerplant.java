package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.AircraftSpec.Engines;
import fulmar.assets.aircraft.Airframe.Engine;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Planform;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What shows of the engines: intakes, exhausts, nacelles and propellers. */
final class Powerplant {
  /** A duct of unit radius, as radius and z: its dark floor, throat, lip and outer wall. */
  private static final float[] DUCT = {
    0, 0.5f, 0.72f, 0.5f, 0.72f, 0.5f, 0.75f, 0.22f, 0.78f, 0.06f, 0.86f, 0, 0.95f, 0.08f, 1.04f,
    0.4f, 1.12f, 1.2f, 1.1f, 2.4f, 0.9f, 3.8f, 0.62f, 4.8f, 0.62f, 4.8f, 0, 4.6f
  };

  private static final int DUCT_THROAT = 3;
  private static final int DUCT_OUTLET = 12;

  /** A propeller's nacelle, in units of its greatest radius. */
  private static final float[] NACELLE = {
    0, 0, 0.5f, 0, 0.5f, 0, 0.76f, 0.25f, 0.94f, 0.9f, 1, 2, 0.92f, 3.8f, 0.6f, 5.8f, 0, 7.4f
  };

  /** Each engine's watts above which a propeller needs a third blade, and a fourth. */
  private static final double THREE_BLADES = 190_000;

  private static final double FOUR_BLADES = 700_000;

  private final Assembly assembly;
  private final Hull hull;

  Powerplant(Assembly assembly) {
    this.assembly = assembly;
    hull = assembly.airframe.hull();
  }

  void build() {
    Engines engines = assembly.spec.engines();
    int usual = engines.power() > FOUR_BLADES ? 4 : engines.power() > THREE_BLADES ? 3 : 2;
    int blades = assembly.spec.shape().blades().orElse(usual);
    for (Engine engine : assembly.airframe.engines()) {
      Propeller propeller = new Propeller(assembly, engine, blades);
      if (engines.kind() == EngineKind.JET) {
        jet(engine);
      } else if (engine.position().x() == 0) {
        cowling();
        propeller.build(1.02f * hull.section(0).halfWidth(), hull.nose() - engine.position().z());
      } else {
        float radius = 0.3f * engine.radius();
        Matrix4f place = new Matrix4f().translation(engine.position()).scale(radius);
        MeshBuilder nacelle = new MeshBuilder().transform(place.translate(0, 0, 0.25f));
        assembly.add(
            "nacelle", Skin.lathe(24, NACELLE).addTo(nacelle).build(), assembly.paints.main);
        propeller.build(0.5f * radius, 0.25f * radius);
      }
    }
  }

  /** A cheek intake each side of the spinner, a chin scoop and the exhaust. */
  private void cowling() {
    float width = hull.width();
    MeshBuilder cheek = new MeshBuilder();
    Matrix4f place = new Matrix4f().translation(0.245f * width, hull.y(0.525f), hull.z(-0.003f));
    duct(cheek, place.scale(0.118f * width, 0.072f * hull.height(), 0.0135f * hull.length()));
    assembly.add("intakes", Assembly.pair(cheek.build()), assembly.paints.base);

    MeshBuilder chin = new MeshBuilder();
    place.translation(0, hull.y(0.215f), hull.z(0.019f));
    duct(chin, place.scale(0.11f * width, 0.045f * hull.height(), 0.018f * hull.length()));
    assembly.add("scoop", chin.build(), assembly.paints.main);

    MeshBuilder pipe = new MeshBuilder();
    Vector3f mouth = Fuselage.point(hull, 0.125f, Curves.radians(152)).sub(0, 0.075f * width, 0);
    duct(
        pipe,
        place
            .translation(mouth)
            .rotateX(Curves.radians(-142))
            .scale(0.032f * width)
            .scale(1, 1, 1.8f));
    Material heated = Material.metal(new Color(0.32f, 0.25f, 0.2f)).withRoughness(0.4f);
    assembly.add("exhausts", Assembly.pair(pipe.build()), heated);
  }

  private void jet(Engine engine) {
    Vector3fc intake = engine.position();
    float radius = engine.radius();
    MeshBuilder pod = new MeshBuilder();
    duct(
        pod, new Matrix4f().translation(intake).scale(0.9f * radius, 0.9f * radius, 0.8f * radius));
    assembly.add("nacelle", pod.build(), assembly.paints.main);

    Vector3f foot = new Vector3f(intake).add(0, 0.5f * radius, 2.3f * radius);
    Vector3f head = new Vector3f(0, hull.y(0.6f), foot.z);
    if (intake.x() != 0) {
      Planform wing = assembly.airframe.wing();
      float out = Math.abs(intake.x());
      head.set(intake.x(), wing.heightAt(out), foot.z + 1.6f * radius);
    }
    MeshBuilder pylon = new MeshBuilder();
    Spars.tapered(pylon, foot, 2.6f * radius, head, 2.6f * radius, 0.1f);
    assembly.add("pylon", pylon.build(), assembly.paints.base);
  }

  private static void duct(MeshBuilder mesh, Matrix4f place) {
    Skin.lathe(24, DUCT)
        .addColoredTo(
            mesh.transform(place),
            row ->
                row < DUCT_THROAT || row >= DUCT_OUTLET
                    ? Color.grey(0.01f)
                    : row == DUCT_THROAT ? Color.grey(0.1f) : Color.WHITE);
  }
}
