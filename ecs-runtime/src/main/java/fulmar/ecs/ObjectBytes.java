package fulmar.ecs;

import java.io.ByteArrayOutputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.IdentityHashMap;

/**
 * Writes objects into snapshots. Taking a record apart by reflection is slow, so the bytes of a
 * large one that cannot change are kept for as long as each snapshot has it.
 */
final class ObjectBytes {
  /** Keeping fewer bytes than these would cost as much as writing them again. */
  private static final int LEAST_KEPT = 128;

  /** Bytes kept in all, so that a huge world does not live twice in memory. */
  private static final int MOST_KEPT = 1 << 22;

  private final Codecs codecs;
  private final ByteArrayOutputStream scratch = new ByteArrayOutputStream();
  private final DataOutputStream toScratch = new DataOutputStream(new ByteSink(scratch));
  private IdentityHashMap<Object, byte[]> earlier = new IdentityHashMap<>();
  private IdentityHashMap<Object, byte[]> kept = new IdentityHashMap<>();
  private int keptBytes;

  ObjectBytes(Codecs codecs) {
    this.codecs = codecs;
  }

  /** Begins a snapshot, and forgets what the last one lacked. */
  void begin() {
    IdentityHashMap<Object, byte[]> emptied = earlier;
    emptied.clear();
    earlier = kept;
    kept = emptied;
    keptBytes = 0;
  }

  void write(Object object, DataOutput out) throws IOException {
    byte[] bytes = kept.getOrDefault(object, earlier.get(object));
    boolean constant = bytes != null;
    if (bytes == null) {
      // A codec that failed may have left some bytes behind.
      toScratch.flush();
      scratch.reset();
      constant = codecs.write(object.getClass(), object, toScratch);
      toScratch.flush();
      bytes = scratch.toByteArray();
    }
    out.write(bytes);
    if (constant && bytes.length >= LEAST_KEPT && bytes.length <= MOST_KEPT - keptBytes) {
      keptBytes += kept.put(object, bytes) == null ? bytes.length : 0;
    }
  }
}
