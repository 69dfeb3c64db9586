package fulmar.assets.aircraft;

import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.AircraftSpec.WingPosition;
import fulmar.assets.aircraft.Airframe.Engine;
import fulmar.assets.aircraft.Airframe.Mount;
import fulmar.assets.aircraft.Hull.Family;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Places the engines: one on the centre line if their number is odd, then pairs, left first. */
final class EngineLayout {
  /** A four-seat trainer's, from which propellers scale. */
  private static final double TRAINER_WATTS = 135_000;

  private final AircraftSpec spec;
  private final Hull hull;
  private final Planform wing;
  private final Cowling cowling;
  private final float radius;
  private final List<Engine> engines = new ArrayList<>();

  private EngineLayout(AircraftSpec spec, Hull hull, Planform wing) {
    this.spec = spec;
    this.hull = hull;
    this.wing = wing;
    cowling = Classing.cowling(spec, hull.family());
    boolean jet = cowling == Cowling.DUCT;
    double usual =
        jet
            ? 0.015 * StrictMath.pow(spec.engines().thrust(), 0.365)
            : 0.93 * StrictMath.pow(spec.engines().power() / TRAINER_WATTS, 0.27);
    float most = jet ? 0.33f : hull.family() == Family.GLIDER ? 0.7f : 1.1f;
    radius = (float) Math.min(usual, most * hull.height());
  }

  static List<Engine> engines(AircraftSpec spec, Hull hull, Planform wing) {
    return new EngineLayout(spec, hull, wing).place();
  }

  /** A flying boat keeps its propeller out of the spray. */
  static boolean inTheNose(AircraftSpec spec, Family family) {
    return spec.engines().kind().hasPropeller()
        && spec.engines().count() % 2 == 1
        && family != Family.BOAT;
  }

  static boolean pairsOnTheFuselage(AircraftSpec spec, Family family) {
    return spec.engines().kind() == EngineKind.JET
        && spec.engines().count() / 2 == 1
        && family != Family.FIGHTER
        && spec.design().rearEngines().orElse(family == Family.EXECUTIVE || family == Family.BOAT);
  }

  private List<Engine> place() {
    int count = spec.engines().count();
    boolean buries = cowling == Cowling.DUCT && hull.family() == Family.FIGHTER && count <= 2;
    if (buries) {
      buried(count);
      return engines;
    }
    if (inTheNose(spec, hull.family())) {
      nose();
    } else if (count % 2 == 1) {
      top();
    }
    if (pairsOnTheFuselage(spec, hull.family())) {
      rear();
    } else if (count > 1) {
      onTheWing(count / 2);
    }
    return engines;
  }

  private void nose() {
    var hub = new Vector3f(0, hull.section(0).waist(), hull.nose() - 0.06f * hull.width());
    float girth = hull.section(0.5f * hull.firewall()).halfWidth();
    float length = hull.z(hull.firewall()) - hub.z;
    engines.add(new Engine(hub, radius, Mount.NOSE, cowling, girth, length));
  }

  private void top() {
    boolean jet = cowling == Cowling.DUCT;
    float z = jet ? hull.z(0.62f) : wing.rootZ() - 0.45f * wing.rootChord();
    float roof = spec.wing() == WingPosition.BIPLANE && !jet ? hull.y(1.35f) : hull.y(1);
    var at = new Vector3f(0, roof + (jet ? 1.15f : 1.08f) * radius, z);
    float girth = girth(radius);
    engines.add(new Engine(at, radius, Mount.TOP, cowling, girth, (jet ? 4.4f : 6) * girth));
  }

  private void buried(int count) {
    Hull.Section stern = hull.section(1);
    float size = Math.min(0.56f * (stern.top() - stern.bottom()), stern.halfWidth() / count);
    var intake = new Vector3f((count - 1) * 1.02f * size, stern.waist(), hull.z(0.42f));
    float length = hull.z(1) + 1.7f * size - intake.z;
    if (count == 1) {
      engines.add(new Engine(intake, size, Mount.BURIED, cowling, size, length));
    } else {
      pair(intake, size, Mount.BURIED, length);
    }
  }

  private void rear() {
    float along = hull.family() == Family.EXECUTIVE ? 0.645f : 0.72f;
    Hull.Section beside = hull.section(along + 0.05f);
    float y = 0.5f * (beside.waist() + beside.top()) - 0.15f * radius;
    var intake = new Vector3f(beside.halfWidth() + 1.25f * radius, y, hull.z(along));
    pair(intake, radius, Mount.REAR, 5.2f * radius);
  }

  private void onTheWing(int pairs) {
    boolean jet = cowling == Cowling.DUCT;
    float first = jet ? Math.max(2.2f * radius, 0.24f * wing.reach()) : 1.32f * radius;
    float pitch = jet ? Math.max(2.6f * radius, 0.28f * wing.reach()) : 2.3f * radius;
    float room = 0.74f * wing.reach() - hull.width() / 2;
    float fit = Math.min(1, room / (first + (pairs - 1) * pitch));
    float size = radius * fit;
    for (int pair = 0; pair < pairs; pair++) {
      float out = hull.width() / 2 + (first + pair * pitch) * fit;
      float chord = wing.chordAt(out);
      float edge = wing.quarterChordAt(out) - 0.25f * chord;
      if (jet) {
        var intake = new Vector3f(out, wing.heightAt(out) - 1.12f * size, edge - 3.1f * size);
        pair(intake, size, Mount.POD, 4.4f * size);
      } else {
        float girth = girth(size);
        float drop = spec.wing() == WingPosition.HIGH ? 0.4f * girth : -0.3f * girth;
        float ahead = (cowling == Cowling.RADIAL ? 0.95f : 1.25f) * size;
        var hub = new Vector3f(out, wing.heightAt(out) - drop, edge - ahead);
        pair(hub, size, Mount.WING, ahead + 0.8f * chord);
      }
    }
  }

  private void pair(Vector3f right, float size, Mount mount, float length) {
    var left = new Vector3f(-right.x, right.y, right.z);
    engines.add(new Engine(left, size, mount, cowling, girth(size), length));
    engines.add(new Engine(right, size, mount, cowling, girth(size), length));
  }

  private float girth(float size) {
    return switch (cowling) {
      case DUCT, NONE -> size;
      case TURBINE, INLINE -> 0.3f * size;
      case FLAT, RADIAL -> 0.42f * size;
    };
  }
}
