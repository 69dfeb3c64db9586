package fulmar.render.internal.pass.forest;

import fulmar.assets.plants.ChunkLevel;
import fulmar.assets.plants.Forest;
import fulmar.render.frame.ChunkList;
import fulmar.render.internal.pass.Camera;
import fulmar.render.internal.pass.FrameState;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.joml.Vector3dc;

/** Turns a frame's chunk list into the cull shader's work: those in some view, nearest first. */
final class ChunkQueue {
  /** The size of {@code Chunk} in {@code cull.comp.glsl}. */
  static final int ENTRY_BYTES = 32;

  // Chunks are sorted into rings about the camera, which is enough for early depth tests.
  private static final float RING_METRES = 64;
  private static final int RINGS = 256;

  private final Forest.Chunk[] chunks;
  private final int[] levels;
  private final int[] views;
  private final int[] rings;
  private final int[] ringStarts = new int[RINGS + 1];

  ChunkQueue(Forest forest) {
    chunks = forest.chunks().toArray(Forest.Chunk[]::new);
    levels = new int[chunks.length];
    views = new int[chunks.length];
    rings = new int[chunks.length];
  }

  /** Writes the entries and returns their number. A chunk that is listed twice counts once. */
  int write(FrameState frame, ByteBuffer out) {
    take(frame.data().forestChunks);
    Vector3dc origin = frame.data().camera;
    Arrays.fill(ringStarts, 0);
    for (int i = 0; i < chunks.length; i++) {
      views[i] = 0;
      if (levels[i] < ChunkLevel.OFF) {
        float x = (float) (chunks[i].x() - origin.x());
        float y = (float) (chunks[i].y() - origin.y());
        float z = (float) (chunks[i].z() - origin.z());
        views[i] = viewsThatSee(frame, chunks[i], x, y, z);
        rings[i] = Math.min(RINGS - 1, (int) (Math.sqrt(x * x + y * y + z * z) / RING_METRES));
        ringStarts[rings[i] + 1] += views[i] == 0 ? 0 : 1;
      }
    }
    for (int ring = 1; ring <= RINGS; ring++) {
      ringStarts[ring] += ringStarts[ring - 1];
    }
    for (int i = 0; i < chunks.length; i++) {
      if (views[i] != 0) {
        out.position(ringStarts[rings[i]]++ * ENTRY_BYTES);
        out.putFloat((float) (chunks[i].x() - origin.x()));
        out.putFloat((float) (chunks[i].y() - origin.y()));
        out.putFloat((float) (chunks[i].z() - origin.z()));
        out.putInt(chunks[i].first()).putInt(chunks[i].count()).putInt(levels[i]).putInt(views[i]);
      }
    }
    return ringStarts[RINGS];
  }

  private void take(ChunkList list) {
    Arrays.fill(levels, ChunkLevel.OFF);
    for (int entry = 0; entry < list.count(); entry++) {
      int chunk = list.chunk(entry);
      if (chunk < 0 || chunk >= chunks.length) {
        throw new IllegalArgumentException(
            "The frame lists chunk " + chunk + ", but the scenery's forest has " + chunks.length);
      }
      levels[chunk] = list.level(entry);
    }
  }

  /** Returns bit 0 for the eye, then a bit for each cascade. */
  private static int viewsThatSee(FrameState frame, Forest.Chunk chunk, float x, float y, float z) {
    int seen = sees(frame.eye(0), chunk, x, y, z) ? 1 : 0;
    // Shadows end at the last cascade's rim, so most chunks need try no other.
    int last = frame.cascadeCount() - 1;
    for (int cascade = last; cascade >= 0; cascade--) {
      if (sees(frame.cascade(cascade), chunk, x, y, z)) {
        seen |= 2 << cascade;
      } else if (cascade == last) {
        break;
      }
    }
    return seen;
  }

  private static boolean sees(Camera camera, Forest.Chunk chunk, float x, float y, float z) {
    float wide = chunk.radius();
    float tall = chunk.halfHeight();
    return camera.seesBox(x - wide, y - tall, z - wide, x + wide, y + tall, z + wide);
  }
}
