package fulmar.assets.plants.internal;

import static fulmar.assets.plants.internal.TreeMesh.VERTEX_FLOATS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;

/**
 * Draws a tree's impostor in software, so that it is the same on every device and needs none. Each
 * view first finds the nearest opaque triangle at each texel, and then shades only that one.
 */
final class ImpostorBaker {
  /** Red, green, blue; the normal; depth; coverage. */
  private static final int CHANNELS = 8;

  private final TreeMesh mesh;
  private final float[] vertices;
  private final List<List<Picture>> layers;
  private final int side;
  private final Picture atlas;
  private final List<Impostor.Window> windows = new ArrayList<>();

  // Each vertex in the current view: texels right and down, and depth towards the viewer.
  private final float[] xs;
  private final float[] ys;
  private final float[] zs;

  // What is nearest at each texel of the current view.
  private final float[] depths;
  private final int[] triangles;
  private final float[] weights;
  private final int[] samples;
  private final Picture[] textures;

  private ImpostorBaker(TreeMesh mesh, List<List<Picture>> layers, int side) {
    this.mesh = mesh;
    this.vertices = mesh.floats();
    this.layers = layers;
    this.side = side;
    atlas = new Picture(side * Impostor.VIEWS, CHANNELS);
    xs = new float[mesh.quadCount() * 4];
    ys = new float[xs.length];
    zs = new float[xs.length];
    depths = new float[side * side];
    triangles = new int[side * side];
    weights = new float[2 * side * side];
    samples = new int[side * side];
    textures = new Picture[2 * mesh.quadCount()];
  }

  /** Bakes views of {@code side} texels, given the mip levels of each texture layer. */
  static Impostor bake(TreeMesh mesh, List<List<Picture>> layers, int side) {
    var baker = new ImpostorBaker(mesh, layers, side);
    for (int row = 0; row < Impostor.VIEWS; row++) {
      for (int column = 0; column < Impostor.VIEWS; column++) {
        baker.view(column, row);
      }
    }
    var mips = Picture.spread(baker.atlas.mips(Impostor.LEVELS));
    return new Impostor(
        mips.stream().map(Picture::colours).toList(),
        mips.stream().map(level -> level.signed(3)).toList(),
        List.copyOf(baker.windows));
  }

  private void view(int column, int row) {
    project(Impostor.direction(column, row));
    Arrays.fill(depths, Float.NEGATIVE_INFINITY);
    for (int triangle = 0; triangle < textures.length; triangle++) {
      rasterise(triangle);
    }
    // The border stays clear, or a stray leaf there would be smeared along the whole quad.
    for (int y = 1; y < side - 1; y++) {
      for (int x = 1; x < side - 1; x++) {
        if (depths[y * side + x] > Float.NEGATIVE_INFINITY) {
          shade(y * side + x, ((row * side + y) * atlas.size + column * side + x) * CHANNELS);
        }
      }
    }
  }

  private void project(Vector3f toViewer) {
    var right = new Vector3f(toViewer.z, 0, -toViewer.x).normalize();
    var up = new Vector3f(toViewer).cross(right);
    var window = crop(right, up);
    windows.add(window);
    for (int i = 0; i < xs.length; i++) {
      float x = vertices[i * VERTEX_FLOATS] - mesh.pivot().x();
      // Roots are folded up to the foot, or they would run into the border.
      float y = Math.max(0, vertices[i * VERTEX_FLOATS + 1]) - mesh.pivot().y();
      float z = vertices[i * VERTEX_FLOATS + 2];
      xs[i] = (right.dot(x, y, z) - window.left()) / window.width() * side;
      ys[i] = (window.top() - up.dot(x, y, z)) / window.height() * side;
      zs[i] = toViewer.dot(x, y, z) / (mesh.top() + mesh.radius());
    }
  }

  /** Fits a window to the tree, leaving a texel of border for filtering. */
  private Impostor.Window crop(Vector3f right, Vector3f up) {
    var across = mesh.outline().stream().mapToDouble(right::dot).summaryStatistics();
    var upward = mesh.outline().stream().mapToDouble(up::dot).summaryStatistics();
    double texelWidth = (across.getMax() - across.getMin()) / (side - 2);
    double texelHeight = (upward.getMax() - upward.getMin()) / (side - 2);
    return new Impostor.Window(
        (float) (across.getMin() - texelWidth - right.dot(mesh.pivot())),
        (float) (upward.getMax() + texelHeight - up.dot(mesh.pivot())),
        (float) (texelWidth * side),
        (float) (texelHeight * side));
  }

