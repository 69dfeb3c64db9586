package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.WingPosition;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A main leg: an oleo under the wing or beside the fuselage, a spring, or a bush aircraft's V. */
final class MainGear {
  /** Kilograms above which a leg has two axles, and three. */
  private static final double TWO_AXLES = 95_000;

  private static final double THREE_AXLES = 220_000;

  /** A freighter spreads its weight for soft fields from this many. */
  private static final double FREIGHTER_TWO_AXLES = 30_000;

  /** The tangent of the lean beyond which a leg cannot telescope, and must bend. */
  private static final float STEEPEST_OLEO = 0.8f;

  private static final Vector3fc AFT = new Vector3f(0, 0, 1);

  private final Assembly assembly;
  private final Hull hull;
  private final Leg leg;
  private final float radius;
  private final boolean retracts;

  MainGear(Assembly assembly, Side side) {
    this.assembly = assembly;
    hull = assembly.airframe.hull();
    leg = Leg.main(assembly, side);
    radius = leg.radius;
    retracts = assembly.spec.retractable();
  }

  void build(boolean twin) {
    WingPosition position = assembly.spec.wing();
    boolean low = position == WingPosition.LOW || (position == WingPosition.BIPLANE && retracts);
    boolean sprung = !retracts && hull.family() == Family.AEROBATIC;
    int axles = twin ? axles() : 1;
    float halfLength = (1.1f + Tyres.PITCH * (axles - 1) / 2) * radius;
    boolean bush = hull.family() == Family.BUSH && !retracts && leg.axle.z() < 0;
    if (low && !sprung) {
      underTheWing(twin, halfLength);
    } else if (bush || (!retracts && hull.family() == Family.DUSTER)) {
      vee();
    } else if (retracts) {
      besideTheHull(twin, halfLength);
    } else {
      spring(root(), leg.at(twin ? 0 : -0.42f, 0.15f, 0));
    }
    Tyres tyres = new Tyres(leg, leg.carriage());
    if (axles > 1) {
      tyres.bogie(axles);
    } else if (twin) {
      tyres.pair(Tyres.ABREAST);
    } else if (bush) {
      tyres.tundra();
    } else {
      tyres.single();
    }
    if (!retracts && !twin && !bush && assembly.spec.shape().spats()) {
      tyres.spat();
    }
  }

  private int axles() {
    double mass = assembly.spec.mass();
    double two = hull.family() == Family.FREIGHTER ? FREIGHTER_TWO_AXLES : TWO_AXLES;
    return mass > THREE_AXLES ? 3 : mass > two ? 2 : 1;
  }

  private void underTheWing(boolean twin, float halfLength) {
    Panel wing = Wings.mainPanel(assembly);
    Vector3f foot = leg.at(twin ? 0 : 0.5f, 0, 0);
    float fore = wing.point(foot.x, 0, 0).z;
    float chord = Math.clamp(Curves.ramp(fore, wing.point(foot.x, 1, 0).z, foot.z), 0.16f, 0.7f);
    Vector3f top = wing.point(foot.x, chord, -0.2f);
    if (retracts) {
      new Wells(leg, top).inboard(halfLength);
      leg.folds(top, new Vector3f(-1, 0, 0));
    }
    Oleo oleo = new Oleo(leg, top, foot, (twin ? 0.27f : 0.18f) * radius);
    if (retracts) {
      oleo.door(twin ? radius + leg.travel : 0.75f * radius + Airframe.SAG * leg.travel);
      float inwards = Math.min(0.55f * top.distance(foot), 0.7f * top.x);
      Vector3f anchor = new Vector3f(top).sub(inwards, 0.08f * inwards, 0);
      if (twin) {
        oleo.brace(anchor, new Vector3f(top).sub(0, 0, 0.7f * inwards));
      }
    }
  }

