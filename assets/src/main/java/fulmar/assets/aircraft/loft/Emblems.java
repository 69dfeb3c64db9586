package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.Emblem;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.View;
import fulmar.assets.mesh.Material;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** The badges that a livery is made with. Shapes are in units of half their size, with x aft. */
final class Emblems {
  private static final float[] BIRD = {
    -1f, -0.18f, -0.72f, -0.08f, -0.55f, -0.07f, -0.36f, -0.15f, -0.22f, 0.22f, 0.12f, 0.56f, 0.86f,
    0.9f, 0.36f, 0.36f, 0.16f, 0.02f, 0.12f, -0.3f, 1.05f, -0.34f, 0.62f, -0.5f, 0.92f, -0.72f,
    0.1f, -0.62f, -0.3f, -0.56f, -0.58f, -0.4f, -0.74f, -0.24f
  };

  private static final int RAYS = 7;

  private final List<Decal> decals;
  private final Vector2fc centre;
  private final float size;

  private Emblems(List<Decal> decals, Vector2fc centre, float size) {
    this.decals = decals;
    this.centre = centre;
    this.size = size;
  }

  static void draw(
      List<Decal> decals,
      Emblem emblem,
      Vector2fc centre,
      float size,
      Material ink,
      Material second) {
    Emblems on = new Emblems(decals, centre, size);
    switch (emblem) {
      case NONE -> {}
      case BIRD -> on.shape(ink, BIRD);
      case SUN -> on.sun(ink, second);
      case WAVES -> on.waves(ink, second);
      case CHEVRONS -> on.chevrons(ink, second);
      case STAR -> on.star(10, 0.42f, ink);
      case FEATHER -> on.feathers(ink, second);
    }
  }

  static void roundel(
      List<Decal> decals, View view, Vector2fc centre, float radius, Paints paints) {
    decals.add(disc(view, centre, radius, paints.main));
    decals.add(disc(view, centre, 0.66f * radius, Material.paint(Color.grey(0.75f))));
    decals.add(disc(view, centre, 0.38f * radius, paints.accent));
  }

  static Decal disc(View view, Vector2fc centre, float radius, Material paint) {
    return Decal.line(view, List.of(centre, centre), 2 * radius, paint);
  }

  /** A patch of camouflage that wanders from one point to another. */
  static Decal patch(
      View view, Vector2fc from, Vector2fc to, float half, int seed, Material paint) {
    int steps = 12;
    Vector2f across = to.sub(from, new Vector2f()).perpendicular().normalize(half);
    List<Vector2f> corners = new ArrayList<>();
    for (int i = 0; i < 2 * steps; i++) {
      float side = i < steps ? 1 : -1;
      float along = (i < steps ? i : 2 * steps - 1 - i) / (steps - 1f);
      float wander = 0.55f * Curves.sin(9 * along + 2.4f * seed + 1.1f * side);
      corners.add(from.lerp(to, along, new Vector2f()).fma(0.75f * side + wander, across));
    }
    return Decal.area(view, corners, 0.25f * half, paint);
  }

  private void sun(Material ink, Material second) {
    float[] pairs = new float[2 * (2 * RAYS + 1)];
    for (int i = 0; i <= 2 * RAYS; i++) {
      float radius = i % 2 == 0 ? 0.58f : 1.05f;
      pairs[2 * i] = radius * Curves.cos(Curves.PI * i / (2 * RAYS));
      pairs[2 * i + 1] = radius * Curves.sin(Curves.PI * i / (2 * RAYS)) - 0.2f;
    }
    shape(second, pairs);
    for (int swell = 0; swell < 2; swell++) {
      float half = 0.85f - 0.35f * swell;
      float y = -0.42f - 0.26f * swell;
      decals.add(
          Decal.line(View.SIDES, List.of(place(-half, y), place(half, y)), 0.13f * size, ink));
    }
  }

  private void star(int corners, float inner, Material ink) {
    float[] pairs = new float[2 * corners];
    for (int i = 0; i < corners; i++) {
      float radius = i % 2 == 0 ? 1 : inner;
      pairs[2 * i] = radius * Curves.sin(2 * Curves.PI * i / corners);
      pairs[2 * i + 1] = radius * Curves.cos(2 * Curves.PI * i / corners);
    }
    shape(ink, pairs);
  }

  private void waves(Material ink, Material second) {
    for (int wave = -1; wave <= 1; wave++) {
      List<Vector2f> points = new ArrayList<>();
      for (int i = -6; i <= 6; i++) {
        points.add(place(i / 7f + 0.1f * wave, 0.48f * wave + 0.13f * Curves.sin(0.8f * i)));
      }
      decals.add(Decal.line(View.SIDES, points, 0.22f * size, wave == 0 ? second : ink));
    }
  }

  private void chevrons(Material ink, Material second) {
    for (int i = 0; i < 2; i++) {
      float x = 0.68f * i - 0.9f;
      shape(
          i == 0 ? ink : second,
          x,
          0,
          x + 0.95f,
          0.8f,
          x + 1.35f,
          0.8f,
          x + 0.48f,
          0,
          x + 0.85f,
          -0.8f,
          x + 0.45f,
          -0.8f);
    }
  }

  /** Three plumes that fan up and back from one quill. */
  private void feathers(Material ink, Material second) {
    int steps = 8;
    for (int plume = 0; plume < 3; plume++) {
      float[] pairs = new float[4 * steps];
      float lean = 0.62f + 0.42f * plume;
      float length = 2.35f - 0.3f * plume;
      for (int i = 0; i < 2 * steps; i++) {
        float along = (float) (i < steps ? i : 2 * steps - i) / steps;
        float out = Curves.sin(Curves.PI * Curves.pow(along, 1.2f)) * (i < steps ? 0.36f : 0.02f);
        pairs[2 * i] = -0.8f + length * along * Curves.sin(lean) - out * Curves.cos(lean);
        pairs[2 * i + 1] = -0.8f + length * along * Curves.cos(lean) + out * Curves.sin(lean);
      }
      shape(plume == 1 ? second : ink, pairs);
    }
  }

  private void shape(Material ink, float... pairs) {
    List<Vector2f> corners = new ArrayList<>();
    for (int i = 0; i < pairs.length; i += 2) {
      corners.add(place(pairs[i], pairs[i + 1]));
    }
    decals.add(Decal.area(View.SIDES, corners, 0.015f * size, ink));
  }

  private Vector2f place(float x, float y) {
    return new Vector2f(x, y).mul(size).add(centre);
  }
}
