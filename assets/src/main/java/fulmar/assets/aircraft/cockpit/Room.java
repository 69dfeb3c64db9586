package fulmar.assets.aircraft.cockpit;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Canopy;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Section;
import fulmar.assets.aircraft.internal.Girth;
import fulmar.assets.aircraft.loft.Loft;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.Edge;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The space round the pilot. Its own axes start on the centre line beside the eye, and are scaled
 * so that the panel is always as far away, and all furniture can have one size.
 */
final class Room {
  /** The z of the panel's face. */
  static final float PANEL = -0.7f;

  /** From the top of the panel to its foot. */
  static final float PANEL_HEIGHT = 0.38f;

  /** Metres from the skin to the lining. */
  static final float WALL = 0.02f;

  /** How far below the horizon the pilot should see: an approach's slope and attitude, and more. */
  private static final float OVER_THE_NOSE = (float) Math.tan(Math.toRadians(9.5));

  /** The slopes between which a flight deck's pilot should see the top of the windscreen. */
  private static final float LEAST_SKY = 0.26f;

  private static final float MOST_SKY = 0.31f;

  /** Metres: that a pilot needs above the eye, and that a seat can slide. */
  private static final float HEADROOM = 0.3f;

  private static final float RAILS = 0.45f;

  /** The slope from the nose's outline down to the panel's, in which the cowling shows. */
  private static final float COWLING = 0.025f;

  private static final int SAMPLES = 16;

  final Hull hull;
  final List<Decal> windows;

  /** In the aircraft's axes, as is the fraction of the length at which the windscreen starts. */
  final Vector3fc eye;

  final float foot;
  final float scale;

  /** The x of the left seat; zero where the seats are in tandem. */
  final float pilot;

  /** The y of the panel's top, and of its two ends. */
  final float brow;

  final float shoulder;
  final float sill;
  final float floor;
  final float back;
  private final Girth girth;

  Room(Airframe airframe) {
    hull = airframe.hull();
    windows = Loft.windows(hull);
    foot = hull.canopy().map(Canopy::from).orElse(hull.firewall() + 0.003f);
    eye = seated(new Vector3f(airframe.eye()));
    float ahead = eye.z() - hull.z(foot);
    float across = eye.x() == 0 ? halfWidthAtTheEye() / 0.33f : -eye.x() / 0.24f;
    scale = underTheHood(Math.min(1, Math.min(ahead, across)));
    pilot = eye.x() / scale;
    brow = PANEL * Math.clamp(sight(eye) + COWLING, OVER_THE_NOSE, 0.205f);
    float end =
        hull.canopy()
            .map(canopy -> hull.z(canopy.hoodEnd()))
            .orElseGet(() -> most(windows.getLast(), Edge::fromU) + 0.06f * hull.width());
    back = hull.canopy().isPresent() ? z(end) : Math.max(z(end), 0.55f);
    girth = new Girth(hull, hull.z(foot) - 0.4f * hull.width(), eye.z() + back * scale);
    sill =
        hull.canopy().isPresent()
            ? y(hood(PANEL).waist())
            : y(-most(windows.get(Math.min(1, windows.size() - 1)), edge -> -edge.fromV()));
    shoulder = Math.min(sill, brow - 0.11f);
    floor = Math.max(-1.08f, y(hull.section(hull.along(eye.z())).bottom()) + 0.1f);
  }

  /** Brings the panel nearer, and so makes it smaller, until a tapering canopy has room for it. */
  private float underTheHood(float largest) {
    float needed = hull.family() == Hull.Family.FIGHTER ? 0.34f : 0.28f;
    float size = largest;
    while (hull.canopy().isPresent() && size > largest / 2) {
      Section hood = hull.canopy().get().section(hull.along(eye.z() + PANEL * size));
      if (hood.halfWidth() >= needed * size) {
        break;
      }
      size *= 0.97f;
    }
    return size;
  }

  private float halfWidthAtTheEye() {
    float along = hull.along(eye.z());
    return hull.canopy().map(hood -> hood.section(along)).orElse(hull.section(along)).halfWidth();
  }

  private static float most(Decal window, ToDoubleFunction<Edge> measure) {
    return (float) window.edges().stream().mapToDouble(measure).max().orElseThrow()
        + window.spread();
  }