  private void rasterise(int triangle) {
    int a = triangle / 2 * 4;
    int b = a + 1 + triangle % 2;
    int c = b + 1;
    float area = (xs[b] - xs[a]) * (ys[c] - ys[a]) - (xs[c] - xs[a]) * (ys[b] - ys[a]);
    if (Math.abs(area) < 1e-3f) {
      return;
    }
    // The weights of b and c are planes over the view.
    float bPerX = (ys[c] - ys[a]) / area;
    float bPerY = (xs[a] - xs[c]) / area;
    float cPerX = (ys[a] - ys[b]) / area;
    float cPerY = (xs[b] - xs[a]) / area;
    float u = attribute(a, TreeMesh.UV);
    float v = attribute(a, TreeMesh.UV + 1);
    float uPerB = attribute(b, TreeMesh.UV) - u;
    float uPerC = attribute(c, TreeMesh.UV) - u;
    float vPerB = attribute(b, TreeMesh.UV + 1) - v;
    float vPerC = attribute(c, TreeMesh.UV + 1) - v;
    Picture texture = texture(a, Math.abs((uPerB * vPerC - uPerC * vPerB) / area));
    textures[triangle] = texture;
    float scale = texture.size - 0.01f;

    int firstX = Math.max(0, (int) (Math.min(xs[a], Math.min(xs[b], xs[c])) + 0.5f));
    int endX = Math.min(side, (int) (Math.max(xs[a], Math.max(xs[b], xs[c])) + 0.5f));
    int firstY = Math.max(0, (int) (Math.min(ys[a], Math.min(ys[b], ys[c])) + 0.5f));
    int endY = Math.min(side, (int) (Math.max(ys[a], Math.max(ys[b], ys[c])) + 0.5f));
    for (int y = firstY; y < endY; y++) {
      float wb = (firstX - 0.5f - xs[a]) * bPerX + (y + 0.5f - ys[a]) * bPerY;
      float wc = (firstX - 0.5f - xs[a]) * cPerX + (y + 0.5f - ys[a]) * cPerY;
      for (int at = y * side + firstX; at < y * side + endX; at++) {
        wb += bPerX;
        wc += cPerX;
        float z = zs[a] + wb * (zs[b] - zs[a]) + wc * (zs[c] - zs[a]);
        if (wb < 0 || wc < 0 || wb + wc > 1 || z <= depths[at]) {
          continue;
        }
        int textureX = (int) ((u + wb * uPerB + wc * uPerC) * scale);
        int textureY = (int) ((v + wb * vPerB + wc * vPerC) * scale);
        int sample = (textureY * texture.size + textureX) * 4;
        if (texture.texels[sample + 3] >= 0.5f) {
          depths[at] = z;
          triangles[at] = triangle;
          weights[2 * at] = wb;
          weights[2 * at + 1] = wc;
          samples[at] = sample;
        }
      }
    }
  }

  /** Picks the mip level whose texels match the view's, each of which covers {@code uvArea}. */
  private Picture texture(int vertex, float uvArea) {
    var mips = layers.get((int) attribute(vertex, TreeMesh.LAYER));
    int level = (Math.getExponent(uvArea * Painter.SIZE * Painter.SIZE) + 1) / 2;
    return mips.get(Math.clamp(level, 0, mips.size() - 1));
  }

  /** Must give the albedo that the renderer's {@code tree_mesh.frag.glsl} does. */
  private void shade(int texel, int to) {
    float[] leaf = textures[triangles[texel]].texels;
    int sample = samples[texel];
    float shade = interpolate(texel, TreeMesh.SHADE) / leaf[sample + 3];
    float[] out = atlas.texels;
    out[to] = leaf[sample] * shade * (1 + interpolate(texel, TreeMesh.WARMTH));
    out[to + 1] = leaf[sample + 1] * shade;
    out[to + 2] = leaf[sample + 2] * shade;
    for (int axis = 0; axis < 3; axis++) {
      out[to + 3 + axis] = interpolate(texel, TreeMesh.NORMAL + axis);
    }
    out[to + 6] = depths[texel];
    out[to + 7] = 1;
  }

  private float interpolate(int texel, int offset) {
    int a = triangles[texel] / 2 * 4;
    int b = a + 1 + triangles[texel] % 2;
    float first = attribute(a, offset);
    return first
        + weights[2 * texel] * (attribute(b, offset) - first)
        + weights[2 * texel + 1] * (attribute(b + 1, offset) - first);
  }

  private float attribute(int vertex, int offset) {
    return vertices[vertex * VERTEX_FLOATS + offset];
  }
}
