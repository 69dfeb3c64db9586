package fulmar.ecs;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldTest {
  @Test
  void aSystemWalksFamiliesAndAQueryOfNothingSelectsEverything() {
    List<Long> walked = new ArrayList<>();
    App app = new App();
    app.system(
        "walk",
        Phase.SIMULATE,
        access -> {
          access.with(Toys.TAG);
          Entities entities = access.entities();
          return rows -> {
            for (long at = entities.firstChildOf(rows.entity(0));
                at != Entity.NONE;
                at = entities.nextSiblingOf(at)) {
              walked.add(at);
              walked.add(entities.parentOf(at));
            }
            assertFalse(entities.isAlive(Entity.NONE));
          };
        });
    try (World world = app.start()) {
      long parent = world.spawn(Toys.EMPTY.with(Toys.TAG));
      long[] children = world.spawn(Toys.EMPTY, 2);
      world.setParent(children[0], parent);
      world.setParent(children[1], parent);
      world.setParent(world.spawn(Toys.EMPTY.presentation()), parent);
      world.tick();
      assertEquals(List.of(children[1], parent, children[0], parent), walked);
      assertEquals(4, world.query().count());
    }
  }

  private static final Component ALL = Component.named("test:all");
  private static final FloatField F = ALL.floatField("f", 1);
  private static final DoubleField D = ALL.doubleField("d", 2);
  private static final LongField L = ALL.longField("l", 3);
  private static final Vec3Field V = ALL.vec3Field("v");
  private static final Vec3dField P = ALL.vec3dField("p", 1e9, 0, 0);
  private static final QuatField Q = ALL.quatField("q");
  private static final FloatArrayField A = ALL.floatArrayField("a", 5);

  @Test
  void everyTypeOfFieldSurvivesCommandsWritersMovesAndLookups() {
    Quaternionf turn = new Quaternionf(0.1f, 0.2f, 0.3f, 0.4f);
    App app = new App();
    app.system(
        "command",
        Phase.CONTROL,
        access -> {
          access.with(ALL);
          var commands = access.commands();
          return rows -> {
            commands.set(rows.entity(1), V, 1, 2, 3);
            commands.set(rows.entity(1), Q, turn);
            commands.set(rows.entity(1), A, 4, 9f);
          };
        });
    app.system(
        "write",
        Phase.SIMULATE,
        access -> {
          var f = access.writes(F);
          var d = access.writes(D);
          var l = access.writes(L);
          var p = access.writes(P);
          var v = access.reads(V);
          var a = access.writes(A);
          return _ -> {
            f.set(1, f.get(1) + a.get(1, 4));
            d.set(1, d.get(1) / 3);
            l.set(1, l.get(1) << 40);
            a.set(1, 0, v.z(1));
            IntStream.range(3, 6).forEach(i -> p.setElement(i, p.element(i) + v.element(i)));
          };
        });
    try (World world = app.start()) {
      long[] both = world.spawn(Toys.EMPTY.with(ALL), 2);
      long entity = both[1];
      world.tick();
      world.add(entity, Toys.TAG);
      Query query = world.query();
      assertEquals(10, query.lookup(F).get(entity));
      assertEquals(2.0 / 3, query.lookup(D).get(entity));
      assertEquals(3L << 40, query.lookup(L).get(entity));
      assertEquals(new Vector3d(1e9 + 1, 2, 3), query.lookup(P).get(entity, new Vector3d()));
      assertEquals(turn, query.lookup(Q).get(entity, new Quaternionf()));
      assertEquals(3, query.lookup(A).get(entity, 0));
      assertEquals(new Vector3f(1, 2, 3), world.get(entity, V, new Vector3f()));
      assertEquals(new Quaternionf(), world.get(both[0], Q, new Quaternionf()));
      assertEquals(List.of(ALL, Toys.TAG), world.componentsOf(entity));
    }
  }

  @Test
  void anExtensionReachesAPrefabsVariantsInItsOwnWorldOnly() {
    App extended = new App();
    extended.extend(Toys.COUNTER).with(Toys.TAG, Toys.CHARGE);
    Prefab variant = Toys.COUNTER.set(Toys.VALUE, 3);
    try (World with = extended.start();
        World without = new App().start()) {
      assertEquals(
          List.of(Toys.CHARGE, Toys.NUMBER, Toys.TAG), with.componentsOf(with.spawn(variant)));
      assertEquals(List.of(Toys.NUMBER), without.componentsOf(without.spawn(variant)));
      assertEquals(7, with.get(with.spawn(Toys.COUNTER), Toys.VALUE));
    }
  }

  @Test
  void despawningCascadesThroughAVeryDeepTree() {
    try (World world = new App().start()) {
      long[] chain = world.spawn(Toys.EMPTY, 100_000);
      for (int i = 1; i < chain.length; i++) {
        world.setParent(chain[i], chain[i - 1]);
      }
      world.despawn(chain[1]);
      assertEquals(1, world.entityCount());
      assertArrayEquals(new long[0], world.childrenOf(chain[0]));
    }
  }

  @Test
  void aBulkSpawnRefusesABodyThatCannotSeeItsEntities() {
    try (World world = new App().start()) {
      Toys.assertFails(
          () ->
              world.spawn(
                  Toys.COUNTER,
                  3,
                  selection -> {
                    selection.writes(Toys.POSITION);
                    return _ -> {};
                  }),
          "test:counter",
          "test:place");
      assertEquals(0, world.entityCount());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aWarmTickAllocatesNothing(int threads) {
    App app = new App().threads(threads);
    Prefab thing = Toys.COUNTER.with(Toys.PLACE, Toys.CHARGE);
    app.system(
            "churn",
            Phase.SIMULATE,
            access -> {
              var value = access.writes(Toys.VALUE);
              var commands = access.commands();
              return rows -> {
                Toys.burn(2_000);
                value.set(0, value.get(0) + 1);
                commands.despawn(rows.entity(0));
                commands.set(commands.send(Toys.PING), Toys.SENDER, commands.spawn(thing));
              };
            })
        .parallel();
    app.system(
        "listen",
        Phase.REACT,
        access -> {
          access.events(Toys.PING);
          var sender = access.reads(Toys.SENDER);
          var commands = access.commands();
          return Toys.each(i -> commands.remove(sender.get(i), Toys.CHARGE));
        });
    app.system(
        "objects",
        Phase.REACT,
        access -> {
          var names = access.objects(Toys.Name.class);
          access.without(Toys.CHARGE);
          return Toys.each(i -> assertEquals("kept", names.get(i).text()));
        });
    var memory = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    try (World world = app.start()) {
      world.spawn(thing, 640);
      world.spawn(Toys.EMPTY.put(new Toys.Name("kept")), 10);
      long least = Long.MAX_VALUE;
      for (int round = 0; round < 20 && least > 0; round++) {
        long before = memory.getTotalThreadAllocatedBytes();
        for (int tick = 0; tick < 500; tick++) {
          world.tick();
        }
        least = Math.min(least, memory.getTotalThreadAllocatedBytes() - before);
      }
      assertEquals(0, least);
    }
  }
}
