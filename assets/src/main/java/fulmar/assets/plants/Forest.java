package fulmar.assets.plants;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Every tree of a world, packed for the GPU and grouped in circular chunks. Immutable. Bushes,
 * rocks and small props are stored and drawn as trees are, and only {@link #count} tells them
 * apart.
 *
 * <p>A tree is four 32-bit words: the floats x, y and z of its foot, relative to its chunk's
 * centre, then a byte each, from the lowest, of model, yaw, scale and tint. For all but true trees,
 * the lowest bytes of x and z are also the signed hundredths by which the model rises to the east
 * and to the south, so that it lies on its slope.
 */
public final class Forest {
  /** The 32-bit words that one tree takes. */
  public static final int TREE_WORDS = 4;

  /** The most species that a forest can hold, since a tree names its model in one byte. */
  public static final int MAX_SPECIES = 256 / Species.VARIANTS;

  /** A chunk's trees lie in strips so many metres deep, north to south, and each west to east. */
  private static final double STRIP = 16;

  /** The most trees that a renderer can hold: the 128 MiB that any device can bind. */
  public static final int MAX_TREES = (128 << 20) / (TREE_WORDS * Integer.BYTES);

  private static final int CHUNK_BYTES = 3 * Double.BYTES + 4 * Integer.BYTES;

  /**
   * A run of trees, and the upright cylinder that holds them, crowns included.
   *
   * @param first the index of its first tree
   */
  public record Chunk(
      double x, double y, double z, float radius, float halfHeight, int first, int count) {}

  /**
   * One tree, unpacked.
   *
   * @param species an index into {@link Forest#species()}
   * @param yaw radians, counter-clockwise seen from above
   * @param scale its size relative to the species' shape
   */
  public record Tree(
      double x, double y, double z, int species, int variant, float yaw, float scale) {}

  private final List<Species> species;
  private final List<Chunk> chunks;
  private final int[] trees;

  Forest(List<Species> species, List<Chunk> chunks, int[] trees) {
    this.species = List.copyOf(species);
    this.chunks = List.copyOf(chunks);
    this.trees = trees;
  }

  /** Returns a forest with no species and no trees. */
  public static Forest empty() {
    return new Forest(List.of(), List.of(), new int[0]);
  }

  /** Returns the species. A tree's model is {@code species * Species.VARIANTS + variant}. */
  public List<Species> species() {
    return species;
  }

  /** Returns the chunks, none of them empty, in the order of their trees. */
  public List<Chunk> chunks() {
    return chunks;
  }

  /** Returns the number of trees, with the bushes, rocks and props. */
  public int treeCount() {
    return trees.length / TREE_WORDS;
  }

  /** Counts those of one kind. It reads the whole forest. */
  public int count(Species.Kind kind) {
    var counts = new int[species.size()];
    for (int i = 0; i < treeCount(); i++) {
      counts[Look.model(look(i)) / Species.VARIANTS]++;
    }
    return IntStream.range(0, counts.length)
        .map(i -> species.get(i).kind() == kind ? counts[i] : 0)
        .sum();
  }

  /** Returns a read-only view of the packed trees. */
  public IntBuffer packedTrees() {
    return IntBuffer.wrap(trees).asReadOnlyBuffer();
  }

  /** Unpacks the tree at {@code index}, counted from the start of {@code chunk}. */
  public Tree tree(Chunk chunk, int index) {
    int at = (chunk.first() + index) * TREE_WORDS;
    int look = trees[at + 3];
    return new Tree(
        chunk.x() + Float.intBitsToFloat(trees[at]),
        chunk.y() + Float.intBitsToFloat(trees[at + 1]),
        chunk.z() + Float.intBitsToFloat(trees[at + 2]),
        Look.model(look) / Species.VARIANTS,
        Look.model(look) % Species.VARIANTS,
        Look.yaw(look),
        Look.scale(look));
  }

  /**
   * Returns this forest with an even share of its trees.
   *
   * @throws IllegalArgumentException unless {@code density} is from 0 to 1
   */
  public Forest thinned(double density) {
    if (!(density >= 0 && density <= 1)) {
      throw new IllegalArgumentException("The density must be from 0 to 1, not " + density + ".");
    }
    var keptChunks = new Chunk[chunks.size()];
    var kept = new int[trees.length];
    int chunkCount = 0;
    int count = 0;
    for (Chunk c : chunks) {
      int first = count;
      for (int i = c.first(); i < c.first() + c.count(); i++) {
        if (Noise.unit(Noise.hash(0, i, 0)) < density) {
          System.arraycopy(trees, i * TREE_WORDS, kept, count++ * TREE_WORDS, TREE_WORDS);
        }
      }
      if (count > first) {
        keptChunks[chunkCount++] =
            new Chunk(c.x(), c.y(), c.z(), c.radius(), c.halfHeight(), first, count - first);
      }
    }
    return new Forest(
        species,
        Arrays.asList(keptChunks).subList(0, chunkCount),
        Arrays.copyOf(kept, count * TREE_WORDS));
  }

  /** Returns the number of bytes that {@link #write} puts. */
  public int byteSize() {
    return 2 * Integer.BYTES + chunks.size() * CHUNK_BYTES + trees.length * Integer.BYTES;
  }

  /** Puts the chunks and trees, but not the species, at the buffer's position and advances it. */
  public void write(ByteBuffer out) {
    out.putInt(chunks.size()).putInt(treeCount());
    for (Chunk c : chunks) {
      out.putDouble(c.x()).putDouble(c.y()).putDouble(c.z());
      out.putFloat(c.radius()).putFloat(c.halfHeight()).putInt(c.first()).putInt(c.count());
    }
    out.asIntBuffer().put(trees);
    out.position(out.position() + trees.length * Integer.BYTES);
  }

  /**
   * Reads what {@link #write} put, and advances the buffer past it.
   *
   * @param species the species that the forest was planted with
   * @throws IllegalArgumentException if the bytes are not a forest of those species
   */
  public static Forest read(ByteBuffer in, List<Species> species) {
    require(in.remaining() >= 2 * Integer.BYTES);
    int chunkCount = in.getInt();
    int treeCount = in.getInt();
    long bytes = (long) chunkCount * CHUNK_BYTES + (long) treeCount * TREE_WORDS * Integer.BYTES;
    require(chunkCount >= 0 && treeCount >= 0 && bytes <= in.remaining());
    var chunks = new Chunk[chunkCount];
    int next = 0;
    for (int i = 0; i < chunkCount; i++) {
      chunks[i] =
          new Chunk(
              in.getDouble(),
              in.getDouble(),
              in.getDouble(),
              in.getFloat(),
              in.getFloat(),
              in.getInt(),
              in.getInt());
      int count = chunks[i].count();
      require(chunks[i].first() == next && count > 0 && count <= treeCount - next);
      next += count;
    }
    require(next == treeCount);
    var trees = new int[treeCount * TREE_WORDS];
    in.asIntBuffer().get(trees);
    in.position(in.position() + trees.length * Integer.BYTES);
    for (int at = 3; at < trees.length; at += TREE_WORDS) {
      require(Look.model(trees[at]) < species.size() * Species.VARIANTS);
    }
    return new Forest(species, Arrays.asList(chunks), trees);
  }

  float x(int tree) {
    return Float.intBitsToFloat(trees[tree * TREE_WORDS]);
  }

  float y(int tree) {
    return Float.intBitsToFloat(trees[tree * TREE_WORDS + 1]);
  }

  float z(int tree) {
    return Float.intBitsToFloat(trees[tree * TREE_WORDS + 2]);
  }

  int look(int tree) {
    return trees[tree * TREE_WORDS + 3];
  }

  static int strip(double z) {
    return (int) Math.floor(z / STRIP);
  }

  int stripOf(int tree) {
    return strip(z(tree));
  }

  /** Returns the first of a chunk's trees that lies in a later strip, or in this one from x on. */
  int seek(Chunk chunk, int strip, double x) {
    int low = chunk.first();
    int high = low + chunk.count();
    while (low < high) {
      int middle = (low + high) >>> 1;
      int found = stripOf(middle);
      if (found < strip || (found == strip && x(middle) < x)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private static void require(boolean sound) {
    if (!sound) {
      throw new IllegalArgumentException("The stored forest is damaged; generate it again.");
    }
  }
}
