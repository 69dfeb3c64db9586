package fulmar.ecs;

import java.util.Arrays;
import java.util.BitSet;

/** The chunks that pass a filter, kept up to date as the world's layout changes. */
final class Matches {
  Chunk[] chunks = {};
  int count;
  private final Storage storage;
  private final Filter filter;

  private final BitSet matching = new BitSet();
  private Archetype[] archetypes = {};
  private int archetypesSeen;
  private long layoutSeen = -1;

  Matches(Storage storage, Filter filter) {
    this.storage = storage;
    this.filter = filter;
  }

  void refresh() {
    if (layoutSeen != storage.layout) {
      rebuild();
    }
  }

  boolean includes(int chunkId) {
    return matching.get(storage.archetypeOf(chunkId).id);
  }

  private void rebuild() {
    layoutSeen = storage.layout;
    if (archetypesSeen != storage.archetypes.count()) {
      archetypes =
          storage.archetypes.sorted().stream()
              .filter(a -> a.id < archetypesSeen ? matching.get(a.id) : filter.matches(a))
              .toArray(Archetype[]::new);
      archetypesSeen = storage.archetypes.count();
      for (Archetype archetype : archetypes) {
        matching.set(archetype.id);
      }
    }
    count = 0;
    for (Archetype archetype : archetypes) {
      for (int i = 0; i < archetype.chunkCount(); i++) {
        if (count == chunks.length) {
          chunks = Arrays.copyOf(chunks, count * 2 + 4);
        }
        chunks[count++] = archetype.chunk(i);
      }
    }
  }
}
