package fulmar.render.internal.pass.forest;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Mods;
import fulmar.assets.plants.Forest;
import fulmar.assets.plants.Species;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Trees set out by hand, in the form that {@link Forest#read} takes. */
final class Plot {
  /** A scale of 1, and a middling tint. */
  private static final int USUAL_LOOK = 128 << 16 | 0x77 << 24;

  private final List<Species> species;
  private final ByteBuffer chunks = ByteBuffer.allocate(1 << 16);
  private final ByteBuffer trees = ByteBuffer.allocate(1 << 20);
  private final Random random = new Random(1);
  private int chunkCount;
  private int treeCount;

  Plot(String... names) {
    Catalog<Species> all = Species.load(Mods.base());
    species = Stream.of(names).map(name -> all.get(name)).toList();
  }

  /** Adds a chunk of one species: a square of so many trees a side, about 8 m apart. */
  Plot stand(int kind, double x, double y, double z, int side) {
    chunks.putDouble(x).putDouble(y).putDouble(z).putFloat(6 * side + 10).putFloat(35);
    chunks.putInt(treeCount).putInt(side * side);
    for (int i = 0; i < side * side; i++) {
      float jitter = side == 1 ? 0 : 3;
      trees.putFloat(8 * (i % side - (side - 1) / 2f) + jitter * random.nextFloat(-1, 1));
      trees.putFloat(0);
      trees.putFloat(
          8 * (Math.floorDiv(i, side) - (side - 1) / 2f) + jitter * random.nextFloat(-1, 1));
      trees.putInt(
          kind * Species.VARIANTS + i % Species.VARIANTS | random.nextInt(256) << 8 | USUAL_LOOK);
    }
    chunkCount++;
    treeCount += side * side;
    return this;
  }

  Forest forest() {
    ByteBuffer all = ByteBuffer.allocate(8 + chunks.position() + trees.position());
    all.putInt(chunkCount).putInt(treeCount).put(chunks.flip()).put(trees.flip());
    return Forest.read(all.flip(), species);
  }
}
