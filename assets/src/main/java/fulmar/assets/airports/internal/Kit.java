package fulmar.assets.airports.internal;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleUnaryOperator;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Gathers an airport's solids into one model, with a part for each finish. Lengths are metres, and
 * whatever is being built faces -z.
 */
final class Kit {
  /** What a solid is made of. Its colour is given apart. */
  private enum Finish {
    MATTE,
    RIBBED,
    TILED,
    GLOSSY,
    GLAZED;

    Material material() {
      Material matte = Material.matte(Color.WHITE);
      return switch (this) {
        case MATTE -> matte;
        case RIBBED -> matte.withRoughness(0.6f).withGrain(Material.Grain.BOARDS);
        case TILED -> matte.withGrain(Material.Grain.TILES);
        case GLOSSY -> Material.paint(Color.WHITE);
        case GLAZED -> new Material(Color.WHITE, 0.08f, 0, 1, 0, 1);
      };
    }
  }

  /** The colour of this airport's doors and trim. */
  final Color accent;

  /** That of its hangars' walls and its tanks. */
  final Color cladding;

  private final Map<Finish, MeshBuilder> meshes = new EnumMap<>(Finish.class);
  private final Matrix4f place = new Matrix4f();
  private MeshBuilder mesh = new MeshBuilder();

  Kit(Color accent) {
    this(accent, Palette.SILVER);
  }

  Kit(Color accent, Color cladding) {
    this.accent = accent;
    this.cladding = cladding;
  }

  Kit matte(Color colour) {
    return use(Finish.MATTE, colour);
  }

  /** Boards, or sheet metal. */
  Kit ribbed(Color colour) {
    return use(Finish.RIBBED, colour);
  }

  Kit tiled(Color colour) {
    return use(Finish.TILED, colour);
  }

  Kit glossy(Color colour) {
    return use(Finish.GLOSSY, colour);
  }

  Kit glazed(Color colour) {
    return use(Finish.GLAZED, colour);
  }

  private Kit use(Finish finish, Color colour) {
    mesh = meshes.computeIfAbsent(finish, _ -> new MeshBuilder()).color(colour).transform(place);
    return this;
  }

  /** Builds something about another origin, turned clockwise by a heading. */
  void at(double x, double y, double z, double heading, Runnable build) {
    var before = new Matrix4f(place);
    float sin = (float) StrictMath.sin(heading);
    float cos = (float) StrictMath.cos(heading);
    place.mul(
        new Matrix4f(
            cos, 0, sin, 0, 0, 1, 0, 0, -sin, 0, cos, 0, (float) x, (float) y, (float) z, 1));
    mesh.transform(place);
    build.run();
    mesh.transform(place.set(before));
  }

  /** A box between two opposite corners. */
  Kit box(double x0, double y0, double z0, double x1, double y1, double z1) {
    Vector3f low = point(x0, y0, z0).min(point(x1, y1, z1));
    Vector3f high = point(x0, y0, z0).max(point(x1, y1, z1));
    mesh.box(low.x, low.y, low.z, high.x, high.y, high.z);
    return this;
  }

  /** A box around the origin's upright, which reaches so far along x and z. */
  Kit block(double halfX, double halfZ, double bottom, double top) {
    return box(-halfX, bottom, -halfZ, halfX, top, halfZ);
  }

  /** The same, with other reaches at its top: a battered wall, or a hipped roof. */
  Kit taper(double halfX, double halfZ, double bottom, double topX, double topZ, double top) {
    return between(ring(halfX, bottom, halfZ), ring(topX, top, topZ));
  }

  private static Vector3f[] ring(double x, double y, double z) {
    return new Vector3f[] {point(-x, y, -z), point(x, y, -z), point(x, y, z), point(-x, y, z)};
  }

  /** A convex outline, given as pairs of x and y, drawn out along z. */
  Kit prism(double front, double back, double... outline) {
    var near = new Vector3f[outline.length / 2];
    var far = new Vector3f[near.length];
    Arrays.setAll(near, i -> point(outline[2 * i], outline[2 * i + 1], front));
    Arrays.setAll(far, i -> point(outline[2 * i], outline[2 * i + 1], back));
    return between(near, far);
  }

  /** The convex solid between two rings of as many corners. */
  Kit between(Vector3f[] first, Vector3f[] second) {
    var inside = new Vector3f();
    for (int i = 0; i < first.length; i++) {
      inside.add(first[i]).add(second[i]);
    }
    inside.div(2f * first.length);
    for (int i = 0; i < first.length; i++) {
      int next = (i + 1) % first.length;
      face(inside, first[i], first[next], second[next], second[i]);
    }
    return face(inside, first).face(inside, second);
  }

