package fulmar.ecs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random graphs of systems, which spawn, despawn, send and look up, on many threads. */
class DeterminismTest {
  private static final int FIELDS = 6;
  private static final Component MARKED = Component.named("marked");
  private static final LongField MARK = MARKED.longField("mark", 0);
  private static final List<IntField> CELLS =
      IntStream.range(0, FIELDS)
          .mapToObj(
              i ->
                  (i == 0
                          ? Component.named("cell" + i).sparse()
                          : Component.named("cell" + i).chunkRows(8, 32))
                      .intField("n", i))
          .toList();

  /** For each field and system, the bodies inside; a writer must find no other system there. */
  private static final class Watch {
    final Map<Integer, Integer> readers = new HashMap<>();
    final Map<Integer, Integer> writers = new HashMap<>();

    synchronized void enter(int system, boolean writes) {
      assertTrue(writers.keySet().stream().allMatch(other -> other == system));
      assertTrue(!writes || readers.keySet().stream().allMatch(other -> other == system));
      (writes ? writers : readers).merge(system, 1, Integer::sum);
    }

    synchronized void leave(int system, boolean writes) {
      (writes ? writers : readers).compute(system, (_, n) -> n == 1 ? null : n - 1);
    }
  }

  private final Set<String> threadsSeen = ConcurrentHashMap.newKeySet();

  @Test
  void randomGraphsGiveOneHashOnAnyNumberOfThreadsAndConflictsNeverOverlap() {
    Set<Long> hashes = new HashSet<>();
    int seeds = Boolean.getBoolean("fulmar.full") ? 60 : 10;
    for (int seed = 0; seed < seeds; seed++) {
      long expected = run(seed, 1, false);
      for (int threads : new int[] {2, 7, 16}) {
        assertEquals(expected, run(seed, threads, false), "seed " + seed + " on " + threads);
      }
      hashes.add(expected);
    }
    assertEquals(seeds, hashes.size());
    assertTrue(threadsSeen.size() > 2, "workers took part: " + threadsSeen);
  }

  @Test
  void aRunCarriedOverToAnotherWorldByASnapshotEndsTheSame() {
    for (int seed = 0; seed < 8; seed++) {
      assertEquals(run(seed, 1, false), run(seed, 2, true), "seed " + seed);
    }
  }

  private long run(int seed, int threads, boolean handOver) {
    try (World first = start(seed, threads);
        World second = start(seed, threads)) {
      Random random = new Random(seed);
      for (int i = 0; i < 600; i++) {
        long entity = first.spawn(Toys.EMPTY.with(Toys.LINK, MARKED));
        CELLS.stream()
            .filter(_ -> random.nextInt(5) > 0)
            .forEach(cell -> first.add(entity, (Component) cell.schema()));
      }
      World world = first;
      for (int tick = 0; tick < 12; tick++) {
        if (handOver && tick == 5) {
          second.restore(first.snapshot());
          world = second;
        }
        world.tick();
      }
      return world.stateHash();
    }
  }

  private World start(int seed, int threads) {
    Random random = new Random(seed);
    List<Watch> watches = Stream.generate(Watch::new).limit(FIELDS).toList();
    App app = new App().threads(threads).declare(Toys.Score.class);
    CELLS.forEach(cell -> app.declare(cell.schema()));
    for (int i = 0; i < 12; i++) {
      int system = i;
      int written = random.nextInt(FIELDS);
      int read = (written + 1 + random.nextInt(FIELDS - 1)) % FIELDS;
      SystemSpec spec =
          app.system(
              "s" + i,
              List.of(Phase.values()).get(random.nextInt(3)),
              access -> stir(access, system, read, written, watches));
      if (random.nextInt(3) > 0) {
        spec.parallel();
      }
      if (random.nextInt(4) == 0) {
        spec.spread(3);
      }
      if (random.nextInt(4) == 0) {
        spec.before("watch");
      }
    }
    app.system("watch", Phase.REACT, access -> watch(access, CELLS.get(1 + seed % (FIELDS - 1))))
        .parallel();
    app.system("score", Phase.REACT, DeterminismTest::score).after("watch");
    app.system("listen", Phase.CONTROL, DeterminismTest::listen).every(3);
    return app.start();
  }

  private Body stir(Access access, int system, int read, int written, List<Watch> watches) {
    var in = access.reads(CELLS.get(read));
    var out = access.writes(CELLS.get(written));
    var target = access.reads(Toys.TARGET);
    var elsewhere = access.lookup(CELLS.get(read));
    var commands = access.commands();
    Prefab child = Toys.EMPTY.with(Toys.LINK).set(CELLS.get(read), 1).set(CELLS.get(written), 2);
    return rows -> {
      threadsSeen.add(Thread.currentThread().getName());
      watches.get(read).enter(system, false);
      watches.get(written).enter(system, true);
      Toys.burn(10_000);
      for (int i = 0; i < rows.count(); i++) {
        long entity = rows.entity(i);
        int other = elsewhere.has(target.get(i)) ? elsewhere.get(target.get(i)) : 0;
        out.set(i, out.get(i) * 31 + in.get(i) + other + Long.hashCode(entity));
        switch (Math.floorMod(out.get(i), 211)) {
          case 0 -> commands.despawn(entity);
          case 1, 2 -> {
            long spawned = commands.spawn(child);
            commands.set(entity, Toys.TARGET, spawned);
            commands.setParent(spawned, entity);
            commands.set(commands.send(Toys.PING), Toys.SENDER, spawned);
          }
          case 3 -> commands.remove(entity, (Component) CELLS.get(read).schema());
          case 4 -> commands.add(entity, (Component) CELLS.get(system % FIELDS).schema());
          default -> {}
        }
      }
      watches.get(written).leave(system, true);
      watches.get(read).leave(system, false);
    };
  }

  private static Body watch(Access access, IntField cell) {
    access.changed(cell);
    var value = access.writes(cell);
    var mark = access.writes(MARK);
    var commands = access.commands();
    return rows -> {
      Toys.burn(10_000);
      for (int i = 0; i < rows.count(); i++) {
        value.set(i, value.get(i) + 1);
      }
      // A provisional handle is useless once stored, but it must not betray the worker.
      mark.set(0, commands.spawn(Toys.EMPTY));
    };
  }

  private static Body score(Access access) {
    var scores = access.writesObjects(Toys.Score.class);
    var entities = access.entities();
    Query tagged = access.query();
    tagged.with(Toys.LINK);
    access.runIf(() -> tagged.count() % 3 > 0);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        scores.set(
            i, new Toys.Score(scores.get(i).points() + (int) entities.parentOf(rows.entity(i))));
      }
    };
  }

  private static Body listen(Access access) {
    access.events(Toys.PING);
    var sender = access.reads(Toys.SENDER);
    var linked = access.lookup(Toys.LINK);
    var commands = access.commands();
    return Toys.each(
        i -> {
          if (linked.has(sender.get(i))) {
            commands.put(sender.get(i), new Toys.Score(i));
          }
        });
  }
}
