package fulmar.render.internal.device;

import static fulmar.render.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.LongBuffer;
import java.util.Arrays;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;

/** Times a frame on the GPU. Each lap's time goes to one of a fixed number of totals. */
public final class Stopwatch {
  private static final int MAX_LAPS = 128;

  private final Device device;
  private final long pool;
  private final int[][] owners = new int[Device.FRAMES_IN_FLIGHT][MAX_LAPS];
  private final int[] laps = new int[Device.FRAMES_IN_FLIGHT];
  private final int stamps;
  private final int queries;
  private final LongBuffer ticks;
  private final double[] milliseconds;

  /** Creates a stopwatch with so many totals. */
  public Stopwatch(Resources resources, int totals) {
    device = resources.device();
    milliseconds = new double[totals];
    stamps = device.limits().timestampsPerLap();
    queries = MAX_LAPS * stamps;
    ticks = BufferUtils.createLongBuffer(queries);
    try (var stack = stackPush()) {
      var info =
          VkQueryPoolCreateInfo.calloc(stack)
              .sType$Default()
              .queryType(VK_QUERY_TYPE_TIMESTAMP)
              .queryCount(queries * Device.FRAMES_IN_FLIGHT);
      long[] out = {0};
      check(vkCreateQueryPool(device.handle(), info, null, out), "create a query pool");
      pool = out[0];
    }
    device.names().give(VK_OBJECT_TYPE_QUERY_POOL, pool, "timestamps");
    resources.own(() -> vkDestroyQueryPool(device.handle(), pool, null));
  }

  /** Starts timing the current frame. */
  public void start(Commands commands) {
    laps[device.slot()] = 0;
    vkCmdResetQueryPool(commands.handle(), pool, device.slot() * queries, queries);
    lap(commands, 0);
  }

  /** Adds the work recorded since the last lap to a total. */
  public void lap(Commands commands, int total) {
    int slot = device.slot();
    if (device.limits().timestampBits() > 0 && laps[slot] < MAX_LAPS) {
      owners[slot][laps[slot]] = total;
      int first = slot * queries + stamps * laps[slot]++;
      for (int query = first; query < first + stamps; query++) {
        vkCmdWriteTimestamp2(commands.handle(), VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, pool, query);
      }
    }
  }

  /** Reads the times of the current frame, which has finished. */
  public void read() {
    int slot = device.slot();
    if (laps[slot] == 0
        || vkGetQueryPoolResults(
                device.handle(),
                pool,
                slot * queries,
                stamps * laps[slot],
                ticks,
                Long.BYTES,
                VK_QUERY_RESULT_64_BIT)
            != VK_SUCCESS) {
      return;
    }
    Arrays.fill(milliseconds, 0);
    int unused = Long.SIZE - device.limits().timestampBits();
    for (int lap = 1; lap < laps[slot]; lap++) {
      // The shifts extend the sign, so that a counter that wraps still gives the difference.
      long elapsed =
          ((ticks.get(stamps * lap) - ticks.get(stamps * (lap - 1))) << unused) >> unused;
      milliseconds[owners[slot][lap]] +=
          (double) Math.max(0, elapsed) * device.limits().timestampNanos() / 1e6;
    }
  }

  /** Returns a total, as last read. */
  public double milliseconds(int total) {
    return milliseconds[total];
  }
}
