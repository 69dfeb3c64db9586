package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.Layout.Plan;
import fulmar.assets.aircraft.Layout.Tail;
import fulmar.assets.aircraft.Layout.Tips;
import fulmar.assets.aircraft.Planform;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.aircraft.loft.Outline.Root;
import fulmar.assets.aircraft.loft.Panel.Bay;
import fulmar.assets.aircraft.loft.Panel.Fillet;
import fulmar.assets.aircraft.loft.Panel.Foil;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import java.util.List;
import org.joml.Vector3f;

/** The tailplane and the fins, with their elevators and rudders. */
final class Empennage {
  private static final float ELEVATOR_THROW = Curves.radians(24);
  private static final float STABILATOR_THROW = Curves.radians(15);
  private static final float RUDDER_THROW = Curves.radians(24);

  private final Assembly assembly;
  private final Airframe airframe;
  private final Hull hull;
  private final Tail tail;
  private final boolean fighter;
  private final Tips tips;
  private final Foil foil;

  Empennage(Assembly assembly) {
    this.assembly = assembly;
    airframe = assembly.airframe;
    hull = airframe.hull();
    tail = airframe.layout().tail();
    fighter = hull.family() == Family.FIGHTER;
    boolean rounded =
        airframe.layout().tips() == Tips.ROUND
            || airframe.layout().plan() == Plan.ELLIPTICAL
            || hull.family() == Family.WORKHORSE
            || (hull.family() == Family.FREIGHTER && tail == Tail.CONVENTIONAL);
    tips = rounded ? Tips.ROUND : Tips.SQUARE;
    boolean large = hull.family().transport();
    foil = new Foil(fighter ? 0.05f : large ? 0.1f : 0.08f, 0, 0, fighter || large ? 0.68f : 0.58f);
  }

  void build() {
    Panel tailplane = tailplane();
    Panel fin = fin();
    if (tail == Tail.T && hull.family().transport()) {
      bullet();
    }
    if (tail == Tail.CONVENTIONAL
        && (hull.family() == Family.BUSH || hull.family() == Family.DUSTER)) {
      wires(tailplane, fin);
    }
  }

  private Panel tailplane() {
    Planform plan = airframe.tailplane();
    boolean onTheFin = tail == Tail.T || tail == Tail.CRUCIFORM;
    float beside = hull.section(hull.along(plan.rootZ() + 0.3f * plan.rootChord())).halfWidth();
    float side = onTheFin ? 0.04f * plan.reach() : Math.min(beside, 0.4f * plan.reach());
    float swell = fighter || onTheFin ? 0 : 0.015f;
    Fillet fillet = new Fillet(0.5f * side, side + 0.02f * plan.reach(), 6 * swell, swell, swell);
    Plan edges = airframe.layout().plan() == Plan.ELLIPTICAL ? Plan.ELLIPTICAL : Plan.STRAIGHT;
    Panel panel = new Panel(Outline.level(plan, edges, tips), foil, fillet);
    WingLivery livery = new WingLivery(assembly);
    if (fighter) {
      stabilator(new Surfaces(assembly, panel, livery.paint(), livery.tailplane(panel, List.of())));
      return panel;
    }
    Bay elevator =
        new Bay(tail == Tail.T ? 0.04f * plan.reach() : fillet.to(), panel.outline.lastHinge());
    List<Bay> bays = List.of(elevator);
    Surfaces surfaces =
        new Surfaces(assembly, panel, assembly.paints.base, livery.tailplane(panel, bays));
    surfaces.fixed("tailplane", Assembly.pair(panel.fixed(bays)));
    for (Side half : Side.values()) {
      surfaces.hinged(half, half.name("elevator"), elevator, Channels.ELEVATOR, -ELEVATOR_THROW, 0);
    }
    return panel;
  }

