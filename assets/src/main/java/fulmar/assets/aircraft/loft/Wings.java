package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.AircraftSpec.WingPosition;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.Layout;
import fulmar.assets.aircraft.Layout.Plan;
import fulmar.assets.aircraft.Planform;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.aircraft.loft.Outline.Cut;
import fulmar.assets.aircraft.loft.Panel.Bay;
import fulmar.assets.aircraft.loft.Panel.Fillet;
import fulmar.assets.aircraft.loft.Panel.Foil;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** The wings, with their flaps, ailerons and spoilers. */
final class Wings {
  private static final float AILERON_THROW = Curves.radians(20);
  private static final float FLAP_THROW = Curves.radians(32);

  /** How far below a transport's flap its hinge lies, in chords. */
  private static final float FOWLER_DROP = 0.13f;

  private final Assembly assembly;
  private final Hull hull;
  private final Panel wing;
  private final WingLivery livery;

  Wings(Assembly assembly) {
    this.assembly = assembly;
    hull = assembly.airframe.hull();
    wing = mainPanel(assembly);
    livery = new WingLivery(assembly);
  }

  /** The main wing's panel, for what is fixed to it. */
  static Panel mainPanel(Assembly assembly) {
    Planform plan = assembly.airframe.wing();
    Hull hull = assembly.airframe.hull();
    Layout layout = assembly.airframe.layout();
    float side = hull.width() / 2;
    boolean high = assembly.spec.wing() == WingPosition.HIGH;
    float end = inboard(hull, plan);
    Fillet fillet;
    if (layout.plan() == Plan.STRAKED) {
      float edge = plan.rootZ() - 0.25f * plan.rootChord();
      float lead = Math.clamp((edge - hull.z(0.17f)) / plan.rootChord(), 0.1f, 1);
      fillet = new Fillet(0.36f * side, Math.min(2.3f * side, 0.5f * plan.reach()), lead, 0, 0);
    } else if (high) {
      fillet = new Fillet(0.72f * side, end, 0.03f, 0, 0.05f);
    } else {
      fillet = new Fillet(0.72f * side, end, 0.1f, hull.family().transport() ? 0.02f : 0.05f, 0);
    }
    return new Panel(Outline.level(plan, layout.plan(), layout.tips()), foil(assembly), fillet);
  }

  private static Foil foil(Assembly assembly) {
    boolean jet = assembly.spec.engines().kind() == EngineKind.JET;
    return switch (assembly.airframe.hull().family()) {
      case CABIN, BUSH, DUSTER -> new Foil(0.125f, 0, 0.022f, 0.73f);
      case WORKHORSE, UTILITY -> new Foil(0.15f, 0, 0.026f, 0.72f);
      case AEROBATIC -> new Foil(0.145f, 0.2f, 0, 0.74f);
      case TOURER, WARBIRD, GLIDER -> new Foil(0.14f, 0.25f, 0.016f, 0.77f);
      case FIGHTER -> new Foil(0.055f, 0.2f, 0, 0.76f);
      case BOAT, REGIONAL, FREIGHTER, EXECUTIVE, AIRLINER, WIDE_BODY ->
          jet ? new Foil(0.12f, 0.25f, 0.012f, 0.77f) : new Foil(0.16f, 0.22f, 0.02f, 0.74f);
    };
  }

  private static float inboard(Hull hull, Planform plan) {
    return hull.width() / 2 + Math.min(0.1f * plan.rootChord(), 0.05f * plan.reach());
  }

