package fulmar.game.extract;

import fulmar.assets.plants.ChunkLevel;
import fulmar.ecs.Body;
import fulmar.ecs.IntField;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.ecs.World;
import fulmar.render.frame.ChunkList;
import fulmar.systems.lod.ForestChunk;

/** Lists the forest's chunks that are to be drawn, with their levels of detail. */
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
      if (level.get(i) != ChunkLevel.OFF) {
        chunks.add(index.get(i), level.get(i));
      }
    }
  }
}
