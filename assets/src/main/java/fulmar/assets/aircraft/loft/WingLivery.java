package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Planform;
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

  private final Paints paints;
  private final String registration;
  private final float seamWidth;

  WingLivery(Assembly assembly) {
    paints = assembly.paints;
    registration = assembly.spec.livery().registration();
    seamWidth = 0.0035f * assembly.airframe.wing().rootChord();
  }

  List<Decal> wing(Planform plan, Panel panel) {
    List<Decal> decals = tipBands(plan, 0.78f, 0.016f);
    float reach = plan.reach();
    for (float out : new float[] {0.13f, 0.3f, 0.47f, 0.64f, 0.81f}) {
      seam(decals, panel.point(out * reach, 0, 0), panel.point(out * reach, 0.73f, 0));
    }
    seam(decals, panel.point(0.13f * reach, 0.2f, 0), panel.point(panel.tipStart(), 0.2f, 0));
    seam(decals, panel.point(panel.tipStart(), 0, 0), panel.point(panel.tipStart(), 1, 0));
    Vector3f cap = panel.point(0.215f * reach, 0.33f, 1);
    float radius = Math.min(0.05f, 0.03f * plan.rootChord());
    for (float x : new float[] {-cap.x, cap.x}) {
      List<Edge> dot = List.of(new Edge(x, cap.z, x, cap.z));
      decals.add(new Decal(View.ABOVE, dot, false, 1.3f * radius, Paints.SEAM));
      decals.add(new Decal(View.ABOVE, dot, false, radius, paints.main));
    }
    Vector3f centre = panel.point(0.48f * reach, 0.46f, 1);
    float height = Math.min(0.24f * plan.chordAt(centre.x), 0.062f * reach);
    decals.addAll(
        Lettering.fromBehind(
            registration, new Vector2f(centre.x, centre.z), height, paints.accent));
    return decals;
  }

  List<Decal> tailplane(Planform plan, Panel panel) {
    List<Decal> decals = tipBands(plan, 0.7f, 0.03f);
    seam(decals, panel.point(0, 0.2f, 0), panel.point(panel.tipStart(), 0.2f, 0));
    return decals;
  }

  List<Decal> fin(Planform plan, Panel panel) {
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
    return decals;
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
