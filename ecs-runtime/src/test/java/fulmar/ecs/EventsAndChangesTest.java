package fulmar.ecs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EventsAndChangesTest {
  private final App app = new App().threads(1);

  private List<Integer> listener(String id, Phase phase, Consumer<SystemSpec> options) {
    List<Integer> heard = new ArrayList<>();
    options.accept(app.system(id, phase, access -> listen(access, heard)));
    return heard;
  }

  private static Body listen(Selection selection, List<Integer> heard) {
    selection.events(Toys.PING);
    var code = selection.reads(Toys.CODE);
    return Toys.each(i -> heard.add(code.get(i)));
  }

  @Test
  void everyReaderHearsEveryEventOnceAndInOrderHoweverSeldomItRuns() {
    int[] sent = {0};
    app.system(
        "send",
        Phase.SIMULATE,
        access -> {
          var commands = access.commands();
          return rows -> {
            for (int i = 0; i < 70 && rows.tick() < 30; i++) {
              commands.set(commands.send(Toys.PING), Toys.CODE, sent[0]++);
            }
          };
        });
    var early = listener("early", Phase.CONTROL, _ -> {});
    var seldom = listener("seldom", Phase.REACT, spec -> spec.every(17));
    var shown = listener("shown", Phase.PRESENT, _ -> {});
    List<Integer> outside = new ArrayList<>();
    try (World world = app.start()) {
      Query query = world.query();
      Body body = listen(query, outside);
      IntStream.range(0, 35).forEach(_ -> world.tick());
      world.present(0, 0);
      world.present(0, 0);
      query.forEach(body);
    }
    for (List<Integer> heard : List.of(early, seldom, shown, outside)) {
      assertEquals(IntStream.range(0, 2100).boxed().toList(), heard);
    }
  }

  @Test
  void aReplacementInheritsUnreadEventsAndADisabledSystemMissesThem() {
    var old = listener("reader", Phase.CONTROL, _ -> {});
    List<Integer> heir = new ArrayList<>();
    try (World world = app.start()) {
      world.set(world.send(Toys.PING), Toys.CODE, 1);
      world.schedule().replace("reader", access -> listen(access, heir));
      world.tick();
      world.schedule().setEnabled("reader", false);
      world.set(world.send(Toys.PING), Toys.CODE, 2);
      world.tick();
      world.schedule().setEnabled("reader", true);
      world.tick();
    }
    assertEquals(List.of(), old);
    assertEquals(List.of(1), heir);
  }

  @Test
  void aClosedQueryHoldsNoEventsBack() {
    List<Integer> heard = new ArrayList<>();
    try (World world = app.start()) {
      Query query = world.query();
      Body body = listen(query, heard);
      query.close();
      world.send(Toys.PING);
      world.tick();
      Toys.assertFails(() -> query.forEach(body), "closed");
      // The handle's low half is the event's row, so the queue was emptied.
      assertEquals(0, (int) world.send(Toys.PING));
    }
    assertEquals(List.of(), heard);
  }

  @Test
  void commandsTakeEffectAtTheEndOfThePhaseWithRealHandles() {
    List<Integer> counts = new ArrayList<>();
    app.system(
        "spawn",
        Phase.CONTROL,
        access -> {
          var commands = access.commands();
          return _ -> {
            long first = commands.spawn(Toys.COUNTER);
            commands.set(first, Toys.VALUE, 42);
            commands.set(commands.spawn(Toys.EMPTY.with(Toys.LINK)), Toys.TARGET, first);
          };
        });
    for (Phase phase : List.of(Phase.CONTROL, Phase.SIMULATE)) {
      app.system(
          "count" + phase,
          phase,
          access -> {
            Query query = access.query();
            query.with(Toys.NUMBER);
            return _ -> counts.add(query.count());
          });
    }
    try (World world = app.start()) {
      world.tick();
      Query links = world.query();
      links.with(Toys.LINK);
      assertEquals(42, world.get(world.get(links.first(), Toys.TARGET), Toys.VALUE));
    }
    assertEquals(List.of(0, 1), counts);
  }

  @Test
  void aWatcherSeesOnlyChunksWhoseColumnChanged() {
    boolean[] writing = {false};
    int[] rowsSeen = {0};
    app.system(
        "write",
        Phase.CONTROL,
        access -> {
          access.writes(Toys.VALUE);
          access.with(Toys.TAG);
          return rows -> {
            if (!writing[0]) {
              rows.unchanged();
            }
          };
        });
    app.system(
        "watch",
        Phase.SIMULATE,
        access -> {
          access.changed(Toys.VALUE);
          access.writes(Toys.VALUE);
          return rows -> rowsSeen[0] += rows.count();
        });
    try (World world = app.start()) {
      Supplier<Integer> tick =
          () -> {
            rowsSeen[0] = 0;
            world.tick();
            return rowsSeen[0];
          };
      long[] plain = world.spawn(Toys.COUNTER.with(Toys.PLACE), 200);
      world.spawn(Toys.COUNTER.with(Toys.TAG), 5);
      assertEquals(205, tick.get());
      assertEquals(0, tick.get(), "its own writes do not count");
      world.set(plain[0], Toys.POSITION, 0, 0, 0);
      assertEquals(0, tick.get(), "another column does not count");
      world.set(plain[70], Toys.VALUE, 1);
      assertEquals(64, tick.get());
      world.spawn(Toys.COUNTER.with(Toys.PLACE));
      assertEquals(9, tick.get());
      writing[0] = true;
      assertEquals(5, tick.get());
    }
  }
}
