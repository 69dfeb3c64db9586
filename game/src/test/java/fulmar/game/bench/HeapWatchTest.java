package fulmar.game.bench;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.Reference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class HeapWatchTest {
  @Test
  @Timeout(60)
  void thePeakCountsWhatACollectionHadToKeep() throws InterruptedException {
    long before = HeapWatch.retained();
    var kept = new byte[64 << 20];
    try (var heap = new HeapWatch()) {
      System.gc();

      // The collector's notice comes on another thread.
      while (heap.peak() < before + kept.length / 2) {
        Thread.sleep(10);
      }
      assertTrue(heap.peak() >= kept.length);
    } finally {
      Reference.reachabilityFence(kept);
    }
  }
}