  private Vector3f seated(Vector3f at) {
    float step = 0.01f * Math.min(1, hull.height());
    if (flightDeck()) {
      slide(at, 2 * step);
    }
    float highest = at.y + 0.4f * (roof(at) - at.y);
    if (windows.size() > 1) {
      highest = Math.min(highest, most(windows.get(1), Edge::fromV) - 3 * step);
    }
    while (at.y < highest && sight(at) < OVER_THE_NOSE) {
      at.y += step;
    }
    return at;
  }

  /** Moves the seat until the windscreen frames the view. */
  private void slide(Vector3f at, float step) {
    float top = most(windows.getFirst(), Edge::fromV);
    float end = foot;
    while (hull.z(end) < at.z && Girth.top(hull.section(end), at.x) < top) {
      end += 0.001f;
    }
    float rise = top - at.y;
    float rearmost = at.z + RAILS * Math.min(1, hull.height() / 3);
    while (rise < LEAST_SKY * (at.z - hull.z(end)) && roof(at) - at.y > HEADROOM) {
      at.z -= step;
    }
    while (rise > MOST_SKY * (at.z - hull.z(end)) && at.z < rearmost && sight(at) > OVER_THE_NOSE) {
      at.z += step;
    }
  }

  private float roof(Vector3fc at) {
    float along = hull.along(at.z());
    Section section = hull.canopy().map(hood -> hood.section(along)).orElse(hull.section(along));
    return Girth.top(section, at.x());
  }

  /** The steepest slope down which one sees past the nose, straight ahead. */
  private float sight(Vector3fc from) {
    float slope = Float.POSITIVE_INFINITY;
    for (int i = 1; i <= SAMPLES; i++) {
      float along = foot * i / SAMPLES;
      Section section = hull.section(along);
      if (section.halfWidth() > Math.abs(from.x())) {
        float drop = from.y() - Girth.top(section, from.x());
        slope = Math.min(slope, drop / (from.z() - hull.z(along)));
      }
    }
    return slope;
  }

  /** Whether the pilots have a room of their own, with a pedestal between them. */
  boolean flightDeck() {
    return hull.family().transport() && !hull.skiff();
  }

  /** Half the width of the widest panel, which leaves a flight deck's side windows clear. */
  float widest() {
    return 0.44f - pilot;
  }

  boolean tandem() {
    return pilot == 0;
  }

  /** The room's y for one of the aircraft's. */
  float y(float aircraftY) {
    return (aircraftY - eye.y()) / scale;
  }

  float z(float aircraftZ) {
    return (aircraftZ - eye.z()) / scale;
  }

  /** Takes the aircraft's axes to the room's. */
  Matrix4f fromAircraft() {
    return new Matrix4f().scaling(1 / scale).translate(0, -eye.y(), -eye.z());
  }

  /** The fraction of the fuselage's length at a z of the room. */
  float along(float z) {
    return hull.along(eye.z() + z * scale);
  }

  /** The canopy's section at a z of the room, in the aircraft's axes. */
  Section hood(float z) {
    return hull.canopy().orElseThrow().section(along(z));
  }

  /** The x of the right-hand wall. Under a canopy it falls straight from the sill. */
  float wall(float y, float z) {
    if (hull.canopy().isPresent()) {
      return hood(Math.max(z, PANEL)).halfWidth() / scale - 0.03f;
    }
    return Math.max(0, skin(y, z) - WALL / scale);
  }

  float skin(float y, float z) {
    return girth.halfWidth(eye.y() + y * scale, eye.z() + z * scale) / scale;
  }

  /** The z at which the windscreen gives way to the roof, over a line fore and aft. */
  float brow(float x) {
    Decal screen = windows.getFirst();
    float top = y(most(screen, Edge::fromV));
    float last = z(most(screen, Edge::fromU));
    float z = z(hull.z(foot));
    while (z < last && ceiling(x, z) < top) {
      z += 0.02f;
    }
    return z;
  }

  /** The y of the ceiling over a point. */
  float ceiling(float x, float z) {
    return y(Girth.top(hull.section(along(z)), x * scale) - WALL);
  }
}
