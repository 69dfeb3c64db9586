package fulmar.render.internal.pass.town;

import fulmar.render.internal.device.Commands;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The batches that one view draws, grouped by their mesh and by how many blocks they hold. Each
 * group is an indirect command, so a batch that is not full costs only the blocks that it has.
 */
final class BlockList {
  /** A listed batch is an int: its first block. */
  static final int ENTRY_BYTES = Integer.BYTES;

  /** The most commands of one view. */
  static final int GROUPS = BlockMesh.values().length * BlockChunks.BATCH;

  private final int[] counts = new int[GROUPS];
  private final int[] next = new int[GROUPS];
  private final int[] firsts;
  private final int[] groups;
  private int size;
  private long triangles;

  BlockList(int capacity) {
    firsts = new int[capacity];
    groups = new int[capacity];
  }

  void clear() {
    size = 0;
    triangles = 0;
    Arrays.fill(counts, 0);
  }

  void add(BlockMesh mesh, int first, int blocks) {
    int group = group(mesh, blocks);
    counts[group]++;
    firsts[size] = first;
    groups[size++] = group;
    triangles += blocks * mesh.indicesInBlock() / 3;
  }

  /** Appends the batches, each group's in the order in which they came. */
  void writeEntries(ByteBuffer out) {
    int entry = out.position() / ENTRY_BYTES;
    for (int group = 0; group < GROUPS; entry += counts[group++]) {
      next[group] = entry;
    }
    for (int i = 0; i < size; i++) {
      out.putInt(ENTRY_BYTES * next[groups[i]]++, firsts[i]);
    }
    out.position(ENTRY_BYTES * entry);
  }

  /** Appends the commands for one mesh's entries, and returns how many the buffer then holds. */
  int writeCommands(BlockMesh mesh, ByteBuffer out) {
    for (int blocks = BlockChunks.BATCH; blocks > 0; blocks--) {
      int group = group(mesh, blocks);
      if (counts[group] > 0) {
        out.putInt(blocks * mesh.indicesInBlock()).putInt(counts[group]).putInt(0).putInt(0);
        out.putInt(next[group] - counts[group]);
      }
    }
    return out.position() / Commands.INDEXED_COMMAND_BYTES;
  }

  long triangles() {
    return triangles;
  }

  private static int group(BlockMesh mesh, int blocks) {
    return mesh.index() * BlockChunks.BATCH + blocks - 1;
  }
}
