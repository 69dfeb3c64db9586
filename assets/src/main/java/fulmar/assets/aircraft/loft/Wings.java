package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.WingPosition;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Planform;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.aircraft.loft.Panel.Bay;
import fulmar.assets.aircraft.loft.Panel.Fillet;
import fulmar.assets.aircraft.loft.Panel.Foil;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.List;
import org.joml.Vector3f;

/** The wings and the tail, with their moving surfaces and their struts. */
final class Wings {
  private static final Foil WING = new Foil(0.125f, 0.022f, 0.73f);
  private static final Foil TAIL = new Foil(0.085f, 0, 0.6f);

  private static final float AILERON_THROW = Curves.radians(20);
  private static final float FLAP_THROW = Curves.radians(32);
  private static final float ELEVATOR_THROW = Curves.radians(24);
  private static final float RUDDER_THROW = Curves.radians(24);

  /** Longer, thinner wings than this are cantilevers, like a glider's. */
  private static final double BRACED_ASPECT_RATIO = 11;

  private final Assembly assembly;
  private final Hull hull;
  private final WingLivery livery;

  Wings(Assembly assembly) {
    this.assembly = assembly;
    hull = assembly.airframe.hull();
    livery = new WingLivery(assembly);
  }

  /** The main wing's panel, for what is fixed to it. */
  static Panel mainPanel(Assembly assembly) {
    Planform plan = assembly.airframe.wing();
    float side = assembly.airframe.hull().width() / 2;
    boolean high = assembly.spec.wing() == WingPosition.HIGH;
    float end = side + Math.min(0.1f * plan.rootChord(), 0.1f * plan.reach());
    Fillet fillet =
        new Fillet(0.72f * side, end, high ? 0.03f : 0.1f, high ? 0 : 0.05f, high ? 0.05f : 0);
    return new Panel(plan, WING, fillet);
  }

  void build() {
    Planform plan = assembly.airframe.wing();
    Panel wing = mainPanel(assembly);
    float inboard = hull.width() / 2 + Math.min(0.1f * plan.rootChord(), 0.1f * plan.reach());
    float split = Curves.mix(inboard, wing.tipStart(), 0.5f);
    Bay flap = new Bay(inboard, split);
    Bay aileron = new Bay(split, wing.tipStart());
    List<Decal> decals = livery.wing(plan, wing, List.of(flap, aileron));
    fixed("wing", Assembly.pair(wing.fixed(List.of(flap, aileron))), decals);
    for (Side side : Side.values()) {
      moving(side, side.name("flap"), wing, flap, Channels.FLAPS, FLAP_THROW, decals);
      float down = -side.sign * AILERON_THROW;
      moving(side, side.name("aileron"), wing, aileron, Channels.AILERONS, down, decals);
    }
    assembly.airframe.upperWing().ifPresent(upper -> upperWing(upper, wing));
    if (braced()) {
      MeshBuilder strut = new MeshBuilder();
      Vector3f foot = Fuselage.point(hull, 0.178f, Curves.radians(133)).mul(0.94f, 1, 1);
      Vector3f head = wing.point(0.47f * plan.reach(), 0.28f, -0.3f);
      Spars.cuffed(strut, foot, head, 0.072f * plan.rootChord(), 0.36f);
      assembly.add("struts", Assembly.pair(strut.build()), assembly.paints.base);
    }
    tailplane();
    fin();
  }

  private boolean braced() {
    return assembly.spec.wing() == WingPosition.HIGH
        && !hull.family().transport()
        && assembly.spec.aspectRatio() < BRACED_ASPECT_RATIO;
  }

  private void upperWing(Planform plan, Panel lower) {
    Panel upper = new Panel(plan, WING, new Fillet(0, 0.1f * plan.reach(), 0, 0, 0));
    fixed("upper wing", Assembly.pair(upper.fixed(List.of())), livery.wing(plan, upper, List.of()));
    MeshBuilder struts = new MeshBuilder();
    float chord = 0.07f * plan.rootChord();
    for (float spar : new float[] {0.2f, 0.6f}) {
      float out = 0.68f * plan.reach();
      Spars.cuffed(struts, lower.point(out, spar, 0), upper.point(out, spar, 0), chord, 0.35f);
      Vector3f head = upper.point(0.5f * hull.width(), spar, 0);
      Vector3f foot = new Vector3f(0.25f * hull.width(), hull.y(0.6f), head.z);
      Spars.cuffed(struts, foot, head, chord, 0.35f);
    }
    assembly.add("struts", Assembly.pair(struts.build()), assembly.paints.base);
  }

  private void tailplane() {
    Planform plan = assembly.airframe.tailplane();
    float side = Math.min(hull.section(hull.along(plan.rootZ())).halfWidth(), 0.4f * plan.reach());
    Fillet fillet = new Fillet(0.5f * side, side + 0.02f * plan.reach(), 0.1f, 0.015f, 0.015f);
    Panel panel = new Panel(plan, TAIL, fillet);
    Bay elevator = new Bay(fillet.to(), panel.tipStart());
    List<Decal> decals = livery.tailplane(plan, panel, elevator);
    fixed("tailplane", Assembly.pair(panel.fixed(List.of(elevator))), decals);
    for (Side half : Side.values()) {
      moving(
          half, half.name("elevator"), panel, elevator, Channels.ELEVATOR, -ELEVATOR_THROW, decals);
    }
  }

  private void fin() {
    Planform plan = assembly.airframe.fin();
    float dorsal = !hull.family().transport() ? 0.85f : 0.35f;
    Panel panel = new Panel(plan, TAIL, new Fillet(0, 0.45f * plan.reach(), dorsal, 0, 0));
    Bay rudder = new Bay(0.02f * plan.reach(), panel.tipStart());
    List<Decal> decals = livery.fin(plan, panel, rudder);
    fixed("fin", panel.fixed(List.of(rudder)), decals);
    moving(Side.RIGHT, "rudder", panel, rudder, Channels.RUDDER, RUDDER_THROW, decals);
  }

  private void fixed(String name, Mesh mesh, List<Decal> decals) {
    assembly.add(new Part(name, mesh, assembly.paints.base).withDecals(decals));
  }

  /** A positive throw lowers a trailing edge, or swings the rudder's to the right. */
  private void moving(
      Side side,
      String name,
      Panel panel,
      Bay bay,
      int channel,
      float radians,
      List<Decal> decals) {
    Joint hinge = side.hinge(channel, panel.hingePoint(bay.from()), panel.hingeAxis(bay), radians);
    Mesh mesh = Assembly.on(side, panel.moving(bay));
    assembly.add(
        new Part(name, mesh, assembly.paints.base, Part.NO_PARENT, hinge).withDecals(decals));
  }
}
