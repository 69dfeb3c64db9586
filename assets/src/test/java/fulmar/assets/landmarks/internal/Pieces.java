package fulmar.assets.landmarks.internal;

import fulmar.assets.mesh.Mesh;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Terrain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Takes a prop apart into its faces, struts and shells, to find what hangs in the air. */
final class Pieces {
  /** Metres of gap that are taken for a joint. */
  private static final double GAP = 0.2;

  private static final class Piece {
    final Vector3f low = new Vector3f(Float.POSITIVE_INFINITY);
    final Vector3f high = new Vector3f(Float.NEGATIVE_INFINITY);
    final List<Piece> touching = new ArrayList<>();
    boolean held;

    boolean touches(Piece other) {
      return low.y < other.high.y + GAP
          && other.low.y < high.y + GAP
          && low.z < other.high.z + GAP
          && other.low.z < high.z + GAP;
    }
  }

  private Pieces() {}

  static Vector3d place(Prop prop, Vector3fc point) {
    return new Vector3d(point).rotateY(-prop.heading()).add(prop.x(), prop.y(), prop.z());
  }

  static Stream<Vector3f> vertices(Mesh mesh) {
    return IntStream.range(0, mesh.vertexCount()).mapToObj(i -> vertex(mesh, i));
  }

  private static Vector3f vertex(Mesh mesh, int i) {
    float[] points = mesh.positions();
    return new Vector3f(points[3 * i], points[3 * i + 1], points[3 * i + 2]);
  }

  /** Returns where some pieces are that no chain of others joins to the ground or the sea bed. */
  static List<String> floating(Prop prop, Terrain terrain) {
    var pieces = new ArrayList<Piece>();
    prop.model().parts().forEach(part -> split(prop, part.mesh(), terrain, pieces));
    pieces.sort(Comparator.comparingDouble(piece -> piece.low.x));
    var held = new ArrayDeque<Piece>();
    for (int i = 0; i < pieces.size(); i++) {
      Piece piece = pieces.get(i);
      for (int j = i + 1; j < pieces.size() && pieces.get(j).low.x < piece.high.x + GAP; j++) {
        if (piece.touches(pieces.get(j))) {
          piece.touching.add(pieces.get(j));
          pieces.get(j).touching.add(piece);
        }
      }
      if (piece.held) {
        held.add(piece);
      }
    }
    while (!held.isEmpty()) {
      for (Piece other : held.pop().touching) {
        if (!other.held) {
          other.held = true;
          held.add(other);
        }
      }
    }
    return pieces.stream()
        .filter(piece -> !piece.held)
        .limit(3)
        .map(piece -> prop.model().name() + " at " + List.of(piece.low.x, piece.low.y, piece.low.z))
        .toList();
  }

  /** A piece's vertices are added together, so a triangle with only new ones starts another. */
  private static void split(Prop prop, Mesh mesh, Terrain terrain, List<Piece> pieces) {
    int[] corners = mesh.indices();
    int last = -1;
    for (int i = 0; i < corners.length; i += 3) {
      if (Math.min(corners[i], Math.min(corners[i + 1], corners[i + 2])) > last) {
        pieces.add(new Piece());
      }
      Piece piece = pieces.getLast();
      for (int k = i; k < i + 3; k++) {
        last = Math.max(last, corners[k]);
        Vector3f vertex = vertex(mesh, corners[k]);
        piece.low.min(vertex);
        piece.high.max(vertex);
        if (!piece.held) {
          Vector3d at = place(prop, vertex);
          piece.held = at.y < terrain.height(at.x, at.z) + 0.05;
        }
      }
    }
  }
}
