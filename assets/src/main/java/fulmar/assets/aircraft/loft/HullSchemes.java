package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Canopy;
import fulmar.assets.aircraft.Cowling;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.Hull.Section;
import fulmar.assets.aircraft.Planform;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.View;
import fulmar.assets.mesh.Material;
import java.util.List;
import org.joml.Vector2f;

/** Lays a scheme's colours on the fuselage. */
final class HullSchemes {
  private static final Sketch.Line KEEL = _ -> -0.5f;
  private static final Sketch.Line SKY = _ -> 1.7f;

  /** The zigzag at the head of a flash, with heights from its stripe. */
  private static final float[] BOLT = {
    0.012f, 0.09f, 0.03f, 0.14f, 0.175f, 0.14f, 0.14f, 0.045f, 0.21f, 0.045f, 0.21f, -0.045f,
    0.085f, -0.045f, 0.122f, 0.07f
  };

  private final Sketch sketch;
  private final Hull hull;
  private final Paints paints;
  private final boolean transport;

  /** The fractions of the length at which the fin's root begins, and of the height at the stern. */
  private final float fin;

  private final float stern;

  HullSchemes(Assembly assembly, Sketch sketch) {
    this.sketch = sketch;
    hull = sketch.hull;
    paints = assembly.paints;
    transport = hull.family().transport();
    Planform plan = assembly.airframe.fin();
    fin = hull.along(plan.rootZ() - 0.25f * plan.rootChord());
    stern = sketch.up(hull.section(1).waist());
  }

  void paint() {
    switch (paints.scheme) {
      case SWEEP -> sweep();
      case FLASH -> flash();
      case BARS -> bars();
      case SUNBURST -> sunburst();
      case SQUADRON -> squadron();
      case TIPS -> tips();
      case CHEATLINE -> cheatline();
      case BELLY -> belly();
      case SASH -> sash();
      case RIBBONS -> ribbons();
      case CAPE -> cape();
      case SLASH -> slash();
      case CAMOUFLAGE -> camouflage();
    }
  }

  private void sweep() {
    float end = transport ? 0.86f : 0.72f;
    sketch.band(paints.main, -0.1f, 1.1f, KEEL, rising(0, end));
    sketch.band(
        paints.accent,
        -0.1f,
        end + 0.1f,
        rising(0.022f, end - 0.008f),
        rising(0.06f, end - 0.036f));
  }

  private Sketch.Line rising(float raised, float end) {
    float bend = transport ? 0.55f : 0.3f;
    float level = 0.33f + raised;
    float top = hull.family() == Family.CABIN ? 0.9f : 1.15f;
    return along ->
        Math.min(1.7f, Curves.mix(level, top, Curves.pow((along - bend) / (end - bend), 2.6f)));
  }

  /** Level along the cabin, then easing up to the stern. */
  private float datum(float level, float along) {
    return Curves.mix(level, stern, Curves.pow(Curves.ramp(0.5f, 1, along), 1.7f));
  }

  private void flash() {
    float level = transport ? 0.42f : 0.46f;
    List<Vector2f> bolt = sketch.points(BOLT);
    bolt.forEach(corner -> corner.y += level * hull.height());
    sketch.decals.add(Decal.area(View.SIDES, bolt, 0, paints.main));
    sketch.band(
        paints.main,
        0.2f,
        0.98f,
        along -> datum(level, along) - 0.045f * Curves.ramp(0.98f, 0.4f, along),
        along -> datum(level, along) + 0.045f * Curves.ramp(0.98f, 0.4f, along));
    sketch.band(
        paints.accent,
        0.1f,
        0.9f,
        along -> datum(level, along) - 0.088f * Curves.ramp(1.05f, 0.4f, along),
        along -> datum(level, along) - 0.068f * Curves.ramp(1.1f, 0.4f, along));
    antiGlare();
  }

  private void bars() {
    sketch.hoop(paints.main, -0.1f, 0.66f * hull.firewall(), 0);
    sketch.hoop(paints.accent, 0.66f * hull.firewall(), 0.8f * hull.firewall(), 0);
    sketch.hoop(paints.main, 0.76f, 1.3f, 0.03f);
    sketch.hoop(paints.accent, 0.785f, 0.82f, 0.03f);
    sketch.band(
        paints.main, 0.8f * hull.firewall(), 0.78f, KEEL, along -> 0.2f + 0.2f * along * along);
  }

