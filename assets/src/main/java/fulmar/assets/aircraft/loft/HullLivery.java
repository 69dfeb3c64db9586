package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Hull;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.Edge;
import fulmar.assets.mesh.Decal.View;
import fulmar.assets.mesh.Material;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;

/**
 * What is drawn on the fuselage: a sweep of colour that rises from the chin to take in the whole
 * tail, a stripe above it, panel lines, windows and the registration. Points are fractions of the
 * fuselage's length and height.
 */
final class HullLivery {
  private static final int SWEEP_STEPS = 14;

  private final Hull hull;
  private final Paints paints;
  private final String registration;
  private final boolean light;
  private final float seamWidth;
  private final List<Decal> decals = new ArrayList<>();

  HullLivery(Assembly assembly) {
    hull = assembly.airframe.hull();
    paints = assembly.paints;
    registration = assembly.spec.livery().registration();
    light = !hull.family().transport();
    seamWidth = 0.0045f * hull.height();
  }

  List<Decal> decals(List<Vector2f> door) {
    sweep();
    if (light) {
      cabinPanels();
      cabinWindows();
    } else {
      tubeWindows();
    }
    decals.add(Decal.outline(View.SIDES, door, 1.6f * seamWidth, Paints.SEAM));
    float along = light ? 0.705f : 0.83f;
    Vector2f centre =
        new Vector2f(hull.z(along), hull.section(along).waist() - 0.03f * hull.height());
    float height = Math.min((light ? 0.135f : 0.16f) * hull.height(), 0.028f * hull.length());
    decals.addAll(Lettering.onBothSides(registration, centre, height, paints.base));
    return decals;
  }

  private void sweep() {
    List<Vector2f> field = sweepEdge(0, 0);
    field.addAll(points(1.1f, 1.2f, 1.1f, -0.2f, -0.1f, -0.2f));
    decals.add(Decal.area(View.SIDES, field, 0, paints.main));
    List<Vector2f> stripe = sweepEdge(0.022f, 0.008f);
    stripe.addAll(sweepEdge(0.06f, 0.036f).reversed());
    decals.add(Decal.area(View.SIDES, stripe, 0, paints.accent));
  }

  /** The top of the sweep, raised at the nose and brought forward at the tail. */
  private List<Vector2f> sweepEdge(float raised, float forward) {
    float level = 0.33f + raised;
    float bend = light ? 0.3f : 0.55f;
    float end = (light ? 0.72f : 0.86f) - forward;
    List<Vector2f> edge = points(-0.1f, level);
    for (int i = 0; i <= SWEEP_STEPS; i++) {
      float t = (float) i / SWEEP_STEPS;
      float up = Curves.mix(level, light ? 0.9f : 1.15f, Curves.pow(t, 2.6f));
      edge.addAll(points(Curves.mix(bend, end, t), up));
    }
    return edge;
  }

  private void cabinPanels() {
    List<Edge> frames = new ArrayList<>();
    for (float along : new float[] {0.46f, 0.6f, 0.87f}) {
      frames.add(new Edge(hull.z(along), hull.y(-0.1f), hull.z(along), hull.y(1.1f)));
    }
    decals.add(new Decal(View.SIDES, frames, false, seamWidth / 2, Paints.FAINT_SEAM));
    line(Paints.SEAM, 0.125f, 0.8f, 0.135f, 0.45f, 0.15f, -0.1f);
    line(Paints.SEAM, -0.01f, 0.47f, 0.134f, 0.47f);
    decals.add(
        Decal.line(
            View.SIDES,
            points(0.327f, 0.49f, 0.346f, 0.49f),
            0.018f * hull.height(),
            Paints.STEEL));
    decals.add(
        Decal.outline(
            View.SIDES,
            points(0.385f, 0.2f, 0.385f, 0.5f, 0.445f, 0.5f, 0.445f, 0.22f),
            seamWidth,
            Paints.FAINT_SEAM));
  }

  private void cabinWindows() {
    float rounding = 0.035f * hull.height();
    List<Vector2f> windscreen = points(0.147f, 0.9f);
    for (int degrees = 0; degrees <= 45; degrees += 9) {
      Vector3f foot = Fuselage.point(hull, 0.147f, Curves.radians(degrees));
      windscreen.add(new Vector2f(foot.z, foot.y));
    }
    windscreen.addAll(
        points(0.183f, 0.625f, 0.198f, 0.62f, 0.2f, 0.8f, 0.215f, 0.93f, 0.21f, 1.1f));
    window(windscreen, 0.6f * rounding);
    window(
        points(0.232f, 0.615f, 0.23f, 0.76f, 0.25f, 0.82f, 0.345f, 0.82f, 0.345f, 0.615f),
        rounding);
    window(
        points(0.377f, 0.615f, 0.377f, 0.81f, 0.415f, 0.79f, 0.455f, 0.68f, 0.45f, 0.64f),
        rounding);
    window(
        points(
            0.478f, 1.1f, 0.472f, 0.8f, 0.487f, 0.735f, 0.53f, 0.735f, 0.545f, 0.77f, 0.55f, 1.1f),
        0.6f * rounding);
  }

  private void tubeWindows() {
    float rounding = 0.012f * hull.height();
    window(
        points(0.054f, 0.9f, 0.054f, 0.67f, 0.064f, 0.62f, 0.078f, 0.62f, 0.075f, 0.9f), rounding);
    window(points(0.084f, 0.62f, 0.082f, 0.76f, 0.1f, 0.74f, 0.104f, 0.63f), rounding);
    float radius = Math.min(0.14f, 0.07f * hull.height());
    float pitch = Math.max(4 * radius, hull.length() / 70);
    List<Edge> row = new ArrayList<>();
    for (float z = hull.z(0.2f); z < hull.z(0.7f); z += pitch) {
      row.add(new Edge(z, hull.y(0.62f), z, hull.y(0.62f) + 0.8f * radius));
    }
    decals.add(new Decal(View.SIDES, row, false, radius, Material.glass()));
  }

  private void window(List<Vector2f> corners, float rounding) {
    decals.add(Decal.area(View.SIDES, corners, rounding + 2 * seamWidth, Material.rubber()));
    decals.add(Decal.area(View.SIDES, corners, rounding, Material.glass()));
  }

  private void line(Material material, float... pairs) {
    decals.add(Decal.line(View.SIDES, points(pairs), seamWidth, material));
  }

  private List<Vector2f> points(float... pairs) {
    List<Vector2f> points = new ArrayList<>();
    for (int i = 0; i < pairs.length; i += 2) {
      points.add(new Vector2f(hull.z(pairs[i]), hull.y(pairs[i + 1])));
    }
    return points;
  }
}
