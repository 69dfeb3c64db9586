package fulmar.game.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts the bytes that every thread of the process allocates on the Java heap. */
final class AllocationMeter {
  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private long atStart;

  void start() {
    atStart = threads.getTotalThreadAllocatedBytes();
  }

  long bytes() {
    return threads.getTotalThreadAllocatedBytes() - atStart;
  }
}
