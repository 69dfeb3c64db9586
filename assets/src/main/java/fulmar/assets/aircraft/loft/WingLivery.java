package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.WingPosition;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Planform;
import fulmar.assets.aircraft.loft.Panel.Bay;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.Edge;
import fulmar.assets.mesh.Decal.View;
import fulmar.assets.mesh.Material;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;

/**
 * What is drawn on the wings and tail: raked bands of colour at the tips, which show the bank from
 * far away, panel lines, filler caps, the registration and a bird on the fin.
 */
final class WingLivery {
  /** A bird with raised wings, in units of half its size, with x aft. */
  private static final float[] BIRD = {
    -1f, 0.02f, -0.72f, 0.12f, -0.55f, 0.13f, -0.36f, 0.05f, -0.22f, 0.42f, 0.12f, 0.76f, 0.86f,
    1.1f, 0.36f, 0.56f, 0.16f, 0.22f, 0.12f, -0.1f, 1.05f, -0.14f, 0.62f, -0.3f, 0.92f, -0.52f,
    0.1f, -0.42f, -0.3f, -0.36f, -0.58f, -0.2f, -0.74f, -0.04f
  };

  private static final int RIBS = 8;

  private final Paints paints;
  private final boolean skylights;
  private final float cabinWidth;
  private final String registration;
  private final float seamWidth;

  WingLivery(Assembly assembly) {
    paints = assembly.paints;
    Hull hull = assembly.airframe.hull();
    skylights = assembly.spec.wing() == WingPosition.HIGH && !hull.family().transport();
    cabinWidth = hull.width();
    registration = assembly.spec.livery().registration();
    seamWidth = 0.0035f * assembly.airframe.wing().rootChord();
  }

  List<Decal> wing(Planform plan, Panel panel, List<Bay> bays) {
    List<Decal> decals = tipBands(plan, 0.78f, 0.016f);
    float reach = plan.reach();
    leadingEdge(decals, plan, panel);
    bays.forEach(bay -> surface(decals, plan, panel, bay));
    if (skylights) {
      skylights(decals, panel);
    }
    for (float out : new float[] {0.13f, 0.3f, 0.47f, 0.64f, 0.81f}) {
      seam(decals, panel.point(out * reach, 0, 0), panel.point(out * reach, 0.73f, 0));
    }
    seam(decals, panel.point(0.13f * reach, 0.27f, 0), panel.point(panel.tipStart(), 0.27f, 0));
    seam(decals, panel.point(panel.tipStart(), 0, 0), panel.point(panel.tipStart(), 1, 0));
    Vector3f cap = panel.point(0.215f * reach, 0.38f, 1);
    float radius = Math.min(0.05f, 0.03f * plan.rootChord());
    for (float x : new float[] {-cap.x, cap.x}) {
      List<Edge> dot = List.of(new Edge(x, cap.z, x, cap.z));
      decals.add(new Decal(View.ABOVE, dot, false, 1.3f * radius, Paints.SEAM));
      decals.add(new Decal(View.ABOVE, dot, false, radius, Paints.STEEL));
    }
    Vector3f centre = panel.point(0.48f * reach, 0.48f, 1);
    float height = Math.min(0.22f * plan.chordAt(centre.x), 0.058f * reach);
    decals.addAll(
        Lettering.fromBehind(
            registration, new Vector2f(centre.x, centre.z), height, paints.accent));
    return decals;
  }

  List<Decal> tailplane(Planform plan, Panel panel, Bay elevator) {
    List<Decal> decals = tipBands(plan, 0.7f, 0.03f);
    surface(decals, plan, panel, elevator);
    seam(decals, panel.point(0, 0.2f, 0), panel.point(panel.tipStart(), 0.2f, 0));
    return decals;
  }

  List<Decal> fin(Planform plan, Panel panel, Bay rudder) {
    List<Decal> decals = new ArrayList<>();
    decals.add(finBand(plan, -1, 0.8f, paints.main));
    decals.add(finBand(plan, 0.835f, 2, paints.accent));
    Vector3f centre = panel.point(0.45f * plan.reach(), 0.47f, 0);
    float size = Math.min(0.3f * plan.chordAt(0.45f * plan.reach()), 0.25f * plan.reach());
    List<Vector2f> bird = new ArrayList<>();
    for (int i = 0; i < BIRD.length; i += 2) {
      bird.add(new Vector2f(centre.z + size * BIRD[i], centre.y + size * (BIRD[i + 1] - 0.2f)));
    }
    decals.add(Decal.area(View.SIDES, bird, 0.015f * size, paints.base));
    surface(decals, plan, panel, rudder);
    return decals;
  }

