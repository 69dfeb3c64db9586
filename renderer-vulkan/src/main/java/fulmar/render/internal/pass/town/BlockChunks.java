package fulmar.render.internal.pass.town;

import fulmar.assets.structures.Box;
import fulmar.render.internal.pass.Camera;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/**
 * The world's blocks, sorted into chunks of ground, and within those into batches of like blocks. A
 * batch is one instance of a draw: an instance for each block would leave most of a GPU idle.
 */
final class BlockChunks {
  /** The most blocks in a batch. */
  static final int BATCH = 16;

  /** A round block is an octagon once a part of this share of its width would be gone. */
  private static final float ROUND_SHARE = 0.12f;

  private static final double CHUNK_METRES = 256;

  /** Within a chunk, blocks follow a Z-order curve over this many cells each way. */
  private static final int CELLS = 8;

  /** Small parts above and below this size are batched apart, since they leave at other ranges. */
  private static final float SMALL_METRES = 1.6f;

  /** Metres by which eaves may stand out of a block's box. */
  private static final double OVERHANG = 1;

  /** How far a footing may move a block, for each metre from the eye. */
  private static final float LIFT_MARGIN = 0.01f;

  /** A box along the world's axes. */
  private record Bounds(
      double west, double low, double north, double east, double high, double south) {
    static Bounds of(PackedBlock packed) {
      Box box = packed.block().box();
      double reach = Math.hypot(box.length(), box.width()) / 2 + OVERHANG;
      double high = box.top() + packed.block().roof().rise() + OVERHANG;
      return new Bounds(
          box.x() - reach, box.bottom(), box.z() - reach, box.x() + reach, high, box.z() + reach);
    }

    Bounds and(Bounds other) {
      return new Bounds(
          Math.min(west, other.west),
          Math.min(low, other.low),
          Math.min(north, other.north),
          Math.max(east, other.east),
          Math.max(high, other.high),
          Math.max(south, other.south));
    }

    float distance(Vector3dc eye) {
      double x = Math.clamp(eye.x(), west, east) - eye.x();
      double y = Math.clamp(eye.y(), low, high) - eye.y();
      double z = Math.clamp(eye.z(), north, south) - eye.z();
      return (float) Math.sqrt(x * x + y * y + z * z);
    }

    boolean isSeen(Camera camera, Vector3dc eye, float margin) {
      return camera.seesBox(
          (float) (west - eye.x()),
          (float) (low - eye.y()) - margin,
          (float) (north - eye.z()),
          (float) (east - eye.x()),
          (float) (high - eye.y()) + margin,
          (float) (south - eye.z()));
    }
  }

  private record Batch(
      Bounds bounds, int first, int count, boolean round, float size, float width) {}

  private record Keyed(long key, PackedBlock block) {}

  private static final class Chunk {
    final Bounds bounds;
    final Batch[] batches;
    float distance;

    Chunk(List<Batch> batches) {
      this.batches = batches.toArray(Batch[]::new);
      bounds = batches.stream().map(Batch::bounds).reduce(Bounds::and).orElseThrow();
    }
  }

  /** The blocks, in the order in which batches count them. */
  final List<PackedBlock> blocks;

  private final Chunk[] chunks;

  BlockChunks(List<PackedBlock> unsorted) {
    List<Keyed> sorted =
        unsorted.stream()
            .map(block -> new Keyed(key(block), block))
            .sorted(Comparator.comparingLong(Keyed::key))
            .toList();
    blocks = sorted.stream().map(Keyed::block).toList();
    var byChunk = new LinkedHashMap<Long, List<Batch>>();
    for (int first = 0; first < sorted.size(); ) {
      long group = sorted.get(first).key >> 8;
      int end = first + 1;
      while (end < Math.min(sorted.size(), first + BATCH) && sorted.get(end).key >> 8 == group) {
        end++;
      }
      byChunk.computeIfAbsent(group >> 8, _ -> new ArrayList<>()).add(batch(first, end));
      first = end;
    }
    chunks = byChunk.values().stream().map(Chunk::new).toArray(Chunk[]::new);
  }

  int batchCount() {
    return Stream.of(chunks).mapToInt(chunk -> chunk.batches.length).sum();
  }

  /** Puts the nearest chunks first. They were nearly in order, so an insertion sort is quick. */
  void sortFrom(Vector3dc eye) {
    for (int i = 0; i < chunks.length; i++) {
      Chunk chunk = chunks[i];
      chunk.distance = chunk.bounds.distance(eye);
      int at = i;
      for (; at > 0 && chunks[at - 1].distance > chunk.distance; at--) {
        chunks[at] = chunks[at - 1];
      }
      chunks[at] = chunk;
    }
  }

  /**
   * Finds the batches that a camera sees.
   *
   * @param reach the metres out to which a part of one metre is drawn
   * @param trimReach the metres within which blocks have soffits, fascias and parapets
   * @param least the metres below which a part is left out, however near
   */
  void choose(
      Camera camera, Vector3dc eye, float reach, float trimReach, float least, BlockList list) {
    list.clear();
    for (Chunk chunk : chunks) {
      float margin = LIFT_MARGIN * chunk.distance;
      if (!chunk.bounds.isSeen(camera, eye, margin)) {
        continue;
      }
      for (Batch batch : chunk.batches) {
        if (batch.size > least
            && chunk.distance < batch.size * reach
            && batch.bounds.isSeen(camera, eye, margin)) {
          float distance = batch.bounds.distance(eye);
          if (distance < batch.size * reach) {
            list.add(mesh(batch, distance, reach, trimReach), batch.first, batch.count);
          }
        }
      }
    }
  }

  private static BlockMesh mesh(Batch batch, float distance, float reach, float trimReach) {
    if (batch.round) {
      return distance < ROUND_SHARE * batch.width * reach ? BlockMesh.ROUND : BlockMesh.OCTAGONAL;
    }
    return distance < trimReach ? BlockMesh.TRIMMED : BlockMesh.PLAIN;
  }

  private Batch batch(int first, int end) {
    List<PackedBlock> members = blocks.subList(first, end);
    return new Batch(
        members.stream().map(Bounds::of).reduce(Bounds::and).orElseThrow(),
        first,
        end - first,
        members.getFirst().isRound(),
        (float) members.stream().mapToDouble(PackedBlock::size).max().orElseThrow(),
        (float)
            members.stream().mapToDouble(each -> each.block().box().width()).max().orElseThrow());
  }

  /** From the highest bits down: the chunk, a byte for the sort of block, and one for its cell. */
  private static long key(PackedBlock packed) {
    int column = (int) Math.floor(packed.block().box().x() / CHUNK_METRES * CELLS);
    int row = (int) Math.floor(packed.block().box().z() / CHUNK_METRES * CELLS);
    long chunk = ((long) Math.floorDiv(row, CELLS) << 20) + Math.floorDiv(column, CELLS);
    int tier = packed.block().solid() ? 0 : packed.size() > SMALL_METRES ? 1 : 2;
    int sort = 2 * tier + (packed.isRound() ? 1 : 0);
    int cell = Integer.expand(column, 0b010101) | Integer.expand(row, 0b101010);
    return (chunk << 16) | (sort << 8) | cell;
  }
}