  /** A fighter's whole tailplane turns. */
  private static void stabilator(Surfaces surfaces) {
    Planform plan = surfaces.panel().plan;
    var pivot = new Vector3f(0, plan.rootY(), plan.arm());
    Mesh right = surfaces.panel().fixed(List.of());
    for (Side half : Side.values()) {
      Joint turn = half.hinge(Channels.ELEVATOR, pivot, new Vector3f(1, 0, 0), -STABILATOR_THROW);
      surfaces.moving(half.name("elevator"), Assembly.on(half, right), turn);
    }
  }

  private Panel fin() {
    Planform plan = airframe.fin();
    float reach = plan.reach();
    boolean endPlate = tail == Tail.TWIN && !fighter;
    boolean post = !endPlate && plan.rootY() <= hull.section(1).bottom();
    Root root = endPlate ? Root.FREE : post ? Root.HEEL : Root.BURIED;
    Tips ending = endPlate ? Tips.ROUND : tail == Tail.T ? Tips.SQUARE : tips;
    float deck = hull.section(hull.along(plan.rootZ() + 0.4f * plan.rootChord())).top();
    float clear = endPlate ? 0 : Math.clamp(deck - plan.rootY(), 0, 0.5f * reach);
    Fillet dorsal = new Fillet(clear, clear + 0.42f * (reach - clear), dorsal(root), 0, 0);
    Panel panel = new Panel(Outline.fin(airframe, ending, root), foil, dorsal);
    float foot = post ? 0 : endPlate ? 0.12f * reach : clear + 0.02f * reach;
    Bay rudder =
        new Bay(foot, Math.min(panel.outline.lastHinge(), tail == Tail.T ? 0.88f * reach : reach));
    List<Decal> decals = new FinLivery(assembly, panel, clear).decals(rudder);
    Surfaces surfaces = new Surfaces(assembly, panel, assembly.paints.base, decals);
    Mesh fixed = panel.fixed(List.of(rudder));
    surfaces.fixed("fin", tail == Tail.TWIN ? Assembly.pair(fixed) : fixed);
    surfaces.hinged(Side.RIGHT, "rudder", rudder, Channels.RUDDER, RUDDER_THROW, 0);
    if (tail == Tail.TWIN) {
      surfaces.hinged(Side.LEFT, "left rudder", rudder, Channels.RUDDER, -RUDDER_THROW, 0);
    }
    return panel;
  }

  /** How far the fin's root runs forward along the spine, in chords. */
  private float dorsal(Root root) {
    if (root == Root.FREE) {
      return 0;
    }
    return switch (hull.family()) {
      case CABIN, TOURER, REGIONAL -> 0.85f;
      case WORKHORSE, FREIGHTER, BOAT -> 0.7f;
      case WARBIRD, UTILITY, EXECUTIVE -> 0.45f;
      case AIRLINER, BUSH, DUSTER -> 0.3f;
      case AEROBATIC, GLIDER, WIDE_BODY, FIGHTER -> 0.14f;
    };
  }

  /** The fairing where a T's two surfaces cross. */
  private void bullet() {
    Planform plan = airframe.tailplane();
    float chord = Math.max(plan.rootChord(), airframe.fin().tipChord());
    var nose =
        new Vector3f(0, plan.rootY(), plan.rootZ() - 0.25f * plan.rootChord() - 0.2f * chord);
    MeshBuilder mesh = new MeshBuilder();
    Blisters.spindle(mesh, nose, 1.45f * chord, 0.075f * chord, 0.085f * chord);
    assembly.add("bullet", mesh.build(), assembly.paints.main);
  }

  private void wires(Panel tailplane, Panel fin) {
    MeshBuilder mesh = new MeshBuilder();
    float gauge = 0.006f * tailplane.plan.rootChord();
    Vector3f out = tailplane.point(0.62f * tailplane.plan.reach(), 0.5f, 0);
    mesh.cylinder(fin.point(0.78f * fin.plan.reach(), 0.5f, 0), gauge, out, gauge, 6);
    mesh.cylinder(hull.point(hull.along(out.z), Curves.PI), gauge, out, gauge, 6);
    assembly.add("tail wires", Assembly.pair(mesh.build()), Paints.STEEL);
  }
}
