package fulmar.ecs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What one system does, rightly or wrongly, costs no other system its work. */
class FaultsStayLocalTest {
  private final App app = new App().threads(2);

  @Test
  void aWriteToAComponentThatAnEarlierCommandRemovesIsDropped() {
    command("remove", (commands, entity) -> commands.remove(entity, Toys.NUMBER));
    command(
        "write",
        (commands, entity) -> {
          commands.set(entity, Toys.VALUE, 1);
          commands.add(entity, Toys.TAG);
        });
    try (World world = app.start()) {
      long entity = world.spawn(Toys.COUNTER);
      world.tick();
      assertEquals(List.of(Toys.TAG), world.componentsOf(entity));
    }
  }

  @Test
  void aWriteToAComponentThatWasNeverThereIsBlamedOnItsSystemAlone() {
    command("mod:bad", (commands, entity) -> commands.set(entity, Toys.VOLTS, 1));
    command("good", (commands, entity) -> commands.add(entity, Toys.TAG));
    try (World world = app.start()) {
      long entity = world.spawn(Toys.COUNTER);
      Toys.assertFails(world::tick, "'mod:bad'", "has no test:charge");
      assertTrue(world.has(entity, Toys.TAG));
    }
  }

  @Test
  void othersFinishTheTickAndSeeWhatAFailedSystemWrote() {
    List<Integer> seen = new ArrayList<>();
    for (String id : List.of("first", "second")) {
      app.system(
          id,
          Phase.SIMULATE,
          access -> {
            var value = access.writes(Toys.VALUE);
            return rows -> {
              if (rows.tick() == 0) {
                rows.unchanged();
                return;
              }
              value.set(0, value.get(0) + 1);
              throw new ArithmeticException(id);
            };
          });
    }
    command("good", (commands, _) -> commands.spawn(Toys.EMPTY));
    app.system(
        "watch",
        Phase.REACT,
        access -> {
          access.changed(Toys.VALUE);
          var value = access.reads(Toys.VALUE);
          return Toys.each(i -> seen.add(value.get(i)));
        });
    try (World world = app.start()) {
      world.spawn(Toys.COUNTER);
      world.tick();
      SystemException failure = assertThrows(SystemException.class, world::tick);
      assertEquals("first", failure.systemId());
      assertEquals("second", ((SystemException) failure.getSuppressed()[0]).systemId());
      assertEquals(List.of(7, 9), seen);
      assertEquals(3, world.entityCount());
      assertEquals(2, world.ticks());
    }
  }

  @Test
  void anEventsHandleWritesToNoOtherKindOfEvent() {
    Event other = Event.named("test:other");
    try (World world = app.start()) {
      world.send(Toys.PING);
      Toys.assertFails(() -> world.set(world.send(other), Toys.CODE, 99), "test:ping.code");
    }
  }

  @Test
  void aSystemCannotUseAnothersLookupOrTheWorlds() {
    IntField.Lookup[] leaked = new IntField.Lookup[1];
    app.system(
        "owner",
        Phase.SIMULATE,
        access -> {
          leaked[0] = access.lookup(Toys.VALUE);
          return _ -> Toys.burn(200_000);
        });
    command("mod:thief", (_, entity) -> leaked[0].get(entity));
    try (World world = app.start()) {
      world.spawn(Toys.COUNTER);
      for (int tick = 0; tick < 20; tick++) {
        Toys.assertFails(world::tick, "'mod:thief'", "'owner'", "outside its body");
      }
      leaked[0] = world.query().lookup(Toys.VALUE);
      Toys.assertFails(world::tick, "'mod:thief'", "inside a system");
    }
  }

  @Test
  void optionsAreFixedOnceTheWorldHasStarted() {
    SystemSpec spec = app.system("late", Phase.SIMULATE, _ -> _ -> {});
    App.Extension extension = app.extend(Toys.EMPTY);
    app.start().close();
    Toys.assertFails(spec::parallel, "has started");
    Toys.assertFails(() -> spec.every(2), "has started");
    Toys.assertFails(() -> extension.with(Toys.TAG), "has started");
  }

  @Test
  void aFrameShowsATimeBetweenTheLastTwoTicks() {
    double[] shown = {0};
    app.system("mod:watch", Phase.PRESENT, _ -> rows -> shown[0] = rows.shownSeconds());
    try (World world = app.start()) {
      world.tick();
      world.tick();
      world.present(0.1f, 0.25f);
      assertEquals(1.25 * world.tickSeconds(), shown[0], 1e-12);
    }
  }

  @Test
  void theSimulationCannotAskHowFarTheFrameLies() {
    app.system("mod:bad", Phase.SIMULATE, _ -> rows -> assertEquals(0, rows.blend()));
    try (World world = app.start()) {
      Toys.assertFails(world::tick, "'mod:bad'", "frame rate");
    }
  }

  private void command(String id, java.util.function.ObjLongConsumer<Commands> onEachCounter) {
    app.system(
        id,
        Phase.SIMULATE,
        access -> {
          access.with(Toys.NUMBER);
          var commands = access.commands();
          return rows -> onEachCounter.accept(commands, rows.entity(0));
        });
  }
}
