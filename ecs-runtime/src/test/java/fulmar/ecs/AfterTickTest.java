package fulmar.ecs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AfterTickTest {
  private static final Component MARK = Component.named("test:mark");

  @Test
  void itSeesWhatTheTicksCommandsDidAndMayChangeTheWorld() {
    List<String> seen = new ArrayList<>();
    Prefab prefab = Prefab.named("test:mark").with(MARK);
    App app = new App();
    app.system(
        "test:spawn",
        Phase.REACT,
        access -> {
          Commands commands = access.commands();
          return _ -> commands.spawn(prefab);
        });
    app.afterTick("test:first", world -> world.spawn(prefab));
    app.afterTick("test:second", world -> seen.add(world.ticks() + ":" + world.entityCount()));
    try (World world = app.start()) {
      world.tick();
      world.present(0, 0);
      world.tick();
    }
    assertEquals(List.of("1:2", "2:4"), seen);
  }

  @Test
  void aFailureIsNamedAndTheOthersStillRun() {
    int[] runs = {0};
    App app = new App();
    app.afterTick(
        "test:faulty",
        _ -> {
          throw new IllegalStateException("broken");
        });
    app.afterTick("test:sound", _ -> runs[0]++);
    try (World world = app.start()) {
      assertEquals("test:faulty", assertThrows(SystemException.class, world::tick).systemId());
      assertEquals(1, runs[0]);
      assertEquals(1, world.ticks());
    }
  }
}
