package fulmar.render.internal.pass.mesh;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;

import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.Resources;
import java.nio.ByteBuffer;

/** A frame's batches as indirect commands, in runs that each take one draw call. */
final class Draws {
  /** The runs of the eye, each for plain instances and then mirrored ones; then the cascades'. */
  static final int OPAQUE = 0;

  static final int TRANSLUCENT = 2;
  static final int SHADOW = 4;

  private final ModelStore store;
  private final Batches batches;
  private final Buffer arguments;

  /** Holds the count of triangles until its frame has finished. */
  private final Buffer tally;

  /** Where each run starts, and then where the last ends. */
  private final int[] starts;

  private long triangles;

  Draws(Resources resources, ModelStore store, Batches batches, int cascades) {
    this.store = store;
    this.batches = batches;
    starts = new int[SHADOW + cascades + 1];
    int most = store.rangeCount() * (SHADOW + 2 * cascades);
    arguments =
        resources.perFrameBuffer(
            VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT, most * Commands.INDEXED_COMMAND_BYTES);
    tally = resources.readbackBuffer(Long.BYTES);
  }

  void fill() {
    ByteBuffer out = arguments.data();
    triangles = 0;
    for (int run = 0; run < starts.length - 1; run++) {
      if (run < SHADOW) {
        write(out, 0, run & 1, run < TRANSLUCENT, run >= TRANSLUCENT);
      } else {
        write(out, 1 + run - SHADOW, 0, true, true);
        write(out, 1 + run - SHADOW, 1, true, true);
      }
      starts[run + 1] = out.position() / Commands.INDEXED_COMMAND_BYTES;
    }
    tally.data().putLong(triangles);
  }

  private void write(ByteBuffer out, int view, int mirrored, boolean solid, boolean seeThrough) {
    int start = batches.firstBatch(view, mirrored);
    int end = start + store.rangeCount();
    for (int batch = batches.nextUsed(start); batch < end; batch = batches.nextUsed(batch + 1)) {
      int instances = batches.count(batch);
      ModelStore.Range range = store.range(batch - start);
      int first = solid ? range.firstIndex() : range.firstTranslucentIndex();
      int indices = (seeThrough ? range.endIndex() : range.firstTranslucentIndex()) - first;
      if (indices > 0) {
        out.putInt(indices).putInt(instances).putInt(first).putInt(0).putInt(batches.first(batch));
        triangles += (long) instances * indices / 3;
      }
    }
  }

  void draw(Commands commands, int run, Pipeline pipeline) {
    int count = starts[run + 1] - starts[run];
    if (count > 0) {
      commands.bind(pipeline);
      commands.vertices(0, store.vertices);
      commands.vertices(1, batches.instances);
      commands.indices(store.indices);
      long offset = (long) starts[run] * Commands.INDEXED_COMMAND_BYTES;
      commands.drawIndexedIndirect(arguments, offset, count);
    }
  }

  /** Returns the triangles of the frame that has just finished. */
  long finishedTriangles() {
    return tally.data().getLong();
  }
}
