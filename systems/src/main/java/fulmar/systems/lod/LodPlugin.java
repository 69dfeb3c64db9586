package fulmar.systems.lod;

import fulmar.assets.plants.ChunkLevel;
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
 */
public final class LodPlugin implements Plugin {
  /** The PRESENT system that writes {@link ForestChunk#LEVEL}. */
  public static final String CHOOSE = "fulmar:choose-lod";

  /** How far past a level's reach a chunk keeps it, as a factor. A finer level is taken at once. */
  static final float HYSTERESIS = 1.15f;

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
    app.system(CHOOSE, Phase.PRESENT, LodPlugin::choose).parallel();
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

  private static Body choose(Access access) {
    var eye = access.resource(Camera.class).position();
    var settings = access.resource(LodSettings.class);
    var centre = access.reads(ForestChunk.CENTRE);
    var radius = access.reads(ForestChunk.RADIUS);
    var halfHeight = access.reads(ForestChunk.HALF_HEIGHT);
    var level = access.writes(ForestChunk.LEVEL);

    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        double east = centre.x(i) - eye.x();
        double south = centre.z(i) - eye.z();
        double out = Math.max(0, Math.sqrt(east * east + south * south) - radius.get(i));
        double up = Math.max(0, Math.abs(centre.y(i) - eye.y()) - halfHeight.get(i));
        level.set(i, next(level.get(i), Math.sqrt(out * out + up * up), settings));
      }
    };
  }

  private static int next(int level, double distance, LodSettings settings) {
    if (!settings.enabled()) {
      return ChunkLevel.FULL;
    }
    float meshSlack = level == ChunkLevel.MESH ? HYSTERESIS : 1;
    if (distance < ChunkLevel.meshReach(settings.detail()) * meshSlack) {
      return ChunkLevel.MESH;
    }
    float slack = level == ChunkLevel.IMPOSTOR ? HYSTERESIS : 1;
    boolean inReach = distance < ChunkLevel.impostorReach(settings.detail()) * slack;
    return inReach ? ChunkLevel.IMPOSTOR : ChunkLevel.OFF;
  }
}
