package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.Emblem;
import fulmar.assets.aircraft.AircraftSpec.Scheme;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.Layout.Tail;
import fulmar.assets.aircraft.loft.Panel.Bay;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.View;
import fulmar.assets.mesh.Material;
import java.util.List;
import org.joml.Vector2f;

/** What is drawn on a fin: its scheme's colours and its emblem. */
final class FinLivery {
  private final Paints paints;
  private final Panel panel;
  private final PanelSketch sketch;
  private final Family family;
  private final Tail tail;

  /** The fraction of the reach at which the fin leaves the fuselage. */
  private final float foot;

  FinLivery(Assembly assembly, Panel panel, float buried) {
    this.panel = panel;
    paints = assembly.paints;
    family = assembly.airframe.hull().family();
    tail = assembly.airframe.layout().tail();
    sketch = new PanelSketch(panel, 0.0046f * (float) Math.sqrt(panel.plan.rootChord()));
    foot = buried / panel.plan.reach();
  }

  List<Decal> decals(Bay rudder) {
    scheme();
    float out = up(tail == Tail.CRUCIFORM ? 0.66f : 0.44f) * panel.plan.reach();
    Vector2f centre = panel.flat(out, 0.49f);
    float room = (tail == Tail.CRUCIFORM ? 0.19f : 0.27f) * (1 - foot) * panel.plan.reach();
    float size = Math.min(0.32f * panel.plan.chordAt(out), room);
    Material ground = Sketch.paintAt(sketch.decals, centre, paints.base);
    Material ink = paints.inkOn(ground);
    Material second =
        ink.equals(paints.accent) || ground.equals(paints.accent) || paints.scheme == Scheme.SASH
            ? ink
            : paints.accent;
    second = paints.emblem == Emblem.SUN && !ground.equals(paints.accent) ? paints.accent : second;
    Emblems.draw(sketch.decals, paints.emblem, centre, size, ink, second);
    sketch.surface(
        rudder, family == Family.CABIN || family == Family.BUSH || family == Family.DUSTER);
    return sketch.decals;
  }

  private void scheme() {
    switch (paints.scheme) {
      case SWEEP -> {
        sketch.band(paints.main, -1, up(0.8f), 0);
        sketch.band(paints.accent, up(0.835f), 2, 0);
      }
      case FLASH -> {
        sketch.band(paints.accent, up(0.74f), 2, 0);
        sketch.band(paints.main, up(0.78f), 2, 0);
      }
      case BARS -> {
        sketch.band(paints.main, -1, 2, 0);
        sketch.band(paints.accent, up(0.08f), up(0.22f), 0.2f);
        sketch.band(paints.accent, up(0.36f), up(0.5f), 0.2f);
        sketch.band(paints.base, up(0.64f), 2, 0.2f);
      }
      case SUNBURST -> {
        sketch.area(paints.main, foot, -0.6f, foot, 0, 1.1f, 0.45f, 1.1f, -0.6f);
        sketch.area(paints.accent, foot, 0.03f, 1.1f, 0.62f, 1.1f, 0.85f);
        sketch.area(paints.main, foot, 0.05f, up(0.95f), 1.15f, up(0.62f), 1.15f);
        sketch.area(paints.main, foot, 0.05f, up(0.4f), 1.15f, up(0.16f), 1.15f);
      }
      case SQUADRON -> {
        sketch.band(paints.main, family == Family.FIGHTER ? -1 : foot, 2, 0);
        sketch.band(paints.accent, up(0.84f), 2, 0);
      }
      case TIPS -> {
        sketch.band(paints.main, up(0.55f), 2, 0.7f);
        sketch.band(paints.accent, up(0.47f), up(0.51f), 0.7f);
      }
      case CHEATLINE, SLASH, CAPE -> {
        sketch.band(paints.main, paints.scheme == Scheme.CHEATLINE ? up(0.12f) : -1, 2, 0);
        sketch.band(paints.accent, up(0.88f), 2, 0);
      }
      case BELLY, SASH -> sketch.band(paints.main, -1, 2, 0);
      case RIBBONS -> {
        sketch.band(paints.main, -1, 2, 0);
        sketch.area(paints.accent, -0.1f, 0.86f, 0.5f, 0.97f, 0.8f, 1.1f, 0.4f, 1.1f, -0.1f, 1.1f);
      }
      case CAMOUFLAGE -> {
        float half = 0.2f * panel.plan.rootChord();
        sketch.decals.add(
            Emblems.patch(
                View.SIDES,
                sketch.point(-0.1f, 0.3f),
                sketch.point(1, 0.6f),
                half,
                1,
                paints.main));
        sketch.band(paints.accent, up(0.74f), up(0.86f), 0);
      }
    }
  }

  private float up(float share) {
    return Curves.mix(foot, 1, share);
  }
}
