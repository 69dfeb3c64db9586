package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.Livery;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.Hull.Section;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Material;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** Writes the registration and the owner's name on the fuselage, where they can be read. */
final class Inscriptions {
  private final Hull hull;
  private final Paints paints;
  private final Livery livery;
  private final boolean transport;
  private final boolean rearEngines;
  private final Sketch sketch;
  private final List<Decal> paintwork;

  Inscriptions(Assembly assembly, Sketch sketch, List<Decal> paintwork) {
    this.sketch = sketch;
    this.paintwork = paintwork;
    hull = sketch.hull;
    paints = assembly.paints;
    livery = assembly.spec.livery();
    transport = hull.family().transport();
    rearEngines =
        assembly.airframe.engines().stream().anyMatch(each -> each.mount() == Airframe.Mount.REAR);
  }

  void write() {
    registration();
    title();
  }

  /** Tries places and sizes, and takes the largest and most central that lies on one colour. */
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
    letter(text, place, size, Lettering.REGULAR);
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
        from = 0.5f;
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
    letter(
        livery.title(),
        new Vector2f(hull.z(from) + 0.5f * letters * height, hull.y(up)),
        height,
        Lettering.BOLD);
  }

  private void letter(String text, Vector2fc centre, float height, float stroke) {
    Material ink = paints.inkOn(Sketch.paintAt(paintwork, centre, paints.base));
    sketch.decals.addAll(Lettering.onBothSides(text, centre, height, stroke, ink));
  }
}
