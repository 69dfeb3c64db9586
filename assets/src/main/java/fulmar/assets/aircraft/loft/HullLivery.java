package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.Livery;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Canopy;
import fulmar.assets.aircraft.Cowling;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Doorway;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.Hull.Section;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.Edge;
import fulmar.assets.mesh.Decal.View;
import fulmar.assets.mesh.Material;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3fc;

/** What is drawn on the fuselage: its scheme, panel lines, doors, windows and lettering. */
final class HullLivery {
  private final Hull hull;
  private final Paints paints;
  private final Livery livery;
  private final boolean transport;
  private final boolean rearEngines;
  private final Sketch sketch;
  private final List<Decal> paintwork;

  HullLivery(Assembly assembly) {
    hull = assembly.airframe.hull();
    paints = assembly.paints;
    livery = assembly.spec.livery();
    transport = hull.family().transport();
    rearEngines =
        assembly.airframe.engines().stream().anyMatch(each -> each.mount() == Airframe.Mount.REAR);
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
    registration();
    title();
    return sketch.decals;
  }

  private void frames() {
    float[] alongs =
        transport
            ? new float[] {
              0.3f * hull.firewall() + 0.016f, 0.2f, 0.33f, 0.46f, 0.59f, 0.72f, 0.85f, 0.96f
            }
            : hull.family() == Family.FIGHTER
                ? new float[] {0.12f, 0.33f, 0.47f, 0.58f, 0.7f, 0.82f, 0.95f}
                : hull.family() == Family.GLIDER
                    ? new float[] {0.56f}
                    : new float[] {0.46f, 0.6f, 0.87f};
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
    List<Vector2f> outline =
        edge.stream().map(point -> new Vector2f(point.z(), point.y())).toList();
    float width = (transport ? 3 : 1.6f) * sketch.seamWidth;
    if (hull.family() == Family.GLIDER) {
      return;
    }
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

  private void registration() {
    float from =
        switch (hull.family()) {
          case FIGHTER -> 0.115f;
          case BOAT, FREIGHTER, UTILITY -> 0.73f;
          case REGIONAL -> 0.79f;
          case EXECUTIVE -> 0.72f;
          case AIRLINER, WIDE_BODY -> 0.77f;
          case DUSTER -> 0.6f;
          default -> 0.66f;
        };
    String text = livery.registration();
    boolean airliner = hull.family() == Family.AIRLINER || hull.family() == Family.WIDE_BODY;
    float lowest = airliner && !rearEngines ? 0.7f : 0.25f;
    float highest = rearEngines ? 0.38f : 0.78f;
    float best = Float.NEGATIVE_INFINITY;
    Vector2f place = new Vector2f();
    float size = 0;
    float stride = hull.family() == Family.FIGHTER ? 0.005f : 0.025f;
    for (float shrink : new float[] {1, 0.8f, 0.6f}) {
      for (int aft = 0; aft < 4; aft++) {
        Section section = hull.section(from + stride * aft);
        float depth = section.top() - section.bottom();
        float height = shrink * Math.min(0.3f * depth, letterLimit() * hull.length());
        for (int up = 0; up <= 8; up++) {
          float share = Curves.mix(lowest, highest, up / 8f);
          var centre = new Vector2f(hull.z(from + stride * aft), section.bottom() + share * depth);
          float worth = shrink - Math.abs(share - 0.52f) - 0.01f * Math.abs(aft - 1.6f);
          worth -= worth > best ? blemishes(centre, 0.5f * text.length() * height, height) : 0;
          if (worth > best) {
            best = worth;
            place = centre;
            size = height;
          }
        }
      }
    }
    write(text, place, size, Lettering.REGULAR);
  }

  /**
   * How many points round a word are off the fuselage's side, or on another colour than its middle.
   */
  private int blemishes(Vector2fc centre, float halfLength, float height) {
    Material ground = Sketch.paintAt(paintwork, centre, paints.base);
    int count = 0;
    for (int across = -2; across <= 2; across++) {
      float z = centre.x() + 0.55f * across * halfLength;
      Section section = hull.section(hull.along(z));
      float margin = 0.1f * (section.top() - section.bottom());
      for (int up = -2; up <= 2; up++) {
        var point = new Vector2f(z, centre.y() + 0.33f * up * height);
        boolean off = point.y > section.top() - margin || point.y < section.bottom() + margin;
        count += off || !Sketch.paintAt(paintwork, point, paints.base).equals(ground) ? 1 : 0;
      }
    }
    return count;
  }

  private float letterLimit() {
    return switch (hull.family()) {
      case AIRLINER, WIDE_BODY, FIGHTER -> 0.01f;
      case WARBIRD -> 0.021f;
      default -> transport ? 0.016f : 0.028f;
    };
  }

  private void title() {
    float up = transport ? Glazing.windowLine(hull) : 0.3f;
    float height =
        (hull.family() == Family.AIRLINER ? 0.17f : transport ? 0.13f : 0.09f) * hull.height();
    float from = hull.doorway().to() + 0.025f;
    switch (hull.family()) {
      case AIRLINER, REGIONAL, WIDE_BODY ->
          up += hull.family() == Family.AIRLINER ? 0.185f : 0.165f;
      case FREIGHTER -> up += 0.17f;
      case BOAT -> {
        from = 0.43f;
        up -= 0.17f;
      }
      case UTILITY, EXECUTIVE -> {
        from = 0.29f;
        up -= 0.31f;
      }
      default -> from = 0.3f;
    }
    int letters = livery.title().length();
    height = Math.min(height, 0.23f * hull.length() / Math.max(letters, 1));
    write(
        livery.title(),
        new Vector2f(hull.z(from) + 0.5f * letters * height, hull.y(up)),
        height,
        Lettering.BOLD);
  }

  private void write(String text, Vector2fc centre, float height, float stroke) {
    Material ink = paints.inkOn(Sketch.paintAt(paintwork, centre, paints.base));
    sketch.decals.addAll(Lettering.onBothSides(text, centre, height, stroke, ink));
  }
}
