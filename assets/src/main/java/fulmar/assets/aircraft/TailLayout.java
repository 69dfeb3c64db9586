package fulmar.assets.aircraft;

import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.Layout.Tail;
import fulmar.assets.aircraft.Proportions.Surface;

/**
 * Sizes and places the tail.
 *
 * @param finOffset how far each of two fins stands from the centre line, or zero
 */
record TailLayout(Planform tailplane, Planform fin, float finOffset) {
  /** The share of a lone fin's area that each of two has. */
  private static final float TWIN_SHARE = 0.56f;

  static TailLayout of(AircraftSpec spec, Hull hull, Planform wing, Tail tail) {
    Proportions usual = Proportions.of(spec, hull.family());
    float reference = usual.tailReference(spec, hull);
    boolean jet = spec.engines().kind() == EngineKind.JET;
    Planform fin = fin(reference, hull, usual.fin(), tail, jet);
    Planform plane = tailplane(reference, hull, wing, usual.tailplane(), tail);
    return switch (tail) {
      case CONVENTIONAL -> new TailLayout(plane, fin, 0);
      case CRUCIFORM -> new TailLayout(onTheFin(plane, fin, 0.36f), fin, 0);
      case T -> new TailLayout(onTheFin(plane, fin, 0.965f), fin, 0);
      case TWIN -> twin(hull, plane, fin);
    };
  }

  private static TailLayout twin(Hull hull, Planform plane, Planform fin) {
    if (hull.family() == Family.FIGHTER) {
      float z = hull.z(0.925f) - 0.75f * fin.rootChord();
      Hull.Section stern = hull.section(0.9f);
      float y = 0.5f * (stern.top() + stern.waist());
      return new TailLayout(plane, fin.rootedAt(y, z), 0.78f * stern.halfWidth());
    }
    float reach = plane.reach();
    float foot = 0.3f * fin.reach();
    float z = plane.quarterChordAt(reach) - foot * (float) StrictMath.tan(fin.sweep());
    return new TailLayout(plane, fin.rootedAt(plane.heightAt(reach) - foot, z), reach);
  }

  private static Planform onTheFin(Planform plane, Planform fin, float share) {
    float up = share * fin.reach();
    float z = fin.quarterChordAt(up) + 0.25f * (plane.rootChord() - fin.chordAt(up));
    return plane.rootedAt(fin.heightAt(up), z + 0.04f * fin.chordAt(up));
  }

  private static Planform tailplane(
      float reference, Hull hull, Planform wing, Surface usual, Tail tail) {
    float area = reference * usual.share();
    float span = Math.min((float) Math.sqrt(usual.aspect() * area), 0.62f * wing.span());
    float taper = usual.taper();
    float rootChord = Math.min(2 * area / (span * (1 + taper)), 0.2f * hull.length());
    float end =
        switch (hull.family()) {
          case AIRLINER, WIDE_BODY -> 0.945f;
          case FIGHTER, BUSH, AEROBATIC, DUSTER -> 0.99f;
          default -> 0.975f;
        };
    float rootZ = hull.z(end) - 0.75f * rootChord;
    Hull.Section stern = hull.section(0.93f);
    float y = hasSternPost(hull) ? 0.5f * (stern.waist() + stern.top()) : stern.waist();
    float least = (float) Math.toRadians(Math.min(usual.sweep(), 7));
    float sweep = Math.clamp(1.15f * wing.sweep(), least, (float) Math.toRadians(42));
    boolean raised =
        hull.family().transport()
            && (tail == Tail.TWIN || (tail == Tail.CONVENTIONAL && sweep > 0.3f));
    return new Planform(span, rootChord, taper * rootChord, y, rootZ, sweep, raised ? 0.11f : 0);
  }

  private static Planform fin(float reference, Hull hull, Surface usual, Tail tail, boolean jet) {
    float area = reference * usual.share() * (tail == Tail.TWIN ? TWIN_SHARE : 1);
    float span = Math.min((float) Math.sqrt(usual.aspect() * area), 0.26f * hull.length());
    boolean endPlate = tail == Tail.TWIN && hull.family() != Family.FIGHTER;
    float taper = tail == Tail.T || endPlate ? Math.max(usual.taper(), 0.62f) : usual.taper();
    float rootChord = Math.min(2 * area / (span * (1 + taper)), 0.24f * hull.length());
    float degrees = endPlate ? 9 : jet ? Math.max(usual.sweep(), 30) : Math.min(usual.sweep(), 32);
    float sweep = (float) Math.toRadians(degrees);
    if (hasSternPost(hull)) {
      Hull.Section post = hull.section(1);
      float tall = span + post.top() - post.bottom();
      float z = hull.z(0.99f) - 0.3f * rootChord;
      return new Planform(
          tall, rootChord, taper * rootChord, post.bottom(), z, sweep, Planform.UPRIGHT);
    }
    float end =
        switch (hull.family()) {
          case AIRLINER, WIDE_BODY, EXECUTIVE, FREIGHTER, FIGHTER -> 0.945f;
          default -> 0.985f;
        };
    float y = hull.section(end - 0.015f).top();
    float z = hull.z(end) - 0.75f * rootChord;
    return new Planform(span, rootChord, taper * rootChord, y, z, sweep, Planform.UPRIGHT);
  }

  /** Whether the fuselage ends in a post, behind which the rudder reaches down to its keel. */
  private static boolean hasSternPost(Hull hull) {
    return switch (hull.family()) {
      case BUSH, WORKHORSE, DUSTER, AEROBATIC, WARBIRD -> true;
      default -> false;
    };
  }
}