  private void sunburst() {
    float hub = sketch.up(hull.section(0).waist());
    sketch.band(
        paints.main, -0.1f, 1.1f, along -> hub + 0.02f + 0.75f * Curves.pow(along, 1.3f), SKY);
    sketch.area(paints.accent, 0.03f, hub - 0.02f, 0.62f, 1.01f, 0.75f, 0.98f);
    sketch.area(
        paints.main, 0.03f, hub - 0.05f, 0.9f, 0.02f, 0.9f, -0.5f, 0.45f, -0.5f, 0.3f, 0.1f);
    sketch.area(paints.accent, 0.05f, hub - 0.04f, 1.1f, 0.36f, 1.1f, 0.22f);
  }

  private void squadron() {
    if (hull.family() == Family.FIGHTER) {
      sketch.band(
          paints.main, 0.1f, 1.1f, along -> 0.84f - 0.17f * Curves.ramp(0.5f, 1, along), SKY);
      sketch.hoop(paints.main, -0.1f, 0.085f, 0.008f);
      sketch.hoop(Material.metal(Color.grey(0.2f)).withRoughness(0.42f), 0.965f, 1.1f, 0);
      Emblems.roundel(
          sketch.decals, View.SIDES, sketch.point(0.2f, 0.46f), 0.16f * hull.height(), paints);
      return;
    }
    float nose = 0.42f * hull.firewall();
    sketch.band(
        paints.main, -0.1f, 0.36f, along -> 0.1f + 0.92f * Curves.pow(along / 0.33f, 0.42f), SKY);
    sketch.hoop(paints.main, -0.1f, 0.06f * nose, 0);
    sketch.hoop(paints.accent, 0.06f * nose, 0.4f * nose, 0);
    sketch.hoop(paints.accent, 0.815f, 0.845f, 0);
    Section flank = hull.section(0.6f);
    var centre = new Vector2f(hull.z(0.6f), flank.waist() + 0.04f * hull.height());
    Emblems.roundel(
        sketch.decals, View.SIDES, centre, 0.27f * (flank.top() - flank.bottom()), paints);
  }

  private void tips() {
    sketch.hoop(paints.main, -0.1f, 0.035f, -0.025f);
    Sketch.Line line = along -> 0.27f + (stern - 0.27f) * Curves.smooth(0.2f, 0.62f, along);
    sketch.band(
        paints.main,
        0.03f,
        0.62f,
        line,
        along -> line.up(along) + 0.07f * Curves.ramp(0.62f, 0.2f, along));
    sketch.band(
        paints.accent,
        0.03f,
        0.55f,
        along -> line.up(along) - 0.02f - 0.02f * Curves.ramp(0.55f, 0.2f, along),
        along -> line.up(along) - 0.02f);
  }

  private void cheatline() {
    float level = transport ? Glazing.windowLine(hull) : 0.46f;
    float half = transport ? 0.085f : 0.1f;
    float low = Math.min(level, sketch.up(hull.section(0).waist()) + 0.05f);
    Sketch.Line middle =
        along -> datum(Curves.mix(low, level, Curves.smooth(0, 0.2f, along)), along);
    Sketch.Line depth = along -> half * Curves.mix(0.45f, 1, Curves.ramp(1, 0.5f, along));
    sketch.band(
        paints.main,
        -0.02f,
        1.02f,
        along -> middle.up(along) - depth.up(along),
        along -> middle.up(along) + depth.up(along));
    sketch.band(
        paints.accent,
        -0.02f,
        1.02f,
        along -> middle.up(along) - 1.6f * depth.up(along),
        along -> middle.up(along) - 1.2f * depth.up(along));
    if (hull.cowling() == Cowling.RADIAL) {
      sketch.hoop(paints.main, -0.1f, 0.66f * hull.firewall(), 0);
    } else if (hull.family() != Family.WIDE_BODY) {
      antiGlare();
    }
  }

