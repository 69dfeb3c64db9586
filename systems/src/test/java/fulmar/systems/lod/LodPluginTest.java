package fulmar.systems.lod;

import static fulmar.assets.plants.ChunkLevel.FULL;
import static fulmar.assets.plants.ChunkLevel.IMPOSTOR;
import static fulmar.assets.plants.ChunkLevel.MESH;
import static fulmar.assets.plants.ChunkLevel.OFF;
import static org.junit.jupiter.api.Assertions.assertEquals;

import fulmar.assets.content.Mods;
import fulmar.assets.plants.ChunkLevel;
import fulmar.assets.plants.Forest;
import fulmar.assets.plants.Habitat;
import fulmar.assets.plants.Scatter;
import fulmar.assets.plants.Species;
import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.systems.present.Camera;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LodPluginTest {
  private static final float MESH_REACH = ChunkLevel.meshReach(1);
  private static final float IMPOSTOR_REACH = ChunkLevel.impostorReach(1);

  private final Forest forest =
      Scatter.plant(Species.load(Mods.base()).values(), new Plain(), 0, 0, 150, 1, 1);
  private final Forest.Chunk chunk = forest.chunks().getFirst();
  private final World world = new App().threads(2).add(new LodPlugin(forest)).start();

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void oneFrameAfterATeleportHasTheRightLevel() {
    assertEquals(MESH, levelAt(0));
    assertEquals(OFF, levelAt(50_000));
    assertEquals(MESH, levelAt(MESH_REACH - 1));
    assertEquals(IMPOSTOR, levelAt(3_000));
  }

  @Test
  void hoveringAtABoundaryChangesTheLevelOnce() {
    for (int level : new int[] {MESH, IMPOSTOR}) {
      float reach = level == MESH ? MESH_REACH : IMPOSTOR_REACH;
      assertEquals(level + 1, levelAt(2 * reach));
      assertEquals(level + 1, levelAt(reach + 1));
      assertEquals(level, levelAt(reach - 1));
      assertEquals(level, levelAt(reach + 1));
      assertEquals(level, levelAt(reach * LevelSweep.HYSTERESIS - 1));
      assertEquals(level + 1, levelAt(reach * LevelSweep.HYSTERESIS + 1));
    }
  }

  @Test
  void heightCountsAsDistance() {
    world.resource(Camera.class).place(chunk.x(), 2_000, chunk.z(), 0, 0);
    assertEquals(IMPOSTOR, present());
  }

  @Test
  void settingsScaleTheReachOrTurnLevelsOff() {
    world.resource(LodSettings.class).setDetail(0.5f);
    assertEquals(IMPOSTOR, levelAt(0.75 * MESH_REACH));
    world.resource(LodSettings.class).setEnabled(false);
    assertEquals(FULL, levelAt(50_000));
  }

  @Test
  void chunksStayOutOfTheStateHash() {
    levelAt(0);
    try (World bare = new App().threads(1).add(new LodPlugin(Forest.empty())).start()) {
      assertEquals(bare.stateHash(), world.stateHash());
    }
  }

  /** Shows a frame from so many metres beyond the chunk's rim. */
  private int levelAt(double distance) {
    double x = chunk.x() + chunk.radius() + distance;
    world.resource(Camera.class).place(x, chunk.y(), chunk.z(), 0, 0);
    return present();
  }

  private int present() {
    world.present(1 / 60f, 1);
    var query = world.query();
    query.with(ForestChunk.CHUNK);
    return world.get(query.first(), ForestChunk.LEVEL);
  }

  private static final class Plain implements Habitat {
    @Override
    public double height(double x, double z) {
      return 10;
    }

    @Override
    public double moisture(double x, double z) {
      return 1;
    }

    @Override
    public double shoreDistance(double x, double z) {
      return 1_000;
    }

    @Override
    public double fertility(double x, double z) {
      return 1;
    }
  }
}
