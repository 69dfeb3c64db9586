package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Canopy;
import fulmar.assets.aircraft.Cowling;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Doorway;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.Edge;
import fulmar.assets.mesh.Decal.View;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3fc;

/** What is drawn on the fuselage: its scheme, panel lines, doors, windows and lettering. */
final class HullLivery {
  private final Assembly assembly;
  private final Hull hull;
  private final boolean transport;
  private final Sketch sketch;
  private final List<Decal> paintwork;

  HullLivery(Assembly assembly) {
    hull = assembly.airframe.hull();
    this.assembly = assembly;
    transport = hull.family().transport();
    sketch = new Sketch(hull);
    new HullSchemes(assembly, sketch).paint();
    paintwork = List.copyOf(sketch.decals);
  }

  /** The scheme alone, for what is faired into the fuselage. */
  List<Decal> paintwork() {
    return paintwork;
  }

  /** Everything, given the points round the door that opens. */
  List<Decal> decals(List<Vector3fc> door) {
    frames();
    if (hull.cowling() != Cowling.NONE) {
      cowlingPanels();
    }
    List<Doorway> doors = new ArrayList<>(List.of(hull.doorway()));
    for (float along : otherDoors()) {
      Doorway main = hull.doorway();
      doors.add(new Doorway(along, along + main.to() - main.from(), main.head(), main.sill()));
      hatch(doors.getLast());
    }
    Glazing.draw(sketch, doors);
    hull.canopy().ifPresentOrElse(this::deck, () -> door(door));
    new Inscriptions(assembly, sketch, paintwork).write();
    return sketch.decals;
  }

  private void frames() {
    float radome = 0.3f * hull.firewall() + 0.016f;
    float[] alongs =
        switch (hull.family()) {
          case FIGHTER -> new float[] {0.12f, 0.33f, 0.47f, 0.58f, 0.7f, 0.82f, 0.95f};
          case GLIDER -> new float[] {0.56f};
          default ->
              transport
                  ? new float[] {radome, 0.2f, 0.33f, 0.46f, 0.59f, 0.72f, 0.85f, 0.96f}
                  : new float[] {0.46f, 0.6f, 0.87f};
        };
    List<Edge> frames = new ArrayList<>();
    for (float along : alongs) {
      frames.add(new Edge(hull.z(along), hull.y(-0.1f), hull.z(along), hull.y(1.1f)));
    }
    sketch.decals.add(
        new Decal(View.SIDES, frames, false, sketch.seamWidth / 2, Paints.FAINT_SEAM));
    switch (hull.family()) {
      case CABIN, TOURER -> panel(0.385f + 0.5f * (hull.firewall() - 0.136f), 0.06f, 0.28f, 0.5f);
      case AIRLINER, WIDE_BODY -> {
        panel(0.21f, 0.045f, 0.12f, 0.36f);
        panel(0.66f, 0.045f, 0.14f, 0.36f);
      }
      case UTILITY, EXECUTIVE -> panel(0.45f * hull.firewall(), 0.045f, 0.27f, 0.5f);
      case WARBIRD, AEROBATIC, DUSTER, FIGHTER -> panel(0.245f, 0.055f, 0.56f, 0.74f);
      default -> {}
    }
  }

  private void panel(float from, float length, float low, float high) {
    float to = from + length;
    sketch.seam(Paints.FAINT_SEAM, from, low, from, high, to, high, to, low, from, low);
  }

  private void cowlingPanels() {
    float firewall = hull.firewall();
    if (hull.cowling() == Cowling.RADIAL) {
      sketch.seam(Paints.SEAM, 0.2f * firewall, -0.1f, 0.2f * firewall, 1.1f);
      List<Vector2f> gills = sketch.points(0.68f * firewall, -0.1f, 0.68f * firewall, 1.1f);
      sketch.decals.add(Decal.line(View.SIDES, gills, 6 * sketch.seamWidth, Paints.DULL_BLACK));
      return;
    }
    float split = sketch.up(hull.section(0).waist()) - 0.04f;
    sketch.seam(
        Paints.SEAM, firewall - 0.013f, 1.05f, firewall - 0.001f, split, firewall + 0.014f, -0.1f);
    sketch.seam(Paints.SEAM, -0.01f, split, firewall - 0.002f, split);
  }

  /** Where the doors that never open begin. */
  private float[] otherDoors() {
    return switch (hull.family()) {
      case AIRLINER -> new float[] {0.805f};
      case WIDE_BODY -> new float[] {0.29f, 0.47f, 0.63f, 0.83f};
      case REGIONAL -> new float[] {0.705f};
      case FREIGHTER -> new float[] {0.585f};
      default -> new float[0];
    };
  }

  private void hatch(Doorway door) {
    Doorway main = hull.doorway();
    float head = sketch.up(hull.point(main.to(), main.head()).y);
    float sill = sketch.up(hull.point(main.to(), main.sill()).y);
    List<Vector2f> corners =
        sketch.points(door.from(), sill, door.from(), head, door.to(), head, door.to(), sill);
    sketch.decals.add(Decal.outline(View.SIDES, corners, 3 * sketch.seamWidth, Paints.SEAM));
  }

  private void door(List<Vector3fc> edge) {
    if (hull.family() == Family.GLIDER) {
      return;
    }
    List<Vector2f> outline =
        edge.stream().map(point -> new Vector2f(point.z(), point.y())).toList();
    float width = (transport ? 3 : 1.6f) * sketch.seamWidth;
    sketch.decals.add(
        Decal.outline(View.SIDES, Sketch.straightened(outline, 0.5f * width), width, Paints.SEAM));
    Doorway door = hull.doorway();
    float up =
        transport
            ? sketch.up(hull.point(door.to(), Curves.mix(door.head(), door.sill(), 0.62f)).y)
            : 0.53f;
    float end = Curves.mix(door.from(), door.to(), 0.9f);
    List<Vector2f> handle = sketch.points(end - 0.14f / hull.length(), up, end, up);
    sketch.decals.add(Decal.line(View.SIDES, handle, 4 * sketch.seamWidth, Paints.STEEL));
  }

  /** The deck within a canopy is dark, so as not to shine in the glass. */
  private void deck(Canopy canopy) {
    List<Vector2f> outline = new ArrayList<>();
    int steps = 9;
    for (int i = 0; i <= steps; i++) {
      float share = (float) i / steps;
      float along = Curves.mix(canopy.from(), canopy.hoodEnd(), share * share);
      float half = canopy.section(along).halfWidth();
      outline.addLast(new Vector2f(half, hull.z(along)));
      outline.addFirst(new Vector2f(-half, hull.z(along)));
    }
    sketch.decals.add(Decal.area(View.ABOVE, outline, 0, Paints.DULL_BLACK));
  }
}