  /** The colour of the tip runs inboard along the leading edge, narrowing to a point. */
  private void leadingEdge(List<Decal> decals, Planform plan, Panel panel) {
    float reach = plan.reach();
    Vector3f inner = panel.point(0.12f * reach, 0.02f, 0);
    Vector3f outer = panel.point(0.8f * reach, 0.24f, 0);
    float ahead = plan.rootChord();
    List<Vector2f> wedge =
        List.of(
            new Vector2f(inner.x, inner.z - ahead),
            new Vector2f(inner.x, inner.z),
            new Vector2f(outer.x, outer.z),
            new Vector2f(outer.x, outer.z - ahead));
    decals.add(Decal.area(View.PLAN, wedge, 0, paints.main));
  }

  /**
   * A moving surface's stiffening ribs, and a line over its gap: the gap itself is narrower than a
   * pixel from the chase camera, and alone would break into dashes.
   */
  private void surface(List<Decal> decals, Planform plan, Panel panel, Bay bay) {
    View view = plan.upright() ? View.SIDES : View.PLAN;
    List<Vector2f> corners =
        panel.outline(bay).stream()
            .map(at -> plan.upright() ? new Vector2f(at.z, at.y) : new Vector2f(at.x, at.z))
            .toList();
    decals.add(Decal.line(view, corners, 3.5f * seamWidth, Paints.SEAM));
    List<Edge> ribs = new ArrayList<>();
    for (int i = 1; i < RIBS; i++) {
      Vector2f hinge = corners.get(1).lerp(corners.get(2), (float) i / RIBS, new Vector2f());
      Vector2f edge = corners.get(0).lerp(corners.get(3), (float) i / RIBS, new Vector2f());
      hinge.lerp(edge, 0.2f);
      ribs.add(new Edge(hinge.x, hinge.y, edge.x, edge.y));
    }
    decals.add(new Decal(view, ribs, false, 0.6f * seamWidth, Paints.FAINT_SEAM));
  }

  private void skylights(List<Decal> decals, Panel panel) {
    float front = panel.point(0, 0.2f, 0).z;
    float back = panel.point(0, 0.44f, 0).z;
    for (float side : new float[] {-cabinWidth, cabinWidth}) {
      List<Vector2f> pane =
          List.of(
              new Vector2f(0.1f * side, front),
              new Vector2f(0.27f * side, front),
              new Vector2f(0.25f * side, back),
              new Vector2f(0.1f * side, back));
      decals.add(Decal.area(View.ABOVE, pane, 0.045f * cabinWidth, Material.glass()));
    }
  }

  private List<Decal> tipBands(Planform plan, float from, float step) {
    List<Decal> decals = new ArrayList<>();
    decals.add(band(plan, from, 1.5f, paints.main));
    decals.add(band(plan, from - 3.2f * step, from - step, paints.accent));
    return decals;
  }

  /** A band between two fractions of the reach, raked outwards towards the trailing edge. */
  private static Decal band(Planform plan, float from, float to, Material paint) {
    float inner = from * plan.reach();
    float outer = to * plan.reach();
    float z = plan.quarterChordAt(inner);
    float depth = 2 * plan.rootChord();
    float rake = 0.42f * depth;
    List<Vector2f> corners =
        List.of(
            new Vector2f(inner - rake, z - depth),
            new Vector2f(outer - rake, z - depth),
            new Vector2f(outer + rake, z + depth),
            new Vector2f(inner + rake, z + depth));
    return Decal.area(View.PLAN, corners, 0, paint);
  }

  private static Decal finBand(Planform plan, float from, float to, Material paint) {
    float front = plan.rootZ() - 3 * plan.rootChord();
    float back = plan.rootZ() + 3 * plan.rootChord();
    float low = plan.heightAt(from * plan.reach());
    float high = plan.heightAt(to * plan.reach());
    List<Vector2f> corners =
        List.of(
            new Vector2f(front, low),
            new Vector2f(back, low),
            new Vector2f(back, high),
            new Vector2f(front, high));
    return Decal.area(View.SIDES, corners, 0, paint);
  }

  private void seam(List<Decal> decals, Vector3f from, Vector3f to) {
    List<Vector2f> ends = List.of(new Vector2f(from.x, from.z), new Vector2f(to.x, to.z));
    decals.add(Decal.line(View.PLAN, ends, seamWidth, Paints.FAINT_SEAM));
  }
}
