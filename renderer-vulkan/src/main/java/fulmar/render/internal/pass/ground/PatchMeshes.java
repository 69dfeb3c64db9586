package fulmar.render.internal.pass.ground;

import java.nio.IntBuffer;

/**
 * The triangles of a patch, with 16, 8, 4 or 2 squares along its side. Each has a skirt that hangs
 * from its rim, to close the gap to a neighbour with other squares. A vertex's number is its place
 * in the rows of the finest, and those of the skirts' hems follow.
 */
final class PatchMeshes {
  static final int COUNT = 4;

  private static final int SIDE = Patches.SQUARES + 1;
  private static final int HEM = SIDE * SIDE;

  private PatchMeshes() {}

  static int surfaceIndices(int mesh) {
    return 6 * (Patches.SQUARES >> mesh) * (Patches.SQUARES >> mesh);
  }

  static int skirtIndices(int mesh) {
    return 4 * 6 * (Patches.SQUARES >> mesh);
  }

  /** Returns where a mesh's surface starts among the indices. Its skirt follows it. */
  static int firstIndex(int mesh) {
    return mesh == 0 ? 0 : firstIndex(mesh - 1) + surfaceIndices(mesh - 1) + skirtIndices(mesh - 1);
  }

  static int[] indices() {
    IntBuffer out = IntBuffer.allocate(firstIndex(COUNT));
    for (int mesh = 0; mesh < COUNT; mesh++) {
      int squares = Patches.SQUARES >> mesh;
      for (int square = 0; square < squares * squares; square++) {
        // Split as the terrain's cells are.
        int first = square / squares * SIDE + square % squares;
        int last = first + SIDE + 1;
        out.put(new int[] {first, last, first + 1, first, first + SIDE, last});
      }
      int from = 0;
      for (int step : new int[] {SIDE, 1, -SIDE, -1}) {
        for (int i = 0; i < squares; i++, from += step) {
          int to = from + step;
          out.put(new int[] {from, from + HEM, to + HEM, from, to + HEM, to});
        }
      }
    }
    return out.array();
  }
}
