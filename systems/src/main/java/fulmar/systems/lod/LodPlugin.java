package fulmar.systems.lod;

import fulmar.assets.plants.Forest;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;
import fulmar.systems.present.Camera;

/**
 * Makes an entity of each of a forest's chunks, and gives it a level by its distance from the
 * camera. Add it after the plugins that move the camera. The direction of view plays no part, since
 * trees behind the camera still cast shadows.
 *
 * <p>Only {@link LodSettings#budget} chunks are tested in a frame, so changes are spread over
 * several. None is ever late: levels are taken early, and a fast camera has more chunks tested.
 */
public final class LodPlugin implements Plugin {
  /** The PRESENT system that writes {@link ForestChunk#LEVEL}. */
  public static final String CHOOSE = "fulmar:choose-lod";

  private static final Prefab CHUNK =
      Prefab.named("fulmar:forest-chunk").presentation().with(ForestChunk.CHUNK);

  private final Forest forest;

  /** Creates the plugin. {@link LodSettings} tunes it. */
  public LodPlugin(Forest forest) {
    this.forest = forest;
  }

  @Override
  public void build(App app) {
    Camera.of(app);
    LodSettings.of(app);
    app.onStart(this::spawnChunks);
    app.system(CHOOSE, Phase.PRESENT, this::choose);
  }

  private void spawnChunks(World world) {
    for (int i = 0; i < forest.chunks().size(); i++) {
      var chunk = forest.chunks().get(i);
      long entity = world.spawn(CHUNK);
      world.set(entity, ForestChunk.INDEX, i);
      world.set(entity, ForestChunk.CENTRE, chunk.x(), chunk.y(), chunk.z());
      world.set(entity, ForestChunk.RADIUS, chunk.radius());
      world.set(entity, ForestChunk.HALF_HEIGHT, chunk.halfHeight());
    }
  }

  private Body choose(Access access) {
    var sweep = new LevelSweep(access, forest.chunks().size());
    return _ -> sweep.run();
  }
}
