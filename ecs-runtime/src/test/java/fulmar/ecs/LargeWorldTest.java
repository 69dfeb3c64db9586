package fulmar.ecs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** A world too large for the cache batches its despawns and reads ahead. Neither may show. */
class LargeWorldTest {
  private static final int ENTITIES = 120_000;
  private static final Prefab THING = Toys.COUNTER.with(Toys.PLACE);

  @Test
  void despawningInARunEndsAsDespawningOneByOneDoes() {
    assertEquals(hashAfterDespawning(true), hashAfterDespawning(false));
  }

  @Test
  void aDespawnedEntityIsGoneAtOnceToEveryWayOfAsking() {
    try (World world = new App().start()) {
      long[] all = world.spawn(THING, ENTITIES);
      var value = world.query().lookup(Toys.VALUE);
      world.despawn(all[0]);
      assertFalse(value.has(all[0]));
      assertEquals(7, value.get(all[ENTITIES - 1]));
      world.despawn(all[1]);
      Toys.assertFails(() -> world.despawn(all[1]), "stale");
      world.despawn(all[2]);
      assertEquals(ENTITIES - 3, world.entityCount());
      Query query = world.query();
      world.despawn(all[3]);
      assertEquals(ENTITIES - 4, query.count());
    }
  }

  @Test
  void prefetchingForgivesAnyHandleAndChangesNoValue() {
    try (World world = new App().start()) {
      long[] all = world.spawn(THING, ENTITIES);
      world.set(all[9], Toys.POSITION, 4, 5, 6);
      world.despawn(all[0]);
      long[] odd = {
        all[0],
        Entity.NONE,
        -1,
        Long.MIN_VALUE,
        0x1_7FFF_FFFFL,
        world.spawn(Toys.EMPTY),
        world.spawn(THING.presentation()),
        all[9]
      };
      var position = world.query().lookup(Toys.POSITION);
      var value = world.query().lookup(Toys.VALUE);
      position.prefetch(odd, 0, odd.length);
      value.prefetch(odd, 0, odd.length);
      position.prefetch(all, 5, 1000);
      assertEquals(new Vector3f(4, 5, 6), position.get(all[9], new Vector3f()));
      assertEquals(7, value.get(odd[6]));
      for (int i = 0; i < 6; i++) {
        long absent = odd[i];
        Toys.assertFails(() -> value.get(absent), "looked up test:number.value");
      }
    }
  }

  private static long hashAfterDespawning(boolean looksBetween) {
    try (World world = new App().start()) {
      List<Long> all = new ArrayList<>();
      LongStream.of(world.spawn(THING, ENTITIES)).forEach(all::add);
      LongStream.of(world.spawn(THING.with(Toys.CHARGE).put(new Toys.Score(1)), 500))
          .forEach(all::add);
      Collections.shuffle(all, new Random(1));
      for (long entity : all.subList(0, 30_000)) {
        world.despawn(entity);
        if (looksBetween) {
          assertFalse(world.isAlive(entity));
        }
      }
      world.spawn(THING, 100);
      return world.stateHash();
    }
  }

  @Test
  void chunksDoubleAfterEachEightWhateverHasComeAndGone() {
    Component growing = Component.named("test:growing").chunkRows(2, 8);
    Prefab prefab = Toys.COUNTER.with(growing);
    try (World world = new App().start()) {
      long[] first = world.spawn(prefab, 100);
      for (int i = 0; i < 90; i++) {
        world.despawn(first[i]);
      }
      world.spawn(prefab, 50);
      world.restore(world.snapshot());
      for (int i = 0; i < 63; i++) {
        world.spawn(prefab);
      }

      List<Integer> sizes = new ArrayList<>();
      Query all = world.query();
      all.with(growing);
      all.forEach(rows -> sizes.add(rows.count()));
      List<Integer> expected = new ArrayList<>(Collections.nCopies(8, 2));
      expected.addAll(Collections.nCopies(8, 4));
      expected.addAll(Collections.nCopies(9, 8));
      expected.add(3);
      assertEquals(expected, sizes);
    }
    Toys.assertFails(() -> Component.named("test:shrinking").chunkRows(8, 2), "the most is 2");
  }
}
