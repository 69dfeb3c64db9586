package fulmar.ecs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each mistake gives an error that names the system and the cause. */
class MisuseTest {
  private static void assertRefused(
      Phase phase, boolean parallel, Consumer<Access> declare, String cause) {
    App app = new App().provide(Random.class, new Random(1));
    SystemSpec spec =
        app.system(
            "mod:bad",
            phase,
            access -> {
              declare.accept(access);
              return _ -> {};
            });
    if (parallel) {
      spec.parallel();
    }
    Toys.assertFails(app::start, "'mod:bad'", cause);
  }

  private static void assertTickFails(Function<Access, Body> setUp, String cause) {
    App app = new App();
    app.system("mod:bad", Phase.SIMULATE, setUp);
    try (World world = app.start()) {
      long gone = world.spawn(Toys.COUNTER);
      world.set(world.spawn(Toys.EMPTY.with(Toys.LINK)), Toys.TARGET, gone);
      world.despawn(gone);
      world.spawn(Toys.COUNTER);
      Toys.assertFails(
          () -> {
            world.tick();
            world.tick();
          },
          "'mod:bad'",
          cause);
    }
  }

  @Test
  void aStaleHandleIsCaughtEvenWhenItsSlotIsInUseAgain() {
    assertTickFails(
        access -> {
          var target = access.reads(Toys.TARGET);
          var value = access.lookup(Toys.VALUE);
          return _ -> value.get(target.get(0));
        },
        "#1v1 is stale");
    assertTickFails(
        access -> {
          var target = access.reads(Toys.TARGET);
          var commands = access.commands();
          return _ -> commands.add(target.get(0), Toys.TAG);
        },
        "#1v1 is stale");
  }

  @Test
  void madeUpHandlesAreNeverAlive() {
    try (World world = new App().start()) {
      world.despawn(world.spawn(Toys.EMPTY));
      for (long handle :
          new long[] {
            Entity.NONE,
            1,
            5,
            -1,
            Long.MIN_VALUE,
            Long.MIN_VALUE + 1,
            0x8000000100000001L,
            Long.MAX_VALUE
          }) {
        assertFalse(world.isAlive(handle), Long.toHexString(handle));
      }
    }
  }

  @Test
  void handlesRefuseToWorkOutsideTheirSystem() {
    List<Runnable> uses = new ArrayList<>();
    App app = new App();
    app.system(
        "mod:leaky",
        Phase.SIMULATE,
        access -> {
          var value = access.writes(Toys.VALUE);
          var lookup = access.lookup(Toys.VALUE);
          var commands = access.commands();
          var query = access.query();
          uses.addAll(
              List.of(
                  () -> value.set(0, 1),
                  () -> lookup.has(1),
                  () -> commands.spawn(Toys.EMPTY),
                  query::count));
          return _ -> {};
        });
    try (World world = app.start()) {
      world.spawn(Toys.COUNTER);
      world.tick();
      uses.forEach(use -> Toys.assertFails(use::run, "'mod:leaky'", "outside its body"));
    }
  }

  @Test
  void mistakesInABodyAreNamed() {
    assertTickFails(access -> _ -> access.reads(Toys.VALUE), "asked for access while running");
    assertTickFails(
        access -> {
          access.with(Toys.LINK);
          var commands = access.commands();
          return rows -> commands.set(rows.entity(0), Toys.VALUE, 1);
        },
        "has no test:number");
    assertTickFails(
        access -> {
          access.with(Toys.LINK);
          access.optional(Toys.NUMBER);
          var value = access.reads(Toys.VALUE);
          return _ -> value.get(0);
        },
        "a row that lacks it");
    assertTickFails(
        access -> {
          var target = access.writes(Toys.TARGET);
          var commands = access.commands();
          return _ -> target.set(0, commands.spawn(Toys.EMPTY));
        },
        "provisional");
    assertTickFails(
        access -> {
          var commands = access.commands();
          long[] kept = {Entity.NONE};
          return rows -> {
            long fresh = commands.spawn(Toys.EMPTY);
            commands.despawn(rows.tick() == 0 ? fresh : kept[0]);
            kept[0] = fresh;
          };
        },
        "provisional");
  }

