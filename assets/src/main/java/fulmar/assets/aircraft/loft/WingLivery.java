package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.AircraftSpec.Scheme;
import fulmar.assets.aircraft.AircraftSpec.WingPosition;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.aircraft.loft.Panel.Bay;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.View;
import fulmar.assets.mesh.Material;
import java.util.List;
import org.joml.Vector2f;

/**
 * What is drawn on the wings and the tailplane: colour at the tips, which shows the bank from far
 * away, leading edges, panel lines, filler caps and the registration.
 */
final class WingLivery {
  private static final Material AIRLINE_GREY =
      new Material(new Color(0.5f, 0.52f, 0.55f), 0.45f, 0, 0.5f, 0, 1);
  private static final Material WING_BOX =
      Material.matte(new Color(0.33f, 0.35f, 0.38f)).withRoughness(0.55f);
  private static final Material BARE_EDGE = Material.metal(Color.grey(0.72f));

  /** How far a band moves out for each metre that it goes aft. */
  private static final float RAKE = 0.42f;

  private final Assembly assembly;
  private final Paints paints;
  private final Hull hull;
  private final Family family;
  private final boolean airliner;
  private final boolean fabric;
  private final float seamWidth;

  WingLivery(Assembly assembly) {
    this.assembly = assembly;
    paints = assembly.paints;
    hull = assembly.airframe.hull();
    family = hull.family();
    airliner =
        (family == Family.AIRLINER || family == Family.WIDE_BODY)
            && paints.scheme != Scheme.CAMOUFLAGE;
    fabric = family == Family.BUSH || assembly.spec.wing() == WingPosition.BIPLANE;
    seamWidth = 0.0046f * (float) Math.sqrt(assembly.airframe.wing().rootChord());
  }

  Material paint() {
    return airliner ? AIRLINE_GREY : paints.base;
  }

  /** The marks of a wing; the uppermost one carries the registration. */
  List<Decal> wing(Panel panel, List<Bay> bays, boolean uppermost) {
    PanelSketch sketch = new PanelSketch(panel, seamWidth);
    float reach = panel.plan.reach();
    if (airliner) {
      sketch.area(WING_BOX, 0.1f, 0.17f, 0.88f, 0.22f, 0.88f, 0.58f, 0.1f, 0.62f);
      sketch.band(paints.main, Math.min(panel.tipStart() / reach + 0.012f, 0.95f), 1.5f, 0);
    } else {
      scheme(sketch, panel, false);
    }
    protection(sketch, panel, 0.62f * hull.width() / reach);
    List<Decal> paintwork = List.copyOf(sketch.decals);
    bays.forEach(bay -> sketch.surface(bay, ribbed()));
    if (fabric) {
      sketch.tapes(14);
    } else if (family != Family.GLIDER) {
      for (float out : new float[] {0.13f, 0.3f, 0.47f, 0.64f, 0.81f}) {
        sketch.seam(out * reach, 0, out * reach, panel.hinge());
      }
      sketch.seam(0.13f * reach, 0.27f, panel.tipStart(), 0.27f);
    }
    sketch.seam(panel.tipStart(), 0, panel.tipStart(), 1);
    if (assembly.spec.wing() == WingPosition.HIGH
        && (family == Family.CABIN || family == Family.BUSH)) {
      skylights(sketch.decals, panel);
    }
    if (!family.transport() && family != Family.FIGHTER && family != Family.GLIDER) {
      fillerCaps(sketch.decals, panel);
    }
    if (uppermost
        && paints.scheme != Scheme.SQUADRON
        && paints.scheme != Scheme.SUNBURST
        && paints.scheme != Scheme.BARS
        && panel.plan.sweep() < 0.15f) {
      Vector2f centre = panel.flat(0.55f * reach, 0.44f);
      float height = Math.min(0.22f * panel.plan.chordAt(centre.x), 0.05f * reach);
      Material ink = paints.inkOn(Sketch.paintAt(paintwork, centre, paint()));
      sketch.decals.addAll(
          Lettering.fromBehind(assembly.spec.livery().registration(), centre, height, ink));
    }
    return sketch.decals;
  }

  List<Decal> tailplane(Panel panel, List<Bay> bays) {
    PanelSketch sketch = new PanelSketch(panel, seamWidth);
    if (!airliner) {
      scheme(sketch, panel, true);
    }
    protection(sketch, panel, 0.16f);
    bays.forEach(bay -> sketch.surface(bay, ribbed()));
    sketch.seam(0, 0.2f, panel.tipStart(), 0.2f);
    return sketch.decals;
  }

  private boolean ribbed() {
    return fabric
        || family == Family.CABIN
        || family == Family.WORKHORSE
        || family == Family.UTILITY;
  }