  private void belly() {
    float level = transport ? Glazing.windowLine(hull) - 0.11f : 0.36f;
    Sketch.Line edge =
        along ->
            level * Curves.mix(0.45f, 1, Curves.pow(Curves.ramp(-0.01f, 0.2f, along), 0.6f))
                + 0.6f * Curves.pow((along - fin + 0.17f) / 0.22f, 2.4f);
    sketch.band(paints.accent, -0.01f, fin + 0.1f, KEEL, along -> edge.up(along + 0.006f) + 0.028f);
    sketch.band(paints.main, -0.01f, 1.05f, KEEL, along -> Math.min(edge.up(along), 1.7f));
  }

  private void sash() {
    float rake = 0.9f * hull.height() / hull.length();
    float from = fin - 0.5f * rake;
    sketch.hoop(paints.main, from, 1.3f, rake);
    sketch.hoop(paints.accent, from - 0.02f, from - 0.008f, rake);
    sketch.hoop(paints.main, from - 0.032f, from - 0.028f, rake);
  }

  private void ribbons() {
    float level = transport ? Glazing.windowLine(hull) - 0.2f : 0.4f;
    Sketch.Line wave =
        along ->
            level
                - 0.16f * Curves.smooth(0.3f, -0.05f, along)
                + 0.8f * Curves.pow((along - 0.48f) / (fin - 0.38f), 2.2f);
    Sketch.Line girth =
        along -> Curves.ramp(0, 0.35f, along) + 2.2f * Curves.smooth(0.55f, 1, along);
    sketch.band(paints.main, 0, 1.05f, along -> wave.up(along) - 0.15f * girth.up(along), wave);
    sketch.band(
        paints.accent,
        0,
        1.05f,
        along -> wave.up(along) - 0.225f * girth.up(along),
        along -> wave.up(along) - 0.18f * girth.up(along));
  }

  private void cape() {
    float neck = hull.firewall() + 0.11f;
    Sketch.Line edge =
        along ->
            Curves.mix(
                0.93f, datum(0.52f, along), Curves.smooth(neck - 0.03f, neck + 0.07f, along));
    sketch.band(paints.accent, neck, 1.05f, along -> edge.up(along + 0.008f) - 0.04f, SKY);
    sketch.band(paints.main, hull.firewall(), 1.05f, edge, SKY);
    float beak = 0.62f * hull.firewall();
    sketch.hoop(paints.accent, -0.1f, beak, 0.02f);
    sketch.hoop(paints.main, beak + 0.008f, beak + 0.026f, 0.02f);
  }

  private void slash() {
    float rake = -0.42f * hull.height() / hull.length();
    float from = hull.skiff() ? 0.56f : 0.3f;
    sketch.hoop(paints.main, from, from + 0.065f, rake);
    sketch.hoop(paints.accent, from + 0.075f, from + 0.09f, rake);
    Sketch.Line boot =
        along ->
            0.24f + 0.2f * Curves.pow(1 - along / 0.2f, 2) + 0.3f * Curves.pow(along - 0.3f, 2);
    sketch.band(paints.accent, -0.01f, 0.8f, KEEL, along -> boot.up(along) + 0.025f);
    sketch.band(paints.main, -0.01f, 0.8f, KEEL, boot);
    sketch.hoop(paints.main, 0.88f, 1.2f, rake);
    antiGlare();
  }

  private void camouflage() {
    for (int i = 0; i < 4; i++) {
      Vector2f from = sketch.point(0.1f + 0.25f * i, -0.3f);
      Vector2f to = sketch.point(0.22f + 0.24f * i, 1.3f);
      sketch.decals.add(
          Emblems.patch(View.SIDES, from, to, 0.055f * hull.length(), i, paints.main));
    }
    if (hull.cowling() == Cowling.NONE) {
      sketch.hoop(Paints.DULL_BLACK, -0.1f, 0.6f * hull.firewall(), 0);
    }
  }

  private void antiGlare() {
    float back = hull.canopy().map(Canopy::arch).orElse(hull.firewall() + 0.02f);
    float half = 0.27f * hull.width();
    List<Vector2f> panel =
        List.of(
            new Vector2f(-0.3f * half, hull.z(0.12f * back)),
            new Vector2f(0.3f * half, hull.z(0.12f * back)),
            new Vector2f(half, hull.z(back)),
            new Vector2f(-half, hull.z(back)));
    sketch.decals.add(Decal.area(View.ABOVE, panel, 0.2f * half, Paints.DULL_BLACK));
  }
}
