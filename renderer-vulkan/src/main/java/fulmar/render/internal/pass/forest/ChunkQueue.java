package fulmar.render.internal.pass.forest;

import fulmar.assets.plants.ChunkLevel;
import fulmar.assets.plants.Forest;
import fulmar.render.frame.ChunkList;
import fulmar.render.internal.pass.Camera;
import fulmar.render.internal.pass.FrameState;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * Turns a frame's chunk list into the cull shader's work: those that the eye may see or that may
 * shade what it sees, nearest first. The cost follows the number of chunks, never that of trees.
 */
final class ChunkQueue {
  /** The size of {@code Chunk} in {@code cull.comp.glsl}. */
  static final int CHUNK_BYTES = 32;

  // An entry is a chunk's index, and above that its level and these bits.
  static final int LEVEL_SHIFT = 24;
  static final int FOR_EYE = 1 << 28;
  static final int FOR_SHADOWS = 1 << 29;

  /** The metres by which a gale can push a crown out of its chunk. */
  private static final float SWAY_METRES = 6;

  // Chunks are sorted into rings about the camera, which is enough for early depth tests.
  private static final float RINGS_PER_METRE = 1f / 64;
  private static final int RINGS = 256;

  private final List<Forest.Chunk> chunks;

  // A sphere about each chunk, measured from the first so that floats are precise enough.
  private final float[] xs;
  private final float[] ys;
  private final float[] zs;
  private final float[] radii;

  /** For each chunk, how far its sphere reaches into the eye's view. */
  private final float[] inside;

  private final int[] entries;
  private final int[] rings;
  private final int[] sorted;
  private final int[] ringStarts = new int[RINGS + 1];
  private final Vector3f eye = new Vector3f();

  ChunkQueue(Forest forest) {
    chunks = forest.chunks();
    int count = chunks.size();
    xs = new float[count];
    ys = new float[count];
    zs = new float[count];
    radii = new float[count];
    for (int i = 0; i < count; i++) {
      Forest.Chunk chunk = chunks.get(i);
      xs[i] = (float) (chunk.x() - chunks.getFirst().x());
      ys[i] = (float) chunk.y();
      zs[i] = (float) (chunk.z() - chunks.getFirst().z());
      radii[i] = (float) Math.hypot(chunk.radius(), chunk.halfHeight()) + SWAY_METRES;
    }
    inside = new float[count];
    entries = new int[count];
    rings = new int[count];
    sorted = new int[count];
  }

  /** Writes what never changes of each chunk. */
  void writeChunks(ByteBuffer out) {
    for (Forest.Chunk chunk : chunks) {
      putPlace(out, chunk.x(), chunk.y(), chunk.z(), chunk.first(), chunk.count());
    }
  }

  /** Puts a place as whole metres and their fractions, each followed by an int to fill its row. */
  static void putPlace(ByteBuffer out, double x, double y, double z, int first, int second) {
    out.putInt((int) x).putInt((int) y).putInt((int) z).putInt(first);
    out.putFloat((float) (x - (int) x)).putFloat((float) (y - (int) y));
    out.putFloat((float) (z - (int) z)).putInt(second);
  }

  /** Writes the frame's entries and returns their number. */
  int write(FrameState frame, ByteBuffer out) {
    ChunkList list = frame.data().forestChunks;
    if (list.end() > xs.length) {
      throw new IllegalArgumentException(
          "The frame lists chunk "
              + (list.end() - 1)
              + ", but the scenery's forest has "
              + xs.length);
    }
    Vector3dc camera = frame.data().camera;
    eye.set(camera.x() - chunks.getFirst().x(), camera.y(), camera.z() - chunks.getFirst().z());
    Arrays.fill(inside, Float.MAX_VALUE);
    for (int side = 0; side < Camera.SIDES; side++) {
      clip(frame.eye(0), side);
    }
    int count = choose(list, frame.cascade(frame.cascadeCount() - 1));
    for (int ring = 1; ring <= RINGS; ring++) {
      ringStarts[ring] += ringStarts[ring - 1];
    }
    for (int i = 0; i < count; i++) {
      sorted[ringStarts[rings[i]]++] = entries[i];
    }
    for (int i = 0; i < count; i++) {
      out.putInt(i * Integer.BYTES, sorted[i]);
    }
    return count;
  }

  /** A loop with no branches, which the JIT vectorises. */
  private void clip(Camera view, int side) {
    float a = view.plane(side, 0);
    float b = view.plane(side, 1);
    float c = view.plane(side, 2);
    float d = view.plane(side, 3) - eye.dot(a, b, c);
    for (int i = 0; i < inside.length; i++) {
      inside[i] = Math.min(inside[i], a * xs[i] + b * ys[i] + c * zs[i] + d + radii[i]);
    }
  }

  /** The last cascade holds the others, so it speaks for them all. */
  private int choose(ChunkList list, Camera cascade) {
    Arrays.fill(ringStarts, 0);
    int count = 0;
    for (int i = 0; i < list.end(); i++) {
      int level = list.level(i);
      if (level >= ChunkLevel.OFF) {
        continue;
      }
      float x = xs[i] - eye.x;
      float y = ys[i] - eye.y;
      float z = zs[i] - eye.z;
      int uses =
          (inside[i] > 0 ? FOR_EYE : 0) | (cascade.seesSphere(x, y, z, radii[i]) ? FOR_SHADOWS : 0);
      if (uses != 0) {
        int ring = Math.min(RINGS - 1, (int) (Vector3f.length(x, y, z) * RINGS_PER_METRE));
        ringStarts[ring + 1]++;
        rings[count] = ring;
        entries[count++] = i | level << LEVEL_SHIFT | uses;
      }
    }
    return count;
  }
}
