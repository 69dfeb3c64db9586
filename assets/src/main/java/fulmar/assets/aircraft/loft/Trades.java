package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Airframe.Engine;
import fulmar.assets.aircraft.Airframe.Mount;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Layout.Plan;
import fulmar.assets.aircraft.Layout.Tips;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** What an aircraft carries for its work: spray booms, drop doors, tanks and launchers. */
final class Trades {
  private static final int NOZZLES = 11;
  private static final int RAIL_STEPS = 20;

  /** Kilograms above which a flying boat has tanks to fill. */
  private static final double WATER_BOMBER = 9000;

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
      case BOAT -> {
        sprayRails();
        if (assembly.spec.mass() > WATER_BOMBER) {
          dropDoors();
        }
      }
      case FREIGHTER -> {
        List<Engine> engines = assembly.airframe.engines();
        if (engines.size() == 4 && engines.getFirst().mount() == Mount.WING) {
          tanks((engines.get(1).position().x() + engines.get(3).position().x()) / 2, 1.45f, 0.115f);
        }
      }
      case AIRLINER, WIDE_BODY -> dome();
      case FIGHTER -> {
        tanks(0.52f * wing.plan.reach(), 1.25f, 0.075f);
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

  /** In the planing bottom, ahead of the step. They open with the other doors. */
  private void dropDoors() {
    var low = new Vector2f(0.04f * hull.width(), hull.z(Hull.STEP - 0.12f));
    var high = new Vector2f(0.27f * hull.width(), hull.z(Hull.STEP - 0.02f));
    Hatch hatch = new Hatch(assembly, low, high, hull.y(0.5f));
    Mesh tank = hatch.addTo(new MeshBuilder()).build();
    assembly.add("water tanks", Assembly.pair(tank), Paints.DULL_BLACK);
    Matrix4f proud = new Matrix4f().translation(0, -0.003f * hull.width(), 0);
    Mesh door = hatch.addTo(new MeshBuilder().transform(proud)).build();
    for (Side side : Side.values()) {
      Joint drop =
          side.hinge(
              Channels.DOORS, hatch.hinge(false), hatch.hingeAxis(false), hatch.opening(false));
      assembly.add(
          new Part(
              side.name("drop door"),
              Assembly.on(side, door),
              assembly.paints.base,
              Part.NO_PARENT,
              drop));
    }
  }

  /** Fuel tanks on pylons. Their length and radius are in chords. */
  private void tanks(float out, float length, float radius) {
    float chord = wing.plan.chordAt(out);
    Vector3f head = wing.point(out, 0.4f, -0.3f);
    Vector3f centre = wing.point(out, 0.3f, -1).sub(0, 1.7f * radius * chord, 0);
    Vector3f half = new Vector3f(0, 0, length * chord / 2);
    MeshBuilder mesh = new MeshBuilder();
    new Lathe(18)
        .to(
            0, 0, 0.3f, 0.035f, 0.66f, 0.12f, 0.92f, 0.24f, 1, 0.38f, 1, 0.6f, 0.85f, 0.76f, 0.48f,
            0.91f, 0, 1)
        .addTo(
            mesh,
            Lathe.between(
                new Vector3f(centre).sub(half), new Vector3f(centre).add(half), radius * chord));
    Spars.tapered(mesh, centre, 0.5f * chord, head, 0.55f * chord, 0.08f);
    assembly.add("tanks", Assembly.pair(mesh.build()), assembly.paints.base);
  }

  /** The cover of the aerial that looks at satellites. */
  private void dome() {
    float width = hull.width();
    MeshBuilder mesh = new MeshBuilder();
    Vector3f nose = hull.point(0.53f, 0).sub(0, 0.01f * width, 0);
    Blisters.spindle(mesh, nose, 0.65f * width, 0.13f * width, 0.07f * width);
    assembly.add("dome", mesh.build(), assembly.paints.base);
  }
}
