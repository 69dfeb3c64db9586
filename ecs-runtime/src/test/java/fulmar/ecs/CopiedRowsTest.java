package fulmar.ecs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Selections that work on copies of their rows: by a sparse component, or spread. */
class CopiedRowsTest {
  private final App app = new App();

  @Test
  void aSystemWhoseCopiesWouldUndoItsOwnQuerysWritesIsRefused() {
    app.system(
        "mod:bad",
        Phase.SIMULATE,
        access -> {
          access.writes(Toys.VALUE);
          access.without(Toys.CHARGE);
          access.query().writes(Toys.VALUE);
          return _ -> {};
        });
    Toys.assertFails(app::start, "'mod:bad'", "copies of test:number.value");
  }

  @Test
  void aSpreadSystemCannotLookUpWhatItWrites() {
    app.system(
            "mod:bad",
            Phase.SIMULATE,
            access -> {
              access.writes(Toys.VALUE);
              access.lookup(Toys.VALUE);
              return _ -> {};
            })
        .spread(2);
    Toys.assertFails(app::start, "'mod:bad'", "copies of test:number.value");
  }

  @Test
  void theWorldRefusesAWriteThatARunningQueryWouldUndo() {
    try (World world = app.start()) {
      long entity = world.spawn(Toys.COUNTER.with(Toys.CHARGE));
      Query query = world.query();
      query.writes(Toys.VALUE);
      query.with(Toys.CHARGE);
      Toys.assertFails(() -> query.forEach(_ -> world.set(entity, Toys.VALUE, 1)), "copies");
      world.set(entity, Toys.VALUE, 2);
      assertEquals(2, world.get(entity, Toys.VALUE));
    }
  }

  @Test
  void watchingCannotBeNarrowedByASparseComponent() {
    app.system(
        "mod:bad",
        Phase.SIMULATE,
        access -> {
          access.changed(Toys.VALUE);
          access.with(Toys.CHARGE);
          return _ -> {};
        });
    Toys.assertFails(app::start, "'mod:bad'", "test:charge");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 100, 5000})
  void excludingBySparseComponentWritesToExactlyTheOthers(int stride) {
    app.system(
        "count",
        Phase.SIMULATE,
        access -> {
          var value = access.writes(Toys.VALUE);
          access.without(Toys.CHARGE);
          return Toys.each(i -> value.set(i, 2 * value.get(i)));
        });
    try (World world = app.start()) {
      long[] all = world.spawn(Toys.COUNTER.with(Toys.PLACE), 1000);
      for (int i = 0; i < all.length; i++) {
        world.set(all[i], Toys.VALUE, i);
        if (i % stride == stride / 2) {
          world.add(all[i], Toys.CHARGE);
        }
      }
      world.tick();
      for (int i = 0; i < all.length; i++) {
        assertEquals(i % stride == stride / 2 ? i : 2 * i, world.get(all[i], Toys.VALUE));
      }
    }
  }

  @Test
  void spreadingIsEvenWhenOnlyEverySecondEntityMatches() {
    int[] visits = new int[2];
    app.system(
            "spread",
            Phase.SIMULATE,
            access -> {
              access.with(Toys.NUMBER);
              return rows -> visits[(int) rows.tick()] += rows.count();
            })
        .spread(2);
    try (World world = app.start()) {
      for (int i = 0; i < 1000; i++) {
        world.spawn(Toys.COUNTER);
        world.spawn(Toys.EMPTY);
      }
      world.tick();
      world.tick();
    }
    assertEquals(1000, visits[0] + visits[1]);
    assertEquals(500, visits[0], 50);
  }
}
