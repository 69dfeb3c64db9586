package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Planform;
import fulmar.assets.aircraft.loft.Panel.Bay;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.Edge;
import fulmar.assets.mesh.Decal.View;
import fulmar.assets.mesh.Material;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;

/** Decals being drawn on a wing or a tail, at fractions of its reach and chord. */
final class PanelSketch {
  private static final int RIBS = 8;

  final List<Decal> decals = new ArrayList<>();
  final View view;
  private final Panel panel;
  private final float reach;
  private final float seamWidth;

  PanelSketch(Panel panel, float seamWidth) {
    this.panel = panel;
    this.seamWidth = seamWidth;
    reach = panel.plan.reach();
    view = panel.plan.upright() ? View.SIDES : View.PLAN;
  }

  /** A point on the straight-edged planform, which goes on beyond the panel's own edges. */
  Vector2f point(float out, float chord) {
    Planform plan = panel.plan;
    float at = out * reach;
    float z = plan.quarterChordAt(at) + (chord - 0.25f) * plan.chordAt(Math.min(at, reach));
    return plan.upright()
        ? new Vector2f(z, panel.outline.cut(Math.min(at, reach)).y() + Math.max(at - reach, 0))
        : new Vector2f(at, z);
  }

  void area(Material paint, float... pairs) {
    List<Vector2f> corners = new ArrayList<>();
    for (int i = 0; i < pairs.length; i += 2) {
      corners.add(point(pairs[i], pairs[i + 1]));
    }
    decals.add(Decal.area(view, corners, 0, paint));
  }

  /** A band across the chord, which moves out by the rake for each metre that it goes aft. */
  void band(Material paint, float from, float to, float rake) {
    float depth = 3 * panel.plan.rootChord();
    Vector2f aft =
        panel.plan.upright()
            ? new Vector2f(depth, rake * depth)
            : new Vector2f(rake * depth, depth);
    Vector2f inner = point(from, 0.25f);
    Vector2f outer = point(to, 0.25f);
    List<Vector2f> corners =
        List.of(
            new Vector2f(inner).sub(aft),
            new Vector2f(outer).sub(aft),
            outer.add(aft),
            inner.add(aft));
    decals.add(Decal.area(view, corners, 0, paint));
  }

  /** A strip that follows the panel's own leading edge, from one depth in chords to another. */
  void leadingEdge(Material paint, float from, float to, float innerDepth, float outerDepth) {
    List<Vector2f> back = new ArrayList<>();
    int steps = 8;
    for (int i = 0; i <= steps; i++) {
      float share = (float) i / steps;
      back.add(
          panel.flat(
              Curves.mix(from, to, share) * reach, Curves.mix(innerDepth, outerDepth, share)));
    }
    List<Vector2f> corners = Sketch.straightened(back, seamWidth);
    corners.add(panel.flat(to * reach, -2));
    corners.add(panel.flat(from * reach, -2));
    decals.add(Decal.area(view, corners, 0, paint));
  }

  /** A line from one distance from the root and fraction of the chord to another. */
  void seam(float fromOut, float fromChord, float toOut, float toChord) {
    List<Vector2f> ends = List.of(panel.flat(fromOut, fromChord), panel.flat(toOut, toChord));
    decals.add(Decal.line(view, ends, seamWidth, Paints.FAINT_SEAM));
  }

  /**
   * A line over a moving surface's gap, and any stiffening ribs. The gap itself is narrower than a
   * pixel from the chase camera, and alone would break into dashes.
   */
  void surface(Bay bay, boolean ribbed) {
    List<Vector2f> corners =
        List.of(
            panel.flat(bay.from(), 1),
            panel.flat(bay.from(), panel.hinge()),
            panel.flat(bay.to(), panel.hinge()),
            panel.flat(bay.to(), 1));
    decals.add(Decal.line(view, corners, (ribbed ? 3.5f : 2.5f) * seamWidth, Paints.SEAM));
    if (ribbed) {
      List<Edge> ribs = new ArrayList<>();
      for (int i = 1; i < RIBS; i++) {
        Vector2f hinge = corners.get(1).lerp(corners.get(2), (float) i / RIBS, new Vector2f());
        Vector2f edge = corners.get(0).lerp(corners.get(3), (float) i / RIBS, new Vector2f());
        hinge.lerp(edge, 0.2f);
        ribs.add(new Edge(hinge.x, hinge.y, edge.x, edge.y));
      }
      decals.add(new Decal(view, ribs, false, 0.6f * seamWidth, Paints.FAINT_SEAM));
    }
  }

  /** The tapes over the ribs of a fabric wing. */
  void tapes(int count) {
    List<Edge> tapes = new ArrayList<>();
    for (int i = 1; i <= count; i++) {
      float out = panel.outline.lastHinge() * i / count;
      Vector2f from = panel.flat(out, 0.12f);
      Vector2f to = panel.flat(out, panel.hinge());
      tapes.add(new Edge(from.x, from.y, to.x, to.y));
    }
    decals.add(new Decal(view, tapes, false, 1.6f * seamWidth, Paints.SEAM.withOpacity(0.14f)));
  }
}
