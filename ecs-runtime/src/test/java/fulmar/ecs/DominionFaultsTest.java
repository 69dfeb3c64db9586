package fulmar.ecs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dominion.ecs.api.Dominion;
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** One test for each fault of Dominion 0.9.0 that object components are guarded against. */
class DominionFaultsTest {
  @Test
  void dominionAloneLosesEntitiesAfterMassDeletion() {
    Dominion dominion = Dominion.create("unguarded");
    try {
      var twins =
          IntStream.range(0, 20_000)
              .mapToObj(i -> dominion.createEntity(new Toys.Score(i)))
              .toList();
      twins.subList(0, 10_000).forEach(dominion::deleteEntity);
      assertTrue(
          dominion.findEntitiesWith(Toys.Score.class).stream().count() < 10_000,
          "the guard is no longer needed");
    } finally {
      dominion.close();
    }
  }

  @Test
  void queriesFindEveryObjectAfterMassDeletionAndRefilling() {
    try (World world = new App().start()) {
      Random random = new Random(3);
      List<Long> alive = new ArrayList<>();
      for (int round = 0; round < 8; round++) {
        LongStream.of(world.spawn(Toys.EMPTY.put(new Toys.Score(round)), 20_000 - alive.size()))
            .forEach(alive::add);
        int from = round == 0 ? 0 : random.nextInt(10_000);
        List<Long> victims = alive.subList(from, from + 10_000);
        victims.forEach(world::despawn);
        victims.clear();
        assertEquals(Set.copyOf(alive), world.objects(Toys.Score.class).keySet());
      }
    }
  }

  @Test
  void aThousandClassesKeepTheirObjectsApartAndTheLimitIsNamed()
      throws ReflectiveOperationException {
    try (World world = new App().start()) {
      // So many classes are sure to collide in Dominion's table of 16,384 hashes.
      Map<Long, Object> held = new HashMap<>();
      for (int i = 0; i < GuardedDominion.MAX_CLASSES; i++) {
        Object object = ofNewClass();
        held.put(world.spawn(Toys.EMPTY.put(object)), object);
      }
      held.forEach(
          (entity, object) -> {
            assertSame(object, world.get(entity, object.getClass()));
            assertEquals(Map.of(entity, object), world.objects(object.getClass()));
          });
      Object extra = ofNewClass();
      Toys.assertFails(() -> world.put(world.spawn(Toys.EMPTY), extra), "at most 1022 classes");
    }
  }

  @Test
  void moreThan1023WorldsCanHoldObjects() {
    for (int i = 0; i < 1100; i++) {
      try (World world = new App().start()) {
        long entity = world.spawn(Toys.EMPTY.put(new Toys.Score(i)));
        assertEquals(i, world.get(entity, Toys.Score.class).points());
      }
    }
  }

  @Test
  void aKeptQuerySeesCombinationsThatComeLater() {
    try (World world = new App().start()) {
      Query query = world.query();
      query.with(Toys.Name.class);
      assertEquals(0, query.count());
      assertEquals(Map.of(), world.objects(Toys.Name.class));
      long entity = world.spawn(Toys.EMPTY.put(new Toys.Score(1)).put(new Toys.Name("late")));
      assertEquals(entity, query.first());
      assertEquals(Map.of(entity, new Toys.Name("late")), world.objects(Toys.Name.class));
    }
  }

  @Test
  void twoSystemsMayDespawnTheSameObjectHolder() {
    App app = new App();
    for (String id : List.of("a", "b")) {
      app.system(
          id,
          Phase.SIMULATE,
          access -> {
            access.with(Toys.Name.class);
            var commands = access.commands();
            return rows -> commands.despawn(rows.entity(0));
          });
    }
    try (World world = app.start()) {
      long entity = world.spawn(Toys.EMPTY.put(new Toys.Name("twice")));
      world.tick();
      assertEquals(Map.of(), world.objects(Toys.Name.class));
      Toys.assertFails(() -> world.despawn(entity), "stale");
    }
  }

  @Test
  void objectsReplacedOnManyWorkersAllReachDominion() {
    App app = new App().threads(4);
    app.system(
            "score",
            Phase.SIMULATE,
            access -> {
              var scores = access.writesObjects(Toys.Score.class);
              return Toys.each(i -> scores.set(i, new Toys.Score(scores.get(i).points() + 1)));
            })
        .parallel();
    try (World world = app.start()) {
      world.spawn(Toys.EMPTY.with(Toys.PLACE).put(new Toys.Score(0)), 5000);
      IntStream.range(0, 10).forEach(_ -> world.tick());
      assertEquals(
          Collections.nCopies(5000, new Toys.Score(10)),
          List.copyOf(world.objects(Toys.Score.class).values()));
    }
  }

  @Test
  void aFreshJvmKeepsItsLogFormatAndPrintsNoBanner() throws Exception {
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.util.logging.SimpleFormatter.format=mine",
                "-cp",
                System.getProperty("java.class.path"),
                FirstObject.class.getName())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    assertEquals(
        "mine null", new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
    assertEquals(0, child.waitFor());
  }

  static final class FirstObject {
    private FirstObject() {}

    public static void main(String[] args) {
      try (World world = new App().start()) {
        world.spawn(Toys.EMPTY.put(new Toys.Score(1)));
      }
      System.out.print(
          System.getProperty("java.util.logging.SimpleFormatter.format")
              + " "
              + System.getProperty("dominion.show-banner"));
    }
  }

  private static Object ofNewClass() throws ReflectiveOperationException {
    byte[] bytes =
        ClassFile.of()
            .build(
                ClassDesc.of("fulmar.ecs.Made"),
                made ->
                    made.withMethodBody(
                        ConstantDescs.INIT_NAME,
                        ConstantDescs.MTD_void,
                        ClassFile.ACC_PUBLIC,
                        code ->
                            code.aload(0)
                                .invokespecial(
                                    ConstantDescs.CD_Object,
                                    ConstantDescs.INIT_NAME,
                                    ConstantDescs.MTD_void)
                                .return_()));
    return MethodHandles.lookup()
        .defineHiddenClass(bytes, true)
        .lookupClass()
        .getConstructor()
        .newInstance();
  }
}
