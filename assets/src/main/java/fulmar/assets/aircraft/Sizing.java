package fulmar.assets.aircraft;

import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.AircraftSpec.WingPosition;
import fulmar.assets.aircraft.Airframe.Engine;
import fulmar.assets.aircraft.Hull.Family;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Lays an aircraft out from its handbook figures, by the proportions usual for its class. */
final class Sizing {
  /** Above this mass, in kg, an aircraft with no engine in its nose has an airliner's fuselage. */
  private static final double TUBE_MASS = 3500;

  /** A four-seat trainer, from which the power laws below scale. */
  private static final double TRAINER_MASS = 1100;

  private static final double TRAINER_WING_LOADING = 70;
  private static final double TRAINER_WATTS = 135_000;

  /** Radii of gyration as fractions of the half length, half span, and the mean of the two. */
  private static final float PITCH_GYRATION = 0.35f;

  private static final float ROLL_GYRATION = 0.23f;
  private static final float YAW_GYRATION = 0.35f;

  private final AircraftSpec spec;
  private final boolean noseEngine;
  private final boolean glider;
  private final boolean jet;
  private final Hull hull;

  Sizing(AircraftSpec spec) {
    this.spec = spec;
    AircraftSpec.Engines engines = spec.engines();
    noseEngine = engines.kind().hasPropeller() && engines.count() % 2 == 1;
    glider = engines.kind() == EngineKind.NONE;
    jet = engines.kind() == EngineKind.JET;
    hull = hull();
  }

  Airframe airframe() {
    boolean biplane = spec.wing() == WingPosition.BIPLANE;
    Planform wing = wing((float) spec.wingArea() / (biplane ? 2 : 1));
    Optional<Planform> upperWing = Optional.empty();
    if (biplane) {
      float stagger = 0.18f * wing.rootChord();
      upperWing = Optional.of(upperWing(wing).movedAft(-stagger));
      wing = wing.movedAft(stagger);
    }
    Planform tailplane = tailplane(wing);
    Planform fin = fin(wing);
    List<Engine> engines = engines(wing);
    List<Airframe.Wheel> wheels = GearLayout.wheels(spec, hull, wing, engines);
    return new Airframe(
        hull,
        wing,
        upperWing,
        tailplane,
        fin,
        engines,
        wheels,
        FloatLayout.floats(spec, hull, wing, wheels),
        probes(wing, upperWing.orElse(wing), tailplane, fin, engines),
        inertia());
  }

  private Hull hull() {
    boolean tube = !noseEngine && spec.mass() > TUBE_MASS;
    double loading = spec.mass() / spec.wingArea() / TRAINER_WING_LOADING;
    double slenderness = Math.clamp(1.88 * StrictMath.pow(loading, 0.25), 1.55, tube ? 3.3 : 2.05);
    double area = spec.wingArea() * (spec.wing() == WingPosition.BIPLANE ? 0.75 : 1);
    double usualLength =
        Math.max(
            slenderness * Math.sqrt(area), Math.max(0.44 * spec.span(), 3.8 * area / spec.span()));
    float length = (float) spec.shape().length().orElse(usualLength);
    double usualWidth = tube ? 0.3 * StrictMath.pow(length, 0.71) : (glider ? 0.09 : 0.15) * length;
    float width = (float) spec.shape().width().orElse(usualWidth);
    float height = (float) spec.shape().height().orElse(width * (tube ? 1.04 : 1.2));
    float balance = tube ? 0.45f : noseEngine ? 0.285f : 0.32f;
    return new Hull(
        tube ? Family.TUBE : Family.CABIN,
        -balance * length,
        length,
        width,
        height,
        -0.46f * height);
  }

  private Planform wing(float area) {
    float span = (float) spec.span();
    float taper = (float) spec.shape().taper().orElse(usualTaper());
    float rootChord = 2 * area / (span * (1 + taper));
    float sweep = (float) spec.shape().sweep().orElse(jet ? Math.toRadians(25) : 0);
    double usualDihedral = Math.toRadians(spec.wing() == WingPosition.HIGH ? 1.7 : 4.5);
    float dihedral = (float) spec.shape().dihedral().orElse(usualDihedral);
    float up =
        switch (spec.wing()) {
          case HIGH -> hull.family() == Family.CABIN ? 0.965f : 0.93f;
          case MID -> 0.48f;
          case LOW, BIPLANE -> hull.family() == Family.CABIN ? 0.1f : 0.2f;
        };
    Planform wing =
        new Planform(span, rootChord, taper * rootChord, hull.y(up), 0, sweep, dihedral);
    return wing.movedAft(-wing.arm());
  }

  private double usualTaper() {
    if (jet) {
      return 0.28;
    }
    if (spec.wing() == WingPosition.BIPLANE) {
      return 0.95;
    }
    return glider || spec.mass() > TUBE_MASS ? 0.48 : 0.7;
  }

  private Planform upperWing(Planform lower) {
    return new Planform(
        lower.span(),
        lower.rootChord(),
        lower.tipChord(),
        hull.y(1.18f),
        lower.rootZ(),
        lower.sweep(),
        lower.dihedral() / 3);
  }

