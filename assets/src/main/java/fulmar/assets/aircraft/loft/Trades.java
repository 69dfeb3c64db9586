package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Layout.Plan;
import fulmar.assets.aircraft.Layout.Tips;
import fulmar.assets.mesh.MeshBuilder;
import org.joml.Vector3f;

/** What an aircraft carries for its work: spray booms, a boat's rails, a fighter's launchers. */
final class Trades {
  private static final int NOZZLES = 11;
  private static final int RAIL_STEPS = 20;

  private final Assembly assembly;
  private final Hull hull;
  private final Panel wing;

  Trades(Assembly assembly) {
    this.assembly = assembly;
    hull = assembly.airframe.hull();
    wing = Wings.mainPanel(assembly);
  }

  void build() {
    switch (hull.family()) {
      case DUSTER -> {
        hopperLid();
        if (wing.plan.rootY() < hull.y(0.3f)) {
          sprayBooms();
        }
      }
      case BOAT -> sprayRails();
      case FIGHTER -> {
        if (assembly.airframe.layout().tips() == Tips.SQUARE
            && assembly.airframe.layout().plan() != Plan.ELLIPTICAL) {
          launchers();
        }
      }
      default -> {}
    }
  }

  private void hopperLid() {
    MeshBuilder lid = new MeshBuilder();
    var nose = new Vector3f(0, hull.section(0.27f).top() - 0.035f * hull.height(), hull.z(0.2f));
    Blisters.fairing(lid, nose, 0.15f * hull.length(), 0.2f * hull.width(), 0.075f * hull.height());
    assembly.add("hopper lid", lid.build(), assembly.paints.accent);
  }

  /** They hang behind the wing, and low enough to clear its flaps. */
  private void sprayBooms() {
    float chord = wing.plan.rootChord();
    float gauge = 0.016f * chord;
    float outer = 0.8f * wing.plan.reach();
    Vector3f root = wing.point(0, 1, 0).add(0, -0.22f * chord, 0.04f * chord);
    Vector3f tip = wing.point(outer, 1, 0).add(0, -0.2f * chord, 0.04f * chord);
    MeshBuilder boom = new MeshBuilder().cylinder(root, gauge, tip, gauge, 8);
    for (int i = 1; i <= NOZZLES; i++) {
      Vector3f at = new Vector3f(root).lerp(tip, (float) i / NOZZLES - 0.02f);
      Vector3f mouth = new Vector3f(at).add(0, -2.5f * gauge, 3 * gauge);
      boom.cylinder(at, 0.6f * gauge, mouth, 0.9f * gauge, 6);
      if (i % 4 == 2) {
        boom.cylinder(at, 0.5f * gauge, wing.point(at.x, 0.6f, 0), 0.5f * gauge, 6);
      }
    }
    assembly.add("spray booms", Assembly.pair(boom.build()), Paints.STEEL);
  }

  /** A lip along the forward chine, which throws the bow wave down. */
  private void sprayRails() {
    float width = 0.03f * hull.width();
    float[][] section = {
      {-1, 0.7f}, {1, -0.3f}, {1, -0.3f}, {0.9f, -0.7f}, {0.9f, -0.7f}, {-1, -0.5f}
    };
    Skin rail =
        Skin.tube(
            RAIL_STEPS + 1,
            section.length,
            (row, column) -> {
              float share = (float) row / RAIL_STEPS;
              float size = row % RAIL_STEPS == 0 ? 0 : width * Curves.mix(1, 0.5f, share);
              return hull.point(
                      Curves.mix(0.004f, Hull.STEP - 0.002f, share * (0.3f + 0.7f * share)),
                      Curves.PI / 2)
                  .add(size * section[column][0], size * section[column][1], 0);
            });
    assembly.add(
        "spray rails",
        Assembly.pair(rail.addTo(new MeshBuilder()).build()),
        assembly.paints.accent);
  }

  private void launchers() {
    float reach = wing.plan.reach();
    float chord = wing.plan.tipChord();
    float radius = Math.min(0.05f * chord, 0.012f * reach);
    MeshBuilder rail = new MeshBuilder();
    var nose =
        new Vector3f(
            reach - radius,
            wing.plan.heightAt(reach),
            wing.plan.quarterChordAt(reach) - 0.85f * chord);
    Blisters.spindle(rail, nose, 1.9f * chord, radius, 1.15f * radius);
    assembly.add("launchers", Assembly.pair(rail.build()), assembly.paints.main);
  }
}