  @Test
  void declarationsThatCannotWorkAreRefusedAtStartUp() {
    assertRefused(
        Phase.SIMULATE,
        true,
        a -> {
          a.writes(Toys.VALUE);
          a.lookup(Toys.VALUE);
        },
        "would race");
    assertRefused(Phase.SIMULATE, true, a -> a.writesResource(Random.class), "would race");
    assertRefused(Phase.SIMULATE, true, a -> a.query().writes(Toys.VALUE), "would race");
    assertRefused(Phase.SIMULATE, true, a -> a.events(Toys.PING), "cannot be parallel");
    assertRefused(
        Phase.SIMULATE,
        false,
        a -> {
          a.reads(Toys.VALUE);
          a.without(Toys.NUMBER);
        },
        "both needs and excludes");
    assertRefused(Phase.SIMULATE, false, a -> a.reads(Toys.CODE), "call events()");
    assertRefused(
        Phase.SIMULATE,
        false,
        a -> {
          a.events(Toys.PING);
          a.reads(Toys.VALUE);
        },
        "use a lookup");
    assertRefused(Phase.SIMULATE, false, a -> a.reads(Toys.BRIGHTNESS), "outside Phase.PRESENT");
    assertRefused(Phase.SIMULATE, false, a -> a.objects(List.class), "concrete class");
    assertRefused(
        Phase.PRESENT, false, a -> a.writes(Toys.VALUE), "cannot write test:number.value");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  @Timeout(120)
  void aThrowingSystemIsNamedAndTheWorldGoesOnWithoutIt(int threads) {
    App app = new App().threads(threads);
    app.system(
            "mod:throws",
            Phase.SIMULATE,
            access -> {
              access.writes(Toys.VALUE);
              var commands = access.commands();
              return rows -> {
                Toys.burn(20_000);
                if (rows.tick() == 5) {
                  commands.despawn(rows.entity(0));
                  throw new StackOverflowError("deep");
                }
              };
            })
        .parallel();
    app.system(
        "mod:after",
        Phase.SIMULATE,
        access -> {
          var value = access.writes(Toys.VALUE);
          return Toys.each(i -> value.set(i, value.get(i) + 1));
        });
    try (World world = app.start()) {
      long[] all = world.spawn(Toys.COUNTER.with(Toys.PLACE), 1000);
      IntStream.range(0, 5).forEach(_ -> world.tick());
      SystemException failure = assertThrows(SystemException.class, world::tick);
      assertEquals("mod:throws", failure.systemId());
      assertEquals(
          "System 'mod:throws' failed: java.lang.StackOverflowError: deep", failure.getMessage());
      world.schedule().setEnabled("mod:throws", false);
      world.tick();
      assertTrue(LongStream.of(all).allMatch(entity -> world.get(entity, Toys.VALUE) == 7 + 7));
    }
  }

  @Test
  void theWorldRefusesDirectUseFromASystemOrAQueryOrOnceClosed() {
    World[] self = new World[1];
    App app = new App();
    app.system("mod:sneaky", Phase.CONTROL, _ -> _ -> self[0].spawn(Toys.EMPTY));
    try (World world = app.start()) {
      self[0] = world;
      Toys.assertFails(world::tick, "'mod:sneaky'", "ask the system's Access");
      world.spawn(Toys.COUNTER);
      Query query = world.query();
      query.with(Toys.NUMBER);
      Toys.assertFails(
          () -> query.forEach(rows -> world.despawn(rows.entity(0))), "while a query runs");
      assertEquals(1, query.count());
    }
    Toys.assertFails(self[0]::tick, "closed");
  }

  @Test
  void schemasAreCheckedAsTheyAreUsed() {
    Component first = Component.named("mod:same");
    try (World world = new App().start()) {
      long entity = world.spawn(Toys.EMPTY.with(first));
      Toys.assertFails(
          () -> world.add(entity, Component.named("mod:same")), "Two different", "mod:same");
      Toys.assertFails(() -> first.floatField("late", 0), "already in use");
    }
  }
}