  private void scheme(PanelSketch sketch, Panel panel, boolean tail) {
    switch (paints.scheme) {
      case SWEEP -> {
        tips(sketch, tail ? 0.7f : 0.78f, tail ? 0.03f : 0.016f, RAKE);
        if (!tail) {
          sketch.leadingEdge(paints.main, 0.12f, 0.8f, 0.02f, 0.24f);
        }
      }
      case FLASH -> {
        sketch.leadingEdge(paints.accent, 0, 1, 0.13f, 0.27f);
        sketch.leadingEdge(paints.main, 0, 1, 0.1f, 0.24f);
        tips(sketch, 0.87f, 0.008f, -RAKE);
      }
      case BARS -> {
        float from = tail ? 0.3f : 0.42f;
        float pitch = tail ? 0.28f : 0.15f;
        sketch.band(paints.main, from, 1.5f, 0.2f);
        for (float at = from + 0.5f * pitch; at < 0.85f; at += pitch) {
          sketch.band(paints.accent, at, at + 0.42f * pitch, 0.2f);
        }
      }
      case SUNBURST -> sunburst(sketch);
      case SQUADRON -> {
        if (tail) {
          sketch.band(paints.main, 0.72f, 1.5f, 0);
        } else {
          sketch.band(paints.accent, family == Family.FIGHTER ? 0.94f : 0.88f, 1.5f, 0);
          float out = 0.68f * panel.plan.reach();
          float radius = 0.27f * panel.outline.cut(out).length();
          Emblems.roundel(sketch.decals, View.PLAN, panel.flat(out, 0.39f), radius, paints);
          if (family == Family.FIGHTER) {
            sketch.band(paints.main, -0.1f, 0.2f, 0);
            sketch.seam(0.4f * panel.plan.reach(), 0.14f, panel.tipStart(), 0.2f);
          } else {
            sketch.band(Material.paint(Color.grey(0.78f)), 0.22f, 0.5f, 0);
            sketch.band(paints.main, 0.276f, 0.332f, 0);
            sketch.band(paints.main, 0.388f, 0.444f, 0);
          }
        }
      }
      case TIPS -> tips(sketch, tail ? 0.8f : 0.87f, 0.006f, RAKE);
      case CHEATLINE, BELLY, SASH, RIBBONS ->
          tips(sketch, tail ? 0.8f : 0.86f, 0.011f, family.transport() ? RAKE : 0);
      case CAPE -> {
        sketch.band(paints.main, -0.1f, tail ? 1.5f : 0.11f, tail ? 0 : -0.1f);
        sketch.band(paints.main, 0.72f, 1.5f, RAKE);
        sketch.band(paints.accent, tail ? 0.75f : 0.8f, 1.5f, RAKE);
      }
      case SLASH -> tips(sketch, tail ? 0.62f : 0.78f, tail ? 0.025f : 0.012f, -RAKE);
      case CAMOUFLAGE -> {
        int patches = tail ? 2 : 4;
        for (int i = 0; i < patches; i++) {
          float out = (i + 0.2f) / patches;
          Vector2f from = sketch.point(out, -0.4f);
          Vector2f to = sketch.point(out + 0.5f / patches, 1.4f);
          float half = 0.24f * panel.plan.reach() / patches;
          sketch.decals.add(Emblems.patch(View.PLAN, from, to, half, i, paints.main));
        }
        sketch.band(paints.accent, 0.94f, 1.5f, 0);
      }
    }
  }

  private void tips(PanelSketch sketch, float from, float step, float rake) {
    sketch.band(paints.main, from, 1.5f, rake);
    sketch.band(paints.accent, from - 3.2f * step, from - step, rake);
  }

  private void sunburst(PanelSketch sketch) {
    sketch.area(paints.main, 0, -0.3f, 0, 0.03f, 1.1f, 0.5f, 1.1f, -0.5f);
    sketch.area(paints.accent, 0.06f, 0.08f, 1.1f, 0.64f, 1.1f, 0.84f);
    sketch.area(paints.main, 0.06f, 0.1f, 1.05f, 1.1f, 0.74f, 1.1f);
    sketch.area(paints.main, 0.06f, 0.1f, 0.58f, 1.1f, 0.42f, 1.1f);
    sketch.area(paints.main, 0.06f, 0.1f, 0.31f, 1.1f, 0.21f, 1.1f);
  }

  /** A jet's leading edges are heated metal; a turboprop's are rubber boots. */
  private void protection(PanelSketch sketch, Panel panel, float from) {
    if (!family.transport() || family == Family.BOAT) {
      return;
    }
    boolean jet = assembly.spec.engines().kind() == EngineKind.JET;
    float to = panel.tipStart() / panel.plan.reach();
    sketch.leadingEdge(
        jet ? BARE_EDGE : Paints.DULL_BLACK, from, to, jet ? 0.07f : 0.05f, jet ? 0.13f : 0.07f);
  }

  private static void fillerCaps(List<Decal> decals, Panel panel) {
    Vector2f cap = panel.flat(0.215f * panel.plan.reach(), 0.38f);
    float radius = Math.min(0.05f, 0.03f * panel.plan.rootChord());
    for (Side side : Side.values()) {
      var centre = new Vector2f(side.sign * cap.x, cap.y);
      decals.add(Emblems.disc(View.ABOVE, centre, 1.3f * radius, Paints.SEAM));
      decals.add(Emblems.disc(View.ABOVE, centre, radius, Paints.STEEL));
    }
  }

  private void skylights(List<Decal> decals, Panel panel) {
    float front = panel.flat(0, 0.2f).y;
    float back = panel.flat(0, family == Family.BUSH ? 0.62f : 0.44f).y;
    for (float side : new float[] {-hull.width(), hull.width()}) {
      List<Vector2f> pane =
          List.of(
              new Vector2f(0.1f * side, front),
              new Vector2f(0.27f * side, front),
              new Vector2f(0.25f * side, back),
              new Vector2f(0.1f * side, back));
      decals.add(Decal.area(View.ABOVE, pane, 0.045f * hull.width(), Material.glass()));
    }
  }
}
