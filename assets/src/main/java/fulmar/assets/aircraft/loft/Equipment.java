package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Airframe.Engine;
import fulmar.assets.aircraft.Airframe.Mount;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** What a working aircraft carries for its trade. */
final class Equipment {
  private static final int SPRAY_NOZZLES = 14;

  /** Kilograms above which a flying boat has tanks to fill. */
  private static final double WATER_BOMBER = 9000;

  private final Assembly assembly;
  private final Hull hull;
  private final Panel wing;
  private final float reach;

  Equipment(Assembly assembly) {
    this.assembly = assembly;
    hull = assembly.airframe.hull();
    wing = Wings.mainPanel(assembly);
    reach = wing.plan.reach();
  }

  void build() {
    List<Engine> engines = assembly.airframe.engines();
    switch (hull.family()) {
      case DUSTER -> sprayBoom();
      case BOAT -> {
        if (assembly.spec.mass() > WATER_BOMBER) {
          dropDoors();
        }
      }
      case FREIGHTER -> {
        if (engines.size() == 4 && engines.getFirst().mount() == Mount.WING) {
          tanks((engines.get(1).position().x() + engines.get(3).position().x()) / 2, 1.45f, 0.115f);
        }
      }
      case FIGHTER -> tanks(0.52f * reach, 1.25f, 0.085f);
      case AIRLINER, WIDE_BODY -> dome();
      default -> {}
    }
  }

  /** It hangs behind the wing, below the reach of the flaps. */
  private void sprayBoom() {
    float chord = wing.plan.rootChord();
    float gauge = 0.016f * chord;
    Vector3f drop = new Vector3f(0, -0.2f * chord, 0.02f * chord);
    Vector3f inner = wing.point(0, 1, 0).add(drop);
    Vector3f outer = wing.point(0.8f * reach, 1, 0).add(drop);
    MeshBuilder boom = new MeshBuilder().cylinder(inner, gauge, outer, gauge, 8);
    for (float share : new float[] {0.25f, 0.6f, 0.92f}) {
      Vector3f hanger = new Vector3f(inner).lerp(outer, share);
      boom.cylinder(hanger, 0.5f * gauge, wing.point(hanger.x, 0.55f, -0.5f), 0.5f * gauge, 6);
    }
    boom.color(new Color(0.9f, 0.6f, 0.2f));
    for (int i = 1; i <= SPRAY_NOZZLES; i++) {
      Vector3f root = new Vector3f(inner).lerp(outer, (float) i / SPRAY_NOZZLES);
      boom.cylinder(root, 0.6f * gauge, new Vector3f(root).add(0, -3 * gauge, 3 * gauge), 0.9f * gauge, 6);
    }
    assembly.add("spray boom", Assembly.pair(boom.build()), Paints.STEEL);
  }

  /** In the planing bottom, ahead of the step. They open with the other doors. */
  private void dropDoors() {
    var low = new Vector2f(0.04f * hull.width(), hull.z(Hull.STEP - 0.12f));
    var high = new Vector2f(0.27f * hull.width(), hull.z(Hull.STEP - 0.02f));
    Hatch hatch = new Hatch(assembly, low, high, hull.y(0.5f));
    Mesh tank = hatch.addTo(new MeshBuilder()).build();
    assembly.add("tanks", Assembly.pair(tank), Paints.DULL_BLACK);
    Matrix4f proud = new Matrix4f().translation(0, -0.003f * hull.width(), 0);
    Mesh door = hatch.addTo(new MeshBuilder().transform(proud)).build();
    for (Side side : Side.values()) {
      Joint drop = side.hinge(Channels.DOORS, hatch.hinge(false), hatch.hingeAxis(false), Hatch.opening(false));
      assembly.add(new Part(side.name("drop door"), Assembly.on(side, door), assembly.paints.base, Part.NO_PARENT, drop));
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
        .to(0, 0, 0.3f, 0.035f, 0.66f, 0.12f, 0.92f, 0.24f, 1, 0.38f, 1, 0.6f, 0.85f, 0.76f, 0.48f, 0.91f, 0, 1)
        .addTo(mesh, Lathe.between(new Vector3f(centre).sub(half), new Vector3f(centre).add(half), radius * chord));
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