  void build() {
    float inboard = inboard(hull, wing.plan);
    float last = wing.outline.lastHinge();
    float split = Curves.mix(inboard, last, flapShare());
    float kink = wing.outline.kink();
    List<Bay> flaps =
        kink > 1.3f * inboard && kink < 0.9f * split
            ? List.of(new Bay(inboard, kink), new Bay(kink, split))
            : List.of(new Bay(inboard, split));
    Bay aileron = new Bay(split, last);
    List<Bay> bays = Stream.concat(flaps.stream(), Stream.of(aileron)).toList();
    Optional<Planform> upper = assembly.airframe.upperWing();
    Surfaces surfaces =
        new Surfaces(assembly, wing, livery.paint(), livery.wing(wing, bays, upper.isEmpty()));
    Spoilers spoilers = new Spoilers(surfaces, flaps.getLast());
    spoilers.overWells().fixed("wing", Assembly.pair(wing.fixed(bays)));
    spoilers.build();
    for (Bay flap : flaps) {
      flaps(surfaces, flap, flap.to() == split ? "flap" : "inner flap");
    }
    ailerons(surfaces, aileron, "aileron");
    Bracing bracing = new Bracing(assembly, wing);
    upper.ifPresentOrElse(plan -> bracing.biplane(upperWing(plan)), bracing::monoplane);
  }

  private float flapShare() {
    return switch (hull.family()) {
      case AEROBATIC -> 0.24f;
      case AIRLINER, WIDE_BODY, EXECUTIVE, REGIONAL, FREIGHTER -> 0.7f;
      case FIGHTER, GLIDER, BOAT -> 0.6f;
      default -> 0.5f;
    };
  }

  private void flaps(Surfaces surfaces, Bay bay, String name) {
    boolean tracked = hull.family().transport() && !hull.skiff();
    float drop = tracked ? FOWLER_DROP * wing.plan.chordAt(bay.to()) : 0;
    for (Side side : Side.values()) {
      int flap = surfaces.hinged(side, side.name(name), bay, Channels.FLAPS, FLAP_THROW, drop);
      if (tracked) {
        Mesh tails = Assembly.on(side, tracks(bay, 0.66f, 1.13f));
        assembly.attach(flap, side.name(name + " fairings"), tails, surfaces.paint());
      }
    }
    if (tracked) {
      assembly.add(name + " tracks", Assembly.pair(tracks(bay, 0.4f, 0.92f)), surfaces.paint());
    }
  }

  /** The canoes that cover a flap's tracks, between two fractions of the chord. */
  private Mesh tracks(Bay bay, float from, float to) {
    MeshBuilder mesh = new MeshBuilder();
    int count = Math.clamp(Math.round(7 * (bay.to() - bay.from()) / wing.plan.reach()), 1, 3);
    boolean slight = hull.family() != Family.AIRLINER && hull.family() != Family.WIDE_BODY;
    for (int i = 0; i < count; i++) {
      float out = Curves.mix(bay.from(), bay.to(), (i + (count == 1 ? 0.72f : 0.5f)) / count);
      Cut cut = wing.outline.cut(out);
      float size = (slight ? 0.04f : 0.055f) * wing.plan.chordAt(out);
      float y = wing.point(out, 0.75f, -1).y - 0.55f * size;
      Blisters.spindle(
          mesh,
          new Vector3f(out, y, cut.leading() + from * cut.length()),
          (to - from) * cut.length(),
          0.55f * size,
          size);
    }
    return mesh.build();
  }

  private static void ailerons(Surfaces surfaces, Bay bay, String name) {
    for (Side side : Side.values()) {
      surfaces.hinged(side, side.name(name), bay, Channels.AILERONS, -side.sign * AILERON_THROW, 0);
    }
  }

  private Panel upperWing(Planform plan) {
    Layout layout = assembly.airframe.layout();
    Panel upper =
        new Panel(
            Outline.level(plan, layout.plan(), layout.tips()),
            foil(assembly),
            new Fillet(0, 0.1f * plan.reach(), 0, 0, 0));
    float last = upper.outline.lastHinge();
    Bay aileron = new Bay(0.55f * last, last);
    List<Decal> decals = livery.wing(upper, List.of(aileron), true);
    Surfaces surfaces = new Surfaces(assembly, upper, livery.paint(), decals);
    surfaces.fixed("upper wing", Assembly.pair(upper.fixed(List.of(aileron))));
    ailerons(surfaces, aileron, "upper aileron");
    return upper;
  }
}
