package fulmar.render.internal.pass.mesh;

import fulmar.assets.mesh.Mesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * A part's surface, made so that it stays closed when each vertex is pushed out along its normal.
 * At a hard edge the faces would part, so each gains a skirt of no area that reaches to a twin
 * vertex, whose normal all the faces there share.
 */
final class Shell {
  /** Vertices this close are one. */
  private static final float WELD_METRES = 1e-4f;

  /** Where the shared normal is this near a face's own, the edge is only a seam. */
  private static final float SEAM_COSINE = 0.995f;

  /** The normals of a knife edge cancel, so the way out of each face has a say too. */
  private static final float OUTWARD_WEIGHT = 0.5f;

  private record Place(int x, int y, int z) {}

  private record Edge(int from, int to, int opposite) {}

  /** The mesh's vertices come first, and then a twin for each of these. */
  private final List<Integer> twinned = new ArrayList<>();

  private final Map<Integer, Integer> twins = new HashMap<>();
  private final Map<Place, Vector3f> sharedNormals = new HashMap<>();
  private final IntStream.Builder skirts = IntStream.builder();
  private final Mesh mesh;

  Shell(Mesh mesh) {
    this.mesh = mesh;
    List<Edge> open = openEdges(mesh.indices());
    for (Edge edge : open) {
      Vector3f from = vector(mesh.positions(), edge.from);
      Vector3f along = unit(vector(mesh.positions(), edge.to).sub(from));
      Vector3f outward = from.sub(vector(mesh.positions(), edge.opposite));
      unit(outward.fma(-outward.dot(along), along)).mul(OUTWARD_WEIGHT);
      sharedNormal(edge.from).add(outward).add(vector(mesh.normals(), edge.from));
      sharedNormal(edge.to).add(outward).add(vector(mesh.normals(), edge.to));
    }
    sharedNormals.values().forEach(Shell::unit);
    for (Edge edge : open) {
      if (isHard(edge.from) || isHard(edge.to)) {
        int from = twin(edge.from);
        int to = twin(edge.to);
        skirts.add(edge.to).add(edge.from).add(from).add(edge.to).add(from).add(to);
      }
    }
  }

  /** Returns the edges that no other triangle runs along the other way. */
  private static List<Edge> openEdges(int[] indices) {
    long[] all = new long[indices.length];
    Arrays.setAll(all, i -> key(indices[i], indices[next(i)]));
    Arrays.sort(all);
    return IntStream.range(0, indices.length)
        .filter(i -> Arrays.binarySearch(all, key(indices[next(i)], indices[i])) < 0)
        .mapToObj(i -> new Edge(indices[i], indices[next(i)], indices[next(next(i))]))
        .toList();
  }

  private static int next(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
  }

  private static long key(int from, int to) {
    return ((long) from << 32) | to;
  }

  private boolean isHard(int vertex) {
    return sharedNormal(vertex).dot(vector(mesh.normals(), vertex)) < SEAM_COSINE;
  }

  private int twin(int vertex) {
    return twins.computeIfAbsent(
        vertex,
        _ -> {
          twinned.add(vertex);
          return vertexCount() - 1;
        });
  }

  private Vector3f sharedNormal(int vertex) {
    Vector3f at = vector(mesh.positions(), vertex).div(WELD_METRES);
    var place = new Place(Math.round(at.x), Math.round(at.y), Math.round(at.z));
    return sharedNormals.computeIfAbsent(place, _ -> new Vector3f());
  }

  private static Vector3f vector(float[] vectors, int vertex) {
    return new Vector3f(vectors[3 * vertex], vectors[3 * vertex + 1], vectors[3 * vertex + 2]);
  }

  private static Vector3f unit(Vector3f vector) {
    return vector.lengthSquared() > 1e-20f ? vector.normalize() : vector.zero();
  }

  int vertexCount() {
    return mesh.vertexCount() + twinned.size();
  }

  Vector3f position(int vertex) {
    int twin = vertex - mesh.vertexCount();
    return vector(mesh.positions(), twin < 0 ? vertex : twinned.get(twin));
  }

  Vector3f normal(int vertex) {
    int twin = vertex - mesh.vertexCount();
    return twin < 0 ? vector(mesh.normals(), vertex) : sharedNormal(twinned.get(twin));
  }

  /** Returns the skirts' triangles. It can be called once. */
  IntStream skirts() {
    return skirts.build();
  }
}