  private Planform tailplane(Planform wing) {
    float area = (float) spec.wingArea() * (glider ? 0.12f : 0.21f);
    float span = Math.min((float) Math.sqrt(3.9f * area), 0.6f * wing.span());
    float taper = jet ? 0.4f : 0.64f;
    float rootChord = Math.min(2 * area / (span * (1 + taper)), 0.2f * hull.length());
    float rootZ = hull.z(0.975f) - 0.75f * rootChord;
    float y = hull.section(0.93f).waist();
    float sweep = Math.max(wing.sweep() * 1.15f, (float) Math.toRadians(4));
    return new Planform(span, rootChord, taper * rootChord, y, rootZ, sweep, jet ? 0.1f : 0);
  }

  private Planform fin(Planform wing) {
    float area = (float) spec.wingArea() * (glider ? 0.08f : jet ? 0.17f : 0.105f);
    float span = Math.min((float) Math.sqrt(1.35f * area), 0.26f * hull.length());
    float taper = jet ? 0.36f : 0.46f;
    float rootChord = Math.min(2 * area / (span * (1 + taper)), 0.24f * hull.length());
    float rootZ = hull.z(0.985f) - 0.75f * rootChord;
    float y = hull.section(0.97f).top();
    float sweep = Math.max(wing.sweep() * 1.3f, (float) Math.toRadians(glider ? 12 : 30));
    return new Planform(span, rootChord, taper * rootChord, y, rootZ, sweep, Planform.UPRIGHT);
  }

  private List<Engine> engines(Planform wing) {
    int count = spec.engines().count();
    float radius = engineRadius();
    List<Engine> engines = new ArrayList<>();
    if (noseEngine) {
      Vector3f hub = new Vector3f(0, hull.section(0).waist(), hull.nose() - 0.06f * hull.width());
      engines.add(new Engine(hub, radius));
    } else if (count % 2 == 1) {
      engines.add(new Engine(new Vector3f(0, hull.y(1) + 0.8f * radius, hull.z(0.62f)), radius));
    }
    int pairs = count / 2;
    float room = 0.85f * wing.reach() - hull.width() / 2;
    float pitch = Math.max(2.25f * radius, 0.3f * wing.reach());
    float fit = Math.min(1, room / (pitch * Math.max(pairs, 1)));
    for (int pair = 0; pair < pairs; pair++) {
      float out = hull.width() / 2 + (pair + 0.62f) * pitch * fit;
      float chord = wing.chordAt(out);
      float y = wing.heightAt(out) - (jet ? 1.3f : 0.04f) * radius * fit;
      float z = wing.quarterChordAt(out) - 0.25f * chord - (jet ? 3.2f : 1.15f) * radius * fit;
      engines.add(new Engine(new Vector3f(-out, y, z), radius * fit));
      engines.add(new Engine(new Vector3f(out, y, z), radius * fit));
    }
    return engines;
  }

  private float engineRadius() {
    AircraftSpec.Engines engines = spec.engines();
    double radius =
        jet
            ? 0.0024 * Math.sqrt(engines.thrust())
            : 0.93 * StrictMath.pow(engines.power() / TRAINER_WATTS, 0.27);
    return (float) Math.min(radius, (jet ? 0.4 : 1.1) * hull.height());
  }

  private List<Vector3fc> probes(
      Planform wing, Planform topWing, Planform tailplane, Planform fin, List<Engine> engines) {
    List<Vector3fc> probes = new ArrayList<>();
    probes.add(new Vector3f(0, hull.section(0).waist(), hull.nose()));
    for (float along : new float[] {0.12f, 0.4f, 0.65f, 1}) {
      probes.add(new Vector3f(0, hull.section(along).bottom(), hull.z(along)));
    }
    probes.add(new Vector3f(0, Math.max(hull.y(1), topWing.rootY()), 0));
    probes.add(new Vector3f(0, fin.heightAt(fin.reach()), fin.quarterChordAt(fin.reach())));
    for (Planform surface : List.of(wing, tailplane)) {
      float out = surface.reach();
      probes.add(new Vector3f(-out, surface.heightAt(out), surface.quarterChordAt(out)));
      probes.add(new Vector3f(out, surface.heightAt(out), surface.quarterChordAt(out)));
    }
    for (Engine engine : engines) {
      probes.add(new Vector3f(engine.position()).sub(0, engine.radius(), 0));
    }
    return probes;
  }

  private Vector3fc inertia() {
    float halfLength = hull.length() / 2;
    float halfSpan = (float) spec.span() / 2;
    float pitch = square(PITCH_GYRATION * halfLength);
    float roll = square(ROLL_GYRATION * halfSpan);
    float yaw = square(YAW_GYRATION * (halfLength + halfSpan) / 2);
    // No rigid body has one moment larger than the other two together.
    yaw = Math.clamp(yaw, Math.max(pitch, roll), pitch + roll);
    return new Vector3f(pitch, yaw, roll).mul((float) spec.mass());
  }

  private static float square(float value) {
    return value * value;
  }

  /** How many times a trainer's mass this aircraft has. */
  static double heft(AircraftSpec spec) {
    return spec.mass() / TRAINER_MASS;
  }
}
