package fulmar.assets.aircraft;

import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.AircraftSpec.WingPosition;
import fulmar.assets.aircraft.Airframe.Engine;
import fulmar.assets.aircraft.Airframe.Mount;
import fulmar.assets.aircraft.Airframe.Wheel;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.Proportions.Typical;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Lays an aircraft out from its handbook figures, by the proportions usual for its family. */
final class Sizing {
  /** A four-seat trainer's, in kg. */
  private static final double TRAINER_MASS = 1100;

  /** Radii of gyration, as fractions of the half length and the half span. */
  private static final float PITCH_GYRATION = 0.35f;

  private static final float ROLL_GYRATION = 0.23f;
  private static final float ROLL_GYRATION_WITH_WING_ENGINES = 0.26f;

  /** The moment in yaw over the sum of the other two, which a flat body would reach. */
  private static final float FLATNESS = 0.86f;

  /** The share of a biplane's area that sets the length of its fuselage. */
  private static final double BIPLANE_AREA = 0.75;

  /** The shortest fuselage, and the shortest lever for the tail, in chords. */
  private static final double LEAST_CHORDS = 3.8;

  private static final double LEAST_ARM = 1.75;

  /** The fraction of the length at which a tail's lift acts. */
  private static final double TAIL_STATION = 0.9;

  /** A jet that cruises slower than this, in m/s, has no need of sweep. */
  private static final double SWEEP_SPEED = 205;

  /** A jet's wing stubbier than this is nearly a delta. */
  private static final double DELTA_ASPECT_RATIO = 2.6;

  private final AircraftSpec spec;
  private final Family family;
  private final Proportions usual;
  private final boolean biplane;
  private final boolean jet;
  private final Hull hull;

  Sizing(AircraftSpec spec) {
    this.spec = spec;
    family = Classing.family(spec);
    usual = Proportions.of(spec, family);
    biplane = spec.wing() == WingPosition.BIPLANE;
    jet = spec.engines().kind() == EngineKind.JET;
    hull = hull();
  }

  Airframe airframe() {
    Layout layout = Classing.layout(spec, family);
    Planform wing = wing((float) spec.wingArea() / (biplane ? 2 : 1));
    Optional<Planform> upperWing = Optional.empty();
    if (biplane) {
      float stagger = 0.18f * wing.rootChord();
      upperWing = Optional.of(upperWing(wing).movedAft(-stagger));
      wing = wing.movedAft(stagger);
    }
    TailLayout tail = TailLayout.of(spec, hull, wing, layout.tail());
    List<Engine> engines = EngineLayout.engines(spec, hull, wing);
    List<Wheel> wheels = GearLayout.wheels(spec, hull, wing, engines);
    return new Airframe(
        hull,
        layout,
        wing,
        upperWing,
        tail.tailplane(),
        tail.fin(),
        tail.finOffset(),
        engines,
        wheels,
        FloatLayout.floats(spec, hull, wing, wheels),
        hook(wheels.get(1)),
        probes(wing, upperWing.orElse(wing), tail, engines),
        inertia(engines));
  }

  private Hull hull() {
    Typical typical = usual.typical();
    double area = spec.wingArea() * (biplane ? BIPLANE_AREA : 1);
    double loading = spec.mass() / area / (typical.mass() / typical.area());
    double stretch = Math.clamp(StrictMath.pow(loading, 0.25), 0.72, 1.12);
    double chord = spec.wingArea() / (biplane ? 2 : 1) / spec.span();
    boolean noseEngine = EngineLayout.inTheNose(spec, family);
    double chords = delta() ? 0 : LEAST_ARM / (TAIL_STATION - balance(noseEngine));
    double least = Math.max(0.34 * spec.span(), Math.max(chords, LEAST_CHORDS) * chord);
    double scaled = typical.length() * Math.sqrt(area / typical.area()) * stretch;
    float length = (float) spec.shape().length().orElse(Math.max(scaled, least));
    // People are the same size in every aircraft, so girth follows length only in part.
    double girth = StrictMath.pow(length / typical.length(), 0.75);
    float width = (float) spec.shape().width().orElse(typical.width() * girth);
    float height = (float) spec.shape().height().orElse(width * typical.height() / typical.width());
    Cowling cowling = noseEngine ? Classing.cowling(spec, family) : Cowling.NONE;
    float nose = -balance(noseEngine) * length;
    return new Hull(family, cowling, nose, length, width, height, -0.46f * height);
  }

  /** The wing follows the engines' weight: back for those at the tail, forward for a propeller. */
  private float balance(boolean noseEngine) {
    float balance = usual.typical().balance();
    boolean rear = EngineLayout.pairsOnTheFuselage(spec, family);
    return switch (family) {
      case EXECUTIVE -> jet ? balance : noseEngine ? 0.39f : 0.41f;
      case AIRLINER -> rear ? 0.55f : jet ? balance : 0.42f;
      case REGIONAL ->
          spec.gear() == AircraftSpec.Gear.TAILDRAGGER ? 0.33f : rear ? 0.53f : balance;
      default -> balance;
    };
  }