  private void besideTheHull(boolean twin, float halfLength) {
    boolean boat = hull.family() == Family.BOAT;
    float along = hull.along(leg.axle.z());
    Vector3f foot = leg.at(twin ? 0 : -0.5f, 0, 0);
    Vector3f top = hull.point(along, Curves.radians(boat ? 78 : 112)).mul(0.9f, 1, 1);
    top.z = foot.z;
    if (twin && assembly.spec.wing() == WingPosition.HIGH) {
      top.set(Math.min(foot.x, 0.57f * hull.width()), hull.y(0.22f), foot.z);
    }
    if (boat) {
      leg.folds(top, new Vector3f(-0.3f, 0.05f, 1));
    } else {
      new Wells(leg, top).inboard(halfLength);
      boolean fits = top.distance(leg.axle) < 1.7f * top.x;
      leg.folds(top, fits ? new Vector3f(-1, 0.1f, 0) : new Vector3f(-0.3f, 0.05f, 1));
    }
    if (foot.x - top.x > STEEPEST_OLEO * (top.y - foot.y)) {
      spring(top, foot);
      return;
    }
    Vector3f keel = hull.point(along, Curves.radians(boat ? 95 : 140)).mul(0.9f, 1, 1);
    new Oleo(leg, top, foot, (twin ? 0.25f : 0.22f) * radius)
        .brace(new Vector3f(keel).add(0, 0, radius), new Vector3f(keel).sub(0, 0, radius));
  }

  private Vector3f root() {
    Vector3f root = hull.point(hull.along(leg.axle.z()), Curves.radians(140)).mul(0.75f, 1, 1);
    root.z = leg.axle.z() + (leg.axle.z() < 0 ? 0.6f : -0.5f) * radius;
    return root;
  }

  private void spring(Vector3fc root, Vector3fc foot) {
    MeshBuilder blade = new MeshBuilder();
    float chord = retracts ? 0.8f * radius : Math.max(1.25f * radius, 0.36f * root.distance(foot));
    Spars.tapered(blade, root, chord, foot, 0.55f * radius, 0.32f);
    blade.sphere(foot, 0.24f * radius, 8);
    bending(blade, root, foot);
  }

  /** Two tubes with fabric between them, and a shock strut from the keel. */
  private void vee() {
    float unit = leg.travel;
    Vector3f foot = leg.at(-0.5f, 0, 0);
    Vector3f root =
        hull.point(hull.along(foot.z + 1.4f * unit), Curves.radians(138)).mul(0.92f, 1, 1);
    MeshBuilder frame = new MeshBuilder();
    Spars.tapered(frame, root, 3.6f * unit, foot, 0.6f * unit, 0.1f);
    frame.cylinder(
        new Vector3f(foot).sub(0.2f * unit, 0, 0), 0.22f * unit, leg.axle, 0.22f * unit, 8);
    int part = bending(frame, root, foot);
    Vector3f keel =
        new Vector3f(0, hull.section(hull.along(foot.z)).bottom() + 0.2f * unit, foot.z);
    MeshBuilder shock = new MeshBuilder().cylinder(keel, 0.11f * unit, foot, 0.11f * unit, 6);
    Vector3f from = new Vector3f(keel).lerp(foot, 0.25f);
    shock.cylinder(from, 0.3f * unit, new Vector3f(keel).lerp(foot, 0.5f), 0.24f * unit, 8);
    leg.add(part, "shock strut", shock, Paints.DULL_BLACK, Joint.FIXED);
  }

  /**
   * A leg that swings up also swings out, which the flight model's wheel does not. So the leg both
   * turns and slides along itself into the fuselage, and keeps its foot on the axle.
   */
  private int bending(MeshBuilder mesh, Vector3fc root, Vector3fc foot) {
    float out = foot.x() - root.x();
    float down = root.y() - foot.y();
    float swing = (float) (StrictMath.atan2(down, out) - StrictMath.atan2(down - leg.travel, out));
    float shorter =
        (float) (StrictMath.hypot(out, down) - StrictMath.hypot(out, down - leg.travel));
    int hinge =
        assembly.pivot(leg.mount(), leg.side.name("leg's root"), leg.flexing(root, AFT, swing));
    Vector3f inwards = leg.side.point(new Vector3f(-out, down, 0));
    Joint slide = new Joint.Slide(leg.channel, inwards, shorter / leg.travel);
    var place = new Vector2f(root.z(), root.y());
    Material paint = Sketch.paintAt(assembly.paintwork(), place, assembly.paints.base);
    return leg.add(hinge, "leg", mesh, paint, slide);
  }
}
