package fulmar.ecs;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Takes, hashes and restores snapshots. The hash is of the same bytes, so it misses nothing in
 * them.
 */
final class Snapshots {
  /** The most bytes of a state whose buffer is kept for the next. */
  private static final int MOST_KEPT = 1 << 22;

  private final Structure structure;
  private final SnapshotWriter writer;
  private ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final Resources resources;
  private final Codecs codecs;

  private final Supplier<Map<String, Cursor>> watchers;

  Snapshots(
      Structure structure,
      Resources resources,
      Codecs codecs,
      Supplier<Map<String, Cursor>> watchers) {
    this.watchers = watchers;
    this.structure = structure;
    this.resources = resources;
    this.codecs = codecs;
    this.writer = new SnapshotWriter(structure.storage, codecs);
  }

  Snapshot take() {
    bytes.reset();
    write(bytes);
    byte[] state = bytes.toByteArray();
    if (state.length > MOST_KEPT) {
      bytes = new ByteArrayOutputStream();
    }
    return new Snapshot(state);
  }

  long hash() {
    MessageDigest digest = newDigest();
    write(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
    return ByteBuffer.wrap(digest.digest()).getLong();
  }

  static long hash(byte[] state) {
    return ByteBuffer.wrap(newDigest().digest(state)).getLong();
  }

  private static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JVM has SHA-256", e);
    }
  }

  void restore(Snapshot snapshot) {
    try {
      SnapshotReader reader = new SnapshotReader(structure, resources, codecs, snapshot.state);
      reader.readAndCheck();
      reader.apply(watchers.get());
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "The snapshot does not fit this world: "
              + (e instanceof EOFException
                  ? "a codec or a resource read more than was written"
                  : e.getMessage()),
          e);
    }
  }

  private void write(OutputStream sink) {
    try {
      writer.write(resources, watchers.get(), sink);
    } catch (IOException e) {
      throw new UncheckedIOException("A codec or a resource failed to write its state", e);
    }
  }
}
