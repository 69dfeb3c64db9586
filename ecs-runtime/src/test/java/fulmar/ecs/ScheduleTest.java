package fulmar.ecs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ScheduleTest {
  private final List<String> log = Collections.synchronizedList(new ArrayList<>());
  private final App app = new App().threads(1);

  private SystemSpec logging(String id, Phase phase) {
    return app.system(id, phase, _ -> _ -> log.add(id));
  }

  private static Function<Access, Body> writer(IntField field) {
    return access -> {
      var value = access.writes(field);
      return Toys.each(i -> value.set(i, value.get(i) + 1));
    };
  }

  @Test
  void orderIsPhaseThenConstraintsThenRegistration() {
    logging("react", Phase.REACT);
    logging("late", Phase.SIMULATE).after("integrate");
    logging("forces", Phase.SIMULATE);
    logging("integrate", Phase.SIMULATE);
    logging("mod", Phase.SIMULATE).before("forces").after("control");
    logging("control", Phase.CONTROL);
    logging("present", Phase.PRESENT);
    try (World world = app.start()) {
      world.tick();
      world.present(0.1f, 0);
    }
    assertEquals(List.of("control", "mod", "forces", "integrate", "late", "react", "present"), log);
  }

  @Test
  void aCycleIsPrintedAtStartUp() {
    logging("a", Phase.SIMULATE).before("b");
    logging("b", Phase.SIMULATE).before("c");
    logging("c", Phase.SIMULATE).before("a");
    Toys.assertFails(app::start, "cycle: a before b before c before a");
  }

  @Test
  void anUnknownSystemOrABackwardPhaseIsNamed() {
    logging("a", Phase.REACT).before("b");
    assertThrows(IllegalArgumentException.class, () -> logging("a", Phase.REACT));
    Toys.assertFails(app::start, "'a'", "'b'", "no such system");
    App other = new App();
    other.system("a", Phase.REACT, _ -> _ -> {}).before("b");
    other.system("b", Phase.CONTROL, _ -> _ -> {});
    Toys.assertFails(other::start, "'a' is in REACT", "'b' in CONTROL");
  }

  @Test
  void theScheduleSaysWhyEachSystemWaits() {
    app.system("write", Phase.SIMULATE, writer(Toys.VALUE));
    logging("free", Phase.SIMULATE);
    app.system(
            "read",
            Phase.SIMULATE,
            access -> {
              access.lookup(Toys.VALUE);
              return _ -> {};
            })
        .after("free");
    app.system("rewrite", Phase.SIMULATE, writer(Toys.VALUE));
    try (World world = app.start()) {
      assertEquals(
          List.of(
              List.of(),
              List.of(),
              List.of(
                  new Schedule.Wait("write", "reads test:number.value, which that writes"),
                  new Schedule.Wait("free", "ordered after it")),
              List.of(new Schedule.Wait("read", "writes test:number.value, which that reads"))),
          world.schedule().systems().stream().map(Schedule.Entry::waits).toList());
    }
  }

  @Test
  @Timeout(120)
  void systemsThatDoNotConflictRunAtTheSameTime() {
    CyclicBarrier meeting = new CyclicBarrier(2);
    AtomicInteger met = new AtomicInteger();
    for (String id : List.of("a", "b")) {
      app.system(
          id,
          Phase.SIMULATE,
          _ ->
              rows -> {
                Toys.burn(100_000);
                if (rows.tick() == 3) {
                  await(meeting);
                  met.incrementAndGet();
                }
              });
    }
    try (World world = app.threads(2).start()) {
      IntStream.range(0, 4).forEach(_ -> world.tick());
    }
    assertEquals(2, met.get());
  }

  @Test
  void aSlightSystemDoesNotHoldUpWhatFollowsItWhileTheCallingThreadIsBusy() {
    CyclicBarrier meeting = new CyclicBarrier(2);
    AtomicInteger met = new AtomicInteger();
    Body heavy =
        rows -> {
          Toys.burn(10_000);
          if (rows.tick() % 100 == 99) {
            await(meeting);
            met.incrementAndGet();
          }
        };
    app.system("busy", Phase.SIMULATE, _ -> heavy);
    app.system("slight", Phase.SIMULATE, _ -> _ -> {});
    app.system("follower", Phase.SIMULATE, _ -> heavy).after("slight");
    try (World world = app.threads(2).start()) {
      IntStream.range(0, 3000).forEach(_ -> world.tick());
    }
    assertEquals(60, met.get());
  }

  @Test
  void everyAndRunIfSkipTurnsAndStretchTheStep() {
    boolean[] open = {false};
    app.tickRate(10)
        .system(
            "slow",
            Phase.SIMULATE,
            _ -> rows -> log.add(rows.tick() + ":" + Math.round(rows.dt() * 10)))
        .every(3);
    app.system(
        "gated",
        Phase.REACT,
        access -> {
          access.runIf(() -> open[0]);
          return _ -> log.add("gated");
        });
    try (World world = app.start()) {
      IntStream.range(0, 6).forEach(_ -> world.tick());
      open[0] = true;
      world.tick();
    }
    assertEquals(List.of("0:3", "3:3", "6:3", "gated"), log);
  }

  @Test
  void aSpreadSystemVisitsEachEntityOnceInItsPeriodEvenAsRowsMove() {
    app.system("spread", Phase.SIMULATE, writer(Toys.VALUE)).spread(4);
    try (World world = app.start()) {
      long[] all = world.spawn(Toys.COUNTER, 2000);
      world.tick();
      assertEquals(
          500, LongStream.of(all).filter(entity -> world.get(entity, Toys.VALUE) == 8).count());
      IntStream.range(0, 600).forEach(i -> world.add(all[i * 3], Toys.TAG));
      IntStream.range(0, 3).forEach(_ -> world.tick());
      assertTrue(LongStream.of(all).allMatch(entity -> world.get(entity, Toys.VALUE) == 8));
    }
  }

  @Test
  void aSystemCanBeSwitchedAndReplacedAndABadReplacementLeavesTheOld() {
    logging("a", Phase.SIMULATE);
    logging("b", Phase.SIMULATE);
    app.replace("a", _ -> _ -> log.add("a2"));
    try (World world = app.start()) {
      Schedule schedule = world.schedule();
      schedule.setEnabled("b", false);
      world.tick();
      schedule.setEnabled("b", true);
      schedule.replace("a", _ -> _ -> log.add("a3"));
      Toys.assertFails(
          () ->
              schedule.replace(
                  "a",
                  access -> {
                    access.resource(Random.class);
                    return _ -> {};
                  }),
          "'a'",
          "java.util.Random");
      Toys.assertFails(() -> schedule.setEnabled("c", true), "no system named 'c'");
      world.tick();
    }
    assertEquals(List.of("a2", "a3", "b"), log);
  }

  @Test
  void workersParkWhenIdleAndEndWithTheWorld() throws InterruptedException {
    Set<Thread> workers = ConcurrentHashMap.newKeySet();
    app.threads(3)
        .system(
            "busy",
            Phase.SIMULATE,
            access -> {
              access.with(Toys.PLACE);
              return _ -> {
                workers.add(Thread.currentThread());
                Toys.burn(50_000);
              };
            })
        .parallel();
    try (World world = app.start()) {
      world.spawn(Toys.EMPTY.with(Toys.PLACE), 2000);
      for (int i = 0; i < 100_000 && workers.size() < 3; i++) {
        world.tick();
      }
      workers.remove(Thread.currentThread());
      assertEquals(2, workers.size());
      for (Thread worker : workers) {
        for (int i = 0; i < 6000 && worker.getState() != Thread.State.WAITING; i++) {
          Thread.sleep(10);
        }
        assertEquals(Thread.State.WAITING, worker.getState());
      }
    }
    assertTrue(workers.stream().noneMatch(Thread::isAlive));
  }

  @Test
  void aTimelineHasALanePerWorkerAndKeepsTheLatestSpans() throws IOException {
    app.threads(2).system("say \"hi\"", Phase.SIMULATE, _ -> _ -> Toys.burn(20_000));
    StringBuilder trace = new StringBuilder();
    try (World world = app.start()) {
      Timeline timeline = world.schedule().record(3);
      IntStream.range(0, 5).forEach(_ -> world.tick());
      timeline.writeChromeTrace(trace);
      assertTrue(world.schedule().systems().getFirst().meanNanos() > 0);
    }
    assertEquals(2, trace.toString().lines().filter(line -> line.contains("thread_name")).count());
    assertEquals(
        3,
        trace.toString().lines().filter(line -> line.contains("\"say \\u0022hi\\u0022\"")).count());
  }

  @Test
  void flightRecorderGetsAnEventForEachRun(@TempDir Path folder) throws IOException {
    logging("watched", Phase.REACT);
    try (World world = app.start();
        Recording recording = new Recording()) {
      recording.enable("fulmar.SystemRun");
      recording.start();
      IntStream.range(0, 50).forEach(_ -> world.tick());
      recording.dump(folder.resolve("run.jfr"));
    }
    assertEquals(
        Collections.nCopies(50, "watched"),
        RecordingFile.readAllEvents(folder.resolve("run.jfr")).stream()
            .map(event -> event.getString("system"))
            .toList());
  }

  private static void await(CyclicBarrier barrier) {
    try {
      barrier.await(60, TimeUnit.SECONDS);
    } catch (Exception e) {
      throw new AssertionError("the other system did not run alongside", e);
    }
  }
}
