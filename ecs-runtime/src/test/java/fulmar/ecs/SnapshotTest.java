package fulmar.ecs;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
  enum Mood {
    CALM,
    CROSS
  }

  sealed interface Goal {
    record Wait(double seconds) implements Goal {}

    record Visit(List<String> places, Mood mood) implements Goal {}
  }

  record Plan(Goal goal, String note, Random dice) {}

  static final class Purse implements Stateful {
    int coins;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(coins);
    }

    @Override
    public void read(DataInput in) throws IOException {
      coins = in.readInt();
    }
  }

  @Test
  void restoringBringsBackEntitiesReferencesObjectsAndResources() {
    Purse purse = new Purse();
    try (World world = new App().provide(Purse.class, purse).start()) {
      long target = world.spawn(Toys.COUNTER.set(Toys.VOLTS, 12));
      long holder = world.spawn(Toys.EMPTY.with(Toys.LINK));
      Plan plan = new Plan(new Goal.Visit(List.of("灯塔", "dock"), Mood.CROSS), null, null);
      world.set(holder, Toys.TARGET, target);
      world.put(holder, plan);
      world.setParent(holder, target);
      purse.coins = 5;
      Snapshot snapshot = world.snapshot();
      long next = world.spawn(Toys.EMPTY);
      world.despawn(target);
      purse.coins = 0;
      world.tick();

      world.restore(snapshot);
      assertEquals(12, world.get(world.get(holder, Toys.TARGET), Toys.VOLTS));
      assertEquals(plan, world.get(holder, Plan.class));
      assertArrayEquals(new long[] {holder}, world.childrenOf(target));
      assertEquals(5, purse.coins);
      assertEquals(0, world.ticks());
      assertFalse(world.isAlive(next));
      assertEquals(next, world.spawn(Toys.EMPTY));
    }
  }

  @Test
  void theHashSeesEveryKindOfState() {
    Purse purse = new Purse();
    App app = new App().provide(Purse.class, purse);
    app.system(
        "listen",
        Phase.CONTROL,
        access -> {
          access.events(Toys.PING);
          return _ -> {};
        });
    try (World world = app.start()) {
      long a = world.spawn(Toys.COUNTER);
      long b = world.spawn(Toys.COUNTER);
      Set<Long> hashes = new HashSet<>(Set.of(world.stateHash()));
      for (Runnable change :
          List.<Runnable>of(
              () -> world.set(a, Toys.VALUE, 1),
              () -> world.add(a, Toys.TAG),
              () -> world.add(a, Toys.CHARGE),
              () -> world.set(a, Toys.VOLTS, -0.0),
              () -> world.put(a, new Toys.Score(1)),
              () -> world.put(a, new Toys.Score(2)),
              () -> world.setParent(a, b),
              () -> world.send(Toys.PING),
              () -> purse.coins++,
              () -> world.despawn(world.spawn(Toys.EMPTY)),
              world::tick)) {
        change.run();
        assertTrue(hashes.add(world.stateHash()), "change " + hashes.size());
      }
    }
  }

  @Test
  void presentationLeavesNoMarkOnTheSimulation() {
    List<Long> hashes = new ArrayList<>();
    for (int frames : new int[] {0, 1, 5}) {
      App app = new App();
      app.system(
          "grow",
          Phase.SIMULATE,
          access -> {
            access.with(Toys.CHARGE);
            var commands = access.commands();
            return rows ->
                commands.set(
                    commands.spawn(Toys.COUNTER.with(Toys.GLOW, Toys.CHARGE)),
                    Toys.VALUE,
                    rows.count());
          });
      app.system(
          "sparkle",
          Phase.PRESENT,
          access -> {
            var brightness = access.writes(Toys.BRIGHTNESS);
            var commands = access.commands();
            return rows -> {
              brightness.set(0, brightness.get(0) + 1);
              commands.setParent(
                  commands.spawn(Toys.COUNTER.with(Toys.CHARGE).presentation()), rows.entity(0));
            };
          });
      try (World world = app.start()) {
        long first = world.spawn(Toys.COUNTER.with(Toys.GLOW, Toys.CHARGE));
        for (int tick = 0; tick < 4; tick++) {
          world.tick();
          IntStream.range(0, frames).forEach(_ -> world.present(0.01f, 0));
        }
        assertEquals(5 + 4 * frames, world.entityCount());
        hashes.add(world.stateHash());
        world.restore(world.snapshot());
        assertEquals(5, world.entityCount());
        assertEquals(0, world.get(first, Toys.BRIGHTNESS));
      }
    }
    assertEquals(1, Set.copyOf(hashes).size());
  }

  @Test
  void aPresentSystemCannotChangeTheSimulation() {
    for (BiConsumer<Commands, Long> meddle :
        List.<BiConsumer<Commands, Long>>of(
            Commands::despawn,
            (c, e) -> c.set(e, Toys.VALUE, 1),
            (c, e) -> c.add(e, Toys.GLOW),
            (c, _) -> c.spawn(Toys.EMPTY),
            (c, _) -> c.send(Toys.PING))) {
      App app = new App();
      app.system(
          "meddler",
          Phase.PRESENT,
          access -> {
            access.with(Toys.NUMBER);
            var commands = access.commands();
            return rows -> meddle.accept(commands, rows.entity(0));
          });
      try (World world = app.start()) {
        world.spawn(Toys.COUNTER);
        Toys.assertFails(() -> world.present(0, 0), "'meddler'", "Phase.PRESENT");
      }
    }
  }

  @Test
  void aClassNeedsACodecUnlessItIsARecordOfPlainValues() {
    Codec<Random> dice =
        new Codec<>() {
          @Override
          public void write(Random value, DataOutput out) throws IOException {
            out.writeLong(4);
          }

          @Override
          public Random read(DataInput in) throws IOException {
            return new Random(in.readLong());
          }
        };
    Prefab planner = Toys.EMPTY.put(new Plan(new Goal.Wait(2), "", new Random(4)));
    try (World without = new App().start();
        World with = new App().codec(Random.class, dice).start();
        World aside = new App().presentation(Plan.class).start()) {
      without.spawn(planner);
      Toys.assertFails(without::stateHash, "java.util.Random", "App.codec");
      long entity = with.spawn(planner);
      with.restore(with.snapshot());
      assertEquals(new Random(4).nextLong(), with.get(entity, Plan.class).dice().nextLong());
      Toys.assertFails(() -> aside.spawn(planner), "Plan", "presentation child");
      long empty = aside.stateHash();
      aside.spawn(planner.presentation());
      assertEquals(empty, aside.stateHash());
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aWatcherSeesAfterARestoreJustWhatItHadYetToSee(boolean changed) {
    App app = new App();
    List<Integer> visits = new ArrayList<>();
    app.system(
        "watch",
        Phase.SIMULATE,
        access -> {
          access.changed(Toys.VALUE);
          return rows -> visits.add(rows.count());
        });
    try (World world = app.start()) {
      long[] all = world.spawn(Toys.COUNTER.with(Toys.PLACE), 100);
      world.tick();
      if (changed) {
        world.set(all[99], Toys.VALUE, 1);
      }
      long hash = world.stateHash();
      world.restore(world.snapshot());
      assertEquals(hash, world.stateHash());
      visits.clear();
      world.tick();
      world.tick();
    }
    assertEquals(changed ? List.of(36) : List.of(), visits);
  }

  record Log(List<double[]> rows, List<Goal> goals) {}

  @Test
  void aChangeDeepInALargeRecordIsInTheNextSnapshot() {
    var row = new double[100];
    var places = new ArrayList<>(List.of("dock ".repeat(100)));
    List<Log> logs =
        List.of(
            new Log(List.of(row), List.of()),
            new Log(List.of(), List.of(new Goal.Visit(places, Mood.CALM))),
            new Log(List.of(), List.of(new Goal.Visit(List.copyOf(places), Mood.CALM))));
    try (World world = new App().start()) {
      logs.forEach(log -> world.spawn(Toys.EMPTY.put(log)));
      long first = world.stateHash();
      assertEquals(first, world.stateHash());
      row[7] = 1;
      long second = world.stateHash();
      places.add("lighthouse");
      assertEquals(3, new HashSet<>(List.of(first, second, world.stateHash())).size());
    }
  }

  @Test
  void aRecordWhoseLayoutHasChangedIsRefused() {
    Codec<Toys.Score> other =
        new Codec<>() {
          @Override
          public void write(Toys.Score score, DataOutput out) throws IOException {
            out.writeInt(-score.points());
          }

          @Override
          public Toys.Score read(DataInput in) throws IOException {
            return new Toys.Score(-in.readInt());
          }
        };
    try (World plain = new App().start();
        World coded = new App().declare(Toys.Score.class).codec(Toys.Score.class, other).start()) {
      plain.spawn(Toys.EMPTY.put(new Toys.Score(1)));
      Toys.assertFails(() -> coded.restore(plain.snapshot()), "[Score(points:int)]");
    }
  }

  @Test
  void aSnapshotThatDoesNotFitIsRefusedAndChangesNothing() {
    Component wider = Component.named(Toys.NUMBER.name());
    wider.longField("value", 0);
    try (World source = new App().start();
        World ignorant = new App().start();
        World different = new App().declare(wider).start()) {
      source.spawn(Toys.COUNTER);
      ignorant.spawn(Toys.EMPTY.with(Toys.TAG));
      long before = ignorant.stateHash();
      Toys.assertFails(() -> ignorant.restore(source.snapshot()), "test:number", "App.declare");
      assertEquals(before, ignorant.stateHash());
      Toys.assertFails(() -> different.restore(source.snapshot()), "value:INTx1", "value:LONGx1");
    }
  }

  @Test
  void damagedBytesAreRefused() {
    try (World world = new App().start()) {
      world.spawn(Toys.COUNTER);
      byte[] bytes = world.snapshot().toBytes();
      for (int i = 0; i < bytes.length; i++) {
        byte[] cut = Arrays.copyOf(bytes, i);
        byte[] flipped = bytes.clone();
        flipped[i] ^= 2;
        assertThrows(IllegalArgumentException.class, () -> Snapshot.fromBytes(cut));
        assertThrows(IllegalArgumentException.class, () -> Snapshot.fromBytes(flipped));
      }
      bytes[7] = 2;
      Toys.assertFails(() -> Snapshot.fromBytes(bytes), "format 2");
    }
  }
}
