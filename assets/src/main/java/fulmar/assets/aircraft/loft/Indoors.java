package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Canopy;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.internal.Girth;
import fulmar.assets.aircraft.internal.Shears;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.joml.Vector3fc;

/**
 * Makes room for the cockpit's own model. Whatever of the outside would show in it, or would keep
 * the sun from its windows, is taken away by {@link Channels#INSIDE}.
 */
final class Indoors {
  private static final Dial HIDDEN = new Dial.Hidden(Channels.INSIDE);
  private static final Set<String> FURNITURE = Set.of("cabin", "pilot", "headrest");

  private final Hull hull;
  private final Vector3fc eye;
  private final float front;
  private final float back;
  private final Girth girth;

  Indoors(Airframe airframe) {
    hull = airframe.hull();
    eye = airframe.eye();
    front = hull.z(hull.canopy().map(Canopy::from).orElse(hull.firewall()));
    back = hull.canopy().map(canopy -> hull.z(canopy.hoodEnd())).orElseGet(this::lastWindow);
    girth = new Girth(hull, front - 0.25f * hull.width(), back);
  }

  private float lastWindow() {
    Decal last = Glazing.glass(hull).getLast();
    double corner = last.edges().stream().mapToDouble(Decal.Edge::fromU).max().orElseThrow();
    return (float) corner + last.spread();
  }

  /** The same parts at the same indices, and after them the pieces that were cut from them. */
  List<Part> clear(List<Part> parts) {
    List<Part> kept = new ArrayList<>();
    List<Part> pieces = new ArrayList<>();
    for (Part part : parts) {
      if (FURNITURE.contains(part.name()) || isDoorWithWindow(part) || isLowArch(part)) {
        kept.add(part.withDial(HIDDEN));
      } else if (!isFixed(part) || !reachesIn(part.mesh())) {
        kept.add(part);
      } else {
        Shears shears =
            part.name().equals("fuselage")
                ? skin(part.mesh())
                : Shears.along(part.mesh(), this::outside);
        kept.add(part.withMesh(shears.left()));
        Part piece = new Part(part.name() + " at the cockpit", shears.cut(), part.material());
        pieces.add(piece.withDecals(part.decals()).withDial(HIDDEN));
      }
    }
    kept.addAll(pieces);
    return kept;
  }

  private boolean isDoorWithWindow(Part part) {
    return hull.canopy().isEmpty()
        && (hull.skiff() || !hull.family().transport())
        && Set.of("left door", "right door", "canopy").contains(part.name());
  }

  /** These types' windscreens are so low that their frames would lie across the runway. */
  private boolean isLowArch(Part part) {
    return (hull.family() == Hull.Family.AEROBATIC || hull.family() == Hull.Family.FIGHTER)
        && part.name().equals("windscreen frame");
  }

  private static boolean isFixed(Part part) {
    return part.parent() == Part.NO_PARENT
        && part.joint().equals(Joint.FIXED)
        && part.dial().equals(Dial.NONE)
        && !part.translucent()
        && !part.name().equals("windscreen frame")
        && !part.name().equals("spine");
  }

  private boolean reachesIn(Mesh mesh) {
    float[] p = mesh.positions();
    for (int at = 0; at < p.length; at += 3) {
      if (outside(p[at], p[at + 1], p[at + 2]) < 0) {
        return true;
      }
    }
    return false;
  }

  /** Negative within the cockpit's stretch of the fuselage, its skin and any canopy included. */
  private float outside(float x, float y, float z) {
    float away = Math.max(Math.max(front - z, z - back), Math.abs(x) - hull.width() / 2);
    away = Math.max(away, eye.y() - 1.3f - y);
    if (away > 0) {
      return away;
    }
    float inHull = Math.abs(x) - girth.halfWidth(y, z);
    return hull.canopy().isEmpty() ? inHull : Math.min(inHull, underCanopy(x, y, z));
  }

  private float underCanopy(float x, float y, float z) {
    float away = Math.max(front - z, z - back);
    if (away > 0) {
      return away;
    }
    Hull.Section hood = hull.canopy().orElseThrow().section(hull.along(z));
    float low = hood.waist() - 0.1f * hull.height();
    return Math.max(Math.abs(x) - hood.halfWidth(), Math.max(low - y, y - hood.top()));
  }

  /** Under a canopy the deck goes. Elsewhere, what faces away from the pilot round the windows. */
  private Shears skin(Mesh mesh) {
    if (hull.canopy().isPresent()) {
      return Shears.along(mesh, this::underCanopy);
    }
    float[] p = mesh.positions();
    float[] n = mesh.normals();
    float low = Math.max(eye.y() - 0.9f, hull.y(0.4f));
    return Shears.between(
        mesh,
        first -> {
          boolean near = false;
          for (int corner = first; corner < first + 3; corner++) {
            int at = 3 * mesh.indices()[corner];
            float facing =
                n[at] * (eye.x() - p[at])
                    + n[at + 1] * (eye.y() + 0.1f - p[at + 1])
                    + n[at + 2] * (eye.z() - p[at + 2]);
            if (facing > 0) {
              return false;
            }
            near |= p[at + 2] > front && p[at + 2] < back && p[at + 1] > low;
          }
          return near;
        });
  }
}