  private Planform wing(float area) {
    float span = (float) spec.span();
    float taper = (float) spec.shape().taper().orElse(usualTaper());
    float rootChord = 2 * area / (span * (1 + taper));
    float sweep = (float) spec.shape().sweep().orElse(Math.toRadians(usualSweep()));
    float dihedral = (float) spec.shape().dihedral().orElse(Math.toRadians(usualDihedral()));
    float up =
        switch (spec.wing()) {
          case HIGH -> usual.wing().high();
          case MID -> usual.wing().mid();
          case LOW, BIPLANE -> usual.wing().low();
        };
    Planform wing =
        new Planform(span, rootChord, taper * rootChord, hull.y(up), 0, sweep, dihedral);
    return wing.movedAft(-wing.arm());
  }

  private double usualTaper() {
    if (biplane) {
      return 0.95;
    }
    if (jet) {
      return delta() ? 0.15 : Math.min(usual.wing().taper(), 0.36);
    }
    return Math.max(usual.wing().taper(), 0.4);
  }

  private double usualSweep() {
    if (!jet) {
      return Math.min(usual.wing().sweep(), 2);
    }
    if (delta()) {
      return 44;
    }
    boolean slow = spec.cruiseSpeed().orElse(SWEEP_SPEED) < SWEEP_SPEED;
    return slow && family != Family.FIGHTER && spec.mass() < usual.typical().mass()
        ? 6
        : Math.max(usual.wing().sweep(), 22);
  }

  private boolean delta() {
    return spec.aspectRatio() < DELTA_ASPECT_RATIO;
  }

  private double usualDihedral() {
    return switch (family) {
      case FIGHTER -> -2;
      case AEROBATIC -> spec.wing() == WingPosition.MID ? 0.5 : 3;
      case GLIDER -> 3;
      default -> spec.wing() != WingPosition.HIGH ? (biplane ? 3 : 5.2) : jet ? -2.5 : 1.7;
    };
  }

  private Planform upperWing(Planform lower) {
    boolean onTheRoof = hull.canopy().isEmpty() && family != Family.GLIDER;
    return new Planform(
        lower.span(),
        lower.rootChord(),
        lower.tipChord(),
        hull.y(onTheRoof ? 1 : 1.34f),
        lower.rootZ(),
        lower.sweep(),
        lower.dihedral() / 3);
  }

  /** It hangs a little below the main wheels, to find a wire while they are still in the air. */
  private Optional<Vector3fc> hook(Wheel main) {
    return spec.design().hook().orElse(family == Family.FIGHTER)
        ? Optional.of(new Vector3f(0, main.contact().y() - 0.3f * main.radius(), hull.z(0.97f)))
        : Optional.empty();
  }

  private List<Vector3fc> probes(
      Planform wing, Planform topWing, TailLayout tail, List<Engine> engines) {
    List<Vector3fc> probes = new ArrayList<>();
    probes.add(new Vector3f(0, hull.section(0).waist(), hull.nose()));
    for (float along : new float[] {0.12f, 0.4f, 0.65f, 1}) {
      probes.add(new Vector3f(0, hull.section(along).bottom(), hull.z(along)));
    }
    float roof = hull.canopy().isPresent() ? hull.y(1.3f) : hull.y(1);
    probes.add(new Vector3f(0, Math.max(roof, topWing.rootY()), 0));
    Planform fin = tail.fin();
    probes.add(new Vector3f(0, fin.heightAt(fin.reach()), fin.quarterChordAt(fin.reach())));
    for (Planform surface : List.of(wing, tail.tailplane())) {
      float out = surface.reach();
      probes.add(new Vector3f(-out, surface.heightAt(out), surface.quarterChordAt(out)));
      probes.add(new Vector3f(out, surface.heightAt(out), surface.quarterChordAt(out)));
    }
    for (Engine engine : engines) {
      probes.add(new Vector3f(engine.position()).sub(0, engine.radius(), 0));
    }
    return probes;
  }

  private Vector3fc inertia(List<Engine> engines) {
    boolean outboard =
        engines.stream().anyMatch(each -> each.mount() == Mount.WING || each.mount() == Mount.POD);
    float gyration = outboard ? ROLL_GYRATION_WITH_WING_ENGINES : ROLL_GYRATION;
    float pitch = square(PITCH_GYRATION * hull.length() / 2);
    float roll = square(gyration * (float) spec.span() / 2);
    float yaw = Math.max(FLATNESS * (pitch + roll), Math.max(pitch, roll));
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
