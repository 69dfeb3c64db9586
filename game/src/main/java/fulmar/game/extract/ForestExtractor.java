package fulmar.game.extract;

import fulmar.ecs.Body;
import fulmar.ecs.IntField;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.ecs.World;
import fulmar.render.frame.ChunkList;
import fulmar.systems.lod.ForestChunk;

/**
 * Copies each forest chunk's level of detail. Those that are off count too, so the cost is flat.
 */
final class ForestExtractor {
  private final ChunkList chunks;
  private final Query query;
  private final IntField.Reader index;
  private final IntField.Reader level;
  private final Body copy = this::copy;

  ForestExtractor(World world, ChunkList chunks) {
    this.chunks = chunks;
    query = world.query();
    index = query.reads(ForestChunk.INDEX);
    level = query.reads(ForestChunk.LEVEL);
  }

  void extract() {
    query.forEach(copy);
  }

  private void copy(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      chunks.add(index.get(i), level.get(i));
    }
  }
}
