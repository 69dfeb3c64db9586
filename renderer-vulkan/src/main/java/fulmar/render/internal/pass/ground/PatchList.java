package fulmar.render.internal.pass.ground;

import fulmar.render.internal.device.Commands;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** A frame's patches, sorted by shading and by mesh into instances and indirect draws. */
final class PatchList implements PatchChoice.Taker {
  /** An instance is four ints: first column and row of cells, the level of its squares, padding. */
  static final int INSTANCE_BYTES = 4 * Integer.BYTES;

  /** A shading draws each mesh's surfaces, and then the skirts, which those mostly hide. */
  static final int DRAWS = 2 * PatchMeshes.COUNT;

  static final int SHADING_BYTES = DRAWS * Commands.INDEXED_COMMAND_BYTES;

  private final int[] counts = new int[Shading.ALL.size() * PatchMeshes.COUNT];
  private final int[] next = new int[counts.length];
  private final int[] shadings = new int[Contents.ALL + 1];
  private int[] patches = {};
  private int size;
  private long triangles;

  PatchList() {
    Arrays.setAll(shadings, Shading::serving);
  }

  void reserve(int capacity) {
    patches = new int[4 * capacity];
  }

  void clear() {
    size = 0;
    Arrays.fill(counts, 0);
  }

  @Override
  public void take(int level, int column, int row, int mesh, int contents) {
    int group = shadings[contents] * PatchMeshes.COUNT + mesh;
    counts[group]++;
    patches[size++] = (column * Patches.SQUARES) << level;
    patches[size++] = (row * Patches.SQUARES) << level;
    patches[size++] = level + mesh;
    patches[size++] = group;
  }

  /** Writes the instances, and {@link #SHADING_BYTES} of commands for each shading. */
  void write(ByteBuffer instances, ByteBuffer draws) {
    triangles = 0;
    for (int group = 0, first = 0; group < counts.length; first += counts[group++]) {
      next[group] = first;
      int mesh = group % PatchMeshes.COUNT;
      int at = group / PatchMeshes.COUNT * SHADING_BYTES + mesh * Commands.INDEXED_COMMAND_BYTES;
      int start = PatchMeshes.firstIndex(mesh);
      int surface = PatchMeshes.surfaceIndices(mesh);
      put(draws.position(at), surface, start, group);
      put(
          draws.position(at + SHADING_BYTES / 2),
          PatchMeshes.skirtIndices(mesh),
          start + surface,
          group);
    }
    for (int i = 0; i < size; i += 4) {
      int at = INSTANCE_BYTES * next[patches[i + 3]]++;
      instances.putInt(at, patches[i]).putInt(at + 4, patches[i + 1]);
      instances.putInt(at + 8, patches[i + 2]).putInt(at + 12, 0);
    }
  }

  private void put(ByteBuffer draws, int indices, int firstIndex, int group) {
    draws.putInt(indices).putInt(counts[group]).putInt(firstIndex).putInt(0).putInt(next[group]);
    triangles += (long) counts[group] * indices / 3;
  }

  /** Returns whether any patch has the shading at this place in {@link Shading#ALL}. */
  boolean uses(int shading) {
    int patchCount = 0;
    for (int mesh = 0; mesh < PatchMeshes.COUNT; mesh++) {
      patchCount += counts[shading * PatchMeshes.COUNT + mesh];
    }
    return patchCount > 0;
  }

  long triangles() {
    return triangles;
  }
}
