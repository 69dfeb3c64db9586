package fulmar.systems.lod;

import static fulmar.assets.plants.ChunkLevel.FULL;
import static fulmar.assets.plants.ChunkLevel.IMPOSTOR;
import static fulmar.assets.plants.ChunkLevel.MESH;
import static fulmar.assets.plants.ChunkLevel.OFF;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Mods;
import fulmar.assets.plants.ChunkLevel;
import fulmar.assets.plants.Forest;
import fulmar.assets.plants.Habitat;
import fulmar.assets.plants.Scatter;
import fulmar.assets.plants.Species;
import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.systems.present.Camera;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LodPluginTest {
  private static final int GRID = 60;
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
      float taken = reach + LevelSweep.LEAD;
      float kept = reach * LevelSweep.HYSTERESIS + LevelSweep.LEAD;
      assertEquals(level + 1, levelAt(2 * reach));
      assertEquals(level + 1, levelAt(taken + 1));
      assertEquals(level, levelAt(taken - 1));
      assertEquals(level, levelAt(taken + 1));
      assertEquals(level, levelAt(kept - 1));
      assertEquals(level + 1, levelAt(kept + 1));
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

  @Test
  void changesAreSpreadOverFramesWithinTheBudget() {
    // All the chunks are in one place, so that one step makes them all due at once.
    try (World crowd = start(grid(0))) {
      int budget = 200;
      crowd.resource(LodSettings.class).setBudget(budget);
      double edge = 100 + MESH_REACH + LevelSweep.LEAD;
      assertEquals(0, meshes(levels(crowd, edge + 1)));
      for (int frame = 1; frame <= GRID * GRID / budget; frame++) {
        assertEquals((long) frame * budget, meshes(levels(crowd, edge - 1)));
      }
    }
  }

  @Test
  void aFirstFrameATeleportAndANewDetailAreCompleteWhateverTheBudget() {
    try (World crowd = start(grid(0))) {
      crowd.resource(LodSettings.class).setBudget(1);
      assertEquals(GRID * GRID, meshes(levels(crowd, 0)));
      assertEquals(0, meshes(levels(crowd, 800)));
      crowd.resource(LodSettings.class).setDetail(2);
      assertEquals(GRID * GRID, meshes(levels(crowd, 800)));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {15, 60, 240})
  void noChunkIsLateAtThreeHundredMetresASecond(int framesPerSecond) {
    Forest wide = grid(192);
    try (World flown = start(wide)) {
      flown.resource(LodSettings.class).setBudget(1);
      for (double x = -2500; x < 1000; x += 300.0 / framesPerSecond) {
        int[] levels = levels(flown, x);
        for (int i = 0; i < levels.length; i++) {
          Forest.Chunk one = wide.chunks().get(i);
          double distance = Math.hypot(one.x() - x, one.z()) - one.radius();
          int coarsest = distance < MESH_REACH ? MESH : distance < IMPOSTOR_REACH ? IMPOSTOR : OFF;
          assertTrue(levels[i] <= coarsest);
        }
      }
    }
  }

  @Test
  void aBudgetOfNothingIsRefused() {
    LodSettings settings = world.resource(LodSettings.class);
    assertThrows(IllegalArgumentException.class, () -> settings.setBudget(0));
  }

  /** Returns a square of chunks so many metres apart, each 100 m in radius, with one tree. */
  private Forest grid(double apart) {
    ByteBuffer bytes = ByteBuffer.allocate(1 << 18).putInt(GRID * GRID).putInt(GRID * GRID);
    for (int i = 0; i < GRID * GRID; i++) {
      bytes.putDouble(apart * (i % GRID)).putDouble(0).putDouble(apart * Math.floorDiv(i, GRID));
      bytes.putFloat(100).putFloat(10).putInt(i).putInt(1);
    }
    return Forest.read(bytes.rewind(), forest.species());
  }

  private static World start(Forest trees) {
    return new App().threads(1).add(new LodPlugin(trees)).start();
  }

  /** Shows a frame from a point on the x axis, and returns each chunk's level. */
  private static int[] levels(World shown, double x) {
    shown.resource(Camera.class).place(x, 0, 0, 0, 0);
    shown.present(1 / 60f, 1);
    var levels = new int[GRID * GRID];
    var query = shown.query();
    var index = query.reads(ForestChunk.INDEX);
    var level = query.reads(ForestChunk.LEVEL);
    query.forEach(
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            levels[index.get(i)] = level.get(i);
          }
        });
    query.close();
    return levels;
  }

  private static long meshes(int[] levels) {
    return IntStream.of(levels).filter(level -> level == MESH).count();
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