  /** A flat face, whose back is to a point. */
  Kit face(Vector3f behind, Vector3f... corners) {
    float facing = 0;
    for (int i = 2; i < corners.length; i++) {
      Vector3f edge = corners[i - 1].sub(corners[0], new Vector3f());
      edge.cross(corners[i].sub(corners[0], new Vector3f()));
      facing += edge.dot(corners[0].sub(behind, new Vector3f()));
    }
    mesh.face(facing >= 0 ? corners : List.of(corners).reversed().toArray(Vector3f[]::new));
    return this;
  }

  /** A smoothly curved roof from one x to a greater, whose top is at a function of x. */
  Kit vault(
      double left, double right, double front, double back, double thick, DoubleUnaryOperator top) {
    int facets = Math.clamp((long) ((right - left) / 2.5), 2, 14);
    double step = (right - left) / facets;
    for (int i = 0; i < facets; i++) {
      double x0 = left + i * step;
      double x1 = x0 + step;
      double y0 = top.applyAsDouble(x0);
      double y1 = top.applyAsDouble(x1);
      mesh.quad(
          onVault(x0, front, top),
          onVault(x0, back, top),
          onVault(x1, back, top),
          onVault(x1, front, top));
      Vector3f inside = point(x0 + step / 2, (y0 + y1 - thick) / 2, (front + back) / 2);
      for (double z : new double[] {front, back}) {
        face(
            inside,
            point(x0, y0, z),
            point(x1, y1, z),
            point(x1, y1 - thick, z),
            point(x0, y0 - thick, z));
      }
      face(
          inside,
          point(x0, y0 - thick, front),
          point(x1, y1 - thick, front),
          point(x1, y1 - thick, back),
          point(x0, y0 - thick, back));
    }
    Vector3f middle = point((left + right) / 2, 0, (front + back) / 2);
    for (double x : new double[] {left, right}) {
      double y = top.applyAsDouble(x);
      face(
          middle,
          point(x, y, front),
          point(x, y, back),
          point(x, y - thick, back),
          point(x, y - thick, front));
    }
    return this;
  }

  private int onVault(double x, double z, DoubleUnaryOperator top) {
    double fall = top.applyAsDouble(x - 0.05) - top.applyAsDouble(x + 0.05);
    return mesh.vertex(point(x, top.applyAsDouble(x), z), point(fall, 0.1, 0), 0, 0);
  }

  /** The walls under a vault, from a floor up. */
  Kit underVault(
      double left, double right, double front, double back, double floor, DoubleUnaryOperator top) {
    var outline = new double[2 * 13];
    for (int i = 0; i <= 10; i++) {
      outline[2 * i] = left + (right - left) * i / 10;
      outline[2 * i + 1] = top.applyAsDouble(outline[2 * i]) - 0.15;
    }
    System.arraycopy(new double[] {right, floor, left, floor}, 0, outline, 22, 4);
    return prism(front, back, outline);
  }

  /** Two slopes that meet in a ridge along z. */
  Kit pitched(double halfX, double front, double back, double eaves, double ridge) {
    for (int side = -1; side <= 1; side += 2) {
      prism(front, back, 0, ridge + 0.2, side * halfX, eaves + 0.2, side * halfX, eaves, 0, ridge);
    }
    return this;
  }

  /** An upright cylinder or cone. */
  Kit drum(double x, double z, double bottom, double radius, double top, double topRadius) {
    int sides = Math.clamp((long) (8 * Math.sqrt(Math.max(radius, topRadius))), 6, 24);
    mesh.cylinder(point(x, bottom, z), (float) radius, point(x, top, z), (float) topRadius, sides);
    return this;
  }

  /** A bar or a pipe between two points. */
  Kit rod(double x0, double y0, double z0, double x1, double y1, double z1, double radius) {
    float r = (float) radius;
    mesh.cylinder(point(x0, y0, z0), r, point(x1, y1, z1), r, radius < 0.3 ? 4 : 10);
    return this;
  }

  Kit ball(double x, double y, double z, double radius) {
    mesh.sphere(point(x, y, z), (float) radius, radius < 2 ? 10 : 20);
    return this;
  }

  /**
   * Calls back with the middle of each whole bay, of about a pitch, that fits from -half to half.
   */
  static void bays(double half, double pitch, DoubleConsumer build) {
    long count = Math.max(1, Math.round(2 * half / pitch));
    for (int i = 0; i < count; i++) {
      build.accept(half * ((2.0 * i + 1) / count - 1));
    }
  }

  static Vector3f point(double x, double y, double z) {
    return new Vector3f((float) x, (float) y, (float) z);
  }

  /** Returns a part for each finish that was used. */
  List<Part> parts() {
    var parts = new ArrayList<Part>();
    meshes.forEach(
        (finish, built) ->
            parts.add(
                new Part(
                    finish.name().toLowerCase(Locale.ROOT), built.build(), finish.material())));
    return parts;
  }
}
